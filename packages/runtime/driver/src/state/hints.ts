import { type Display, describeProfile } from '#emulator';
import type { ReadonlyLog } from '#recording';
import type { ProcessState } from '../process/supervisor.js';
import { ignoredSequences } from './ignored-sequences.js';
import { latestText, unansweredQueries } from './unanswered.js';

const MAX_LOST_MODIFIER_HINTS = 5;

/** Collects likely causes of a failure that cannot be seen on the screen, for its error message. */
export class Hints {
  /** True if the last input was a `submit` that had text and no delay between its keys. */
  lastInputWasSubmit = false;
  readonly #log: ReadonlyLog;
  readonly #display: Display;
  readonly #answers: ProcessState['answers'];
  readonly #lostModifierHints = new Set<string>();

  constructor(log: ReadonlyLog, display: Display, answers: ProcessState['answers']) {
    this.#answers = answers;
    this.#log = log;
    this.#display = display;
    log.subscribe(({ type }) => {
      if (type === 'spawn' || type === 'exit') this.lastInputWasSubmit = false;
      if (type === 'spawn') this.#lostModifierHints.clear();
    });
  }

  lostModifiers(key: string, lost: readonly string[]): void {
    const { profile } = this.#display;
    const advice =
      profile.keyProtocols === 'offers'
        ? 'the program had not turned on the kitty keyboard protocol'
        : "profile: 'modern' lets a program ask for it";
    const hint = `${key} was sent without ${lost.join(' and ')}, in the ${describeProfile(profile)}; ${advice}`;
    if (this.#lostModifierHints.size < MAX_LOST_MODIFIER_HINTS) this.#lostModifierHints.add(hint);
  }

  /** A note that an image was sent but is missing from the screen, or undefined if none is missing. */
  get undrawnImage(): string | undefined {
    const { undrawnImage } = this.#display;
    return undrawnImage && `an image was sent and not drawn: ${undrawnImage}`;
  }

  list(timedOut: boolean): string[] {
    const { events } = this.#log;
    const profile = describeProfile(this.#display.profile);
    const unanswered = (timedOut ? unansweredQueries(events) : []).join(', ');
    const ignored = ignoredSequences(latestText(events, 'output'), this.#display.profile).join(', ');
    const hints = [
      ignored && `the ${profile} ignored these sequences: ${ignored}`,
      unanswered &&
        (this.#answers.isHeldByHandler
          ? `a handler of onSequence has not finished, and holds back the answers to ${unanswered}`
          : `the ${profile} left these unanswered: ${unanswered}`),
      this.lastInputWasSubmit && 'if the program took a fast Enter for part of a paste, give submit a { delay }',
    ];
    return [...this.#lostModifierHints, ...hints.flatMap((hint) => hint || [])];
  }
}
