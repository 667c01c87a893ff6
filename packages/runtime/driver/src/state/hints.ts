import { type Display, PROFILES } from '#emulator';
import type { ProfileName, ReadonlyLog } from '#recording';
import { unansweredQueries } from './unanswered.js';

const MAX_LOST_MODIFIER_HINTS = 5;

/** Collects likely causes of a failure that cannot be seen on the screen, for its error message. */
export class Hints {
  /** True if the last input was a `submit` that had text and no delay between its keys. */
  lastInputWasSubmit = false;
  readonly #log: ReadonlyLog;
  readonly #display: Display;
  readonly #profile: ProfileName;
  readonly #lostModifierHints = new Set<string>();

  constructor(log: ReadonlyLog, display: Display) {
    this.#log = log;
    this.#display = display;
    this.#profile = log.header.profile ?? 'xterm';
    log.subscribe(({ type }) => {
      if (type === 'spawn' || type === 'exit') this.lastInputWasSubmit = false;
      if (type === 'spawn') this.#lostModifierHints.clear();
    });
  }

  lostModifiers(key: string, lost: readonly string[]): void {
    const advice = PROFILES[this.#profile].offersKittyKeys
      ? 'the program had not turned on the kitty keyboard protocol'
      : "profile: 'modern' lets a program ask for it";
    const hint = `${key} was sent without ${lost.join(' and ')}, in the '${this.#profile}' profile; ${advice}`;
    if (this.#lostModifierHints.size < MAX_LOST_MODIFIER_HINTS) this.#lostModifierHints.add(hint);
  }

  /** A note that an image was sent but is missing from the screen, or undefined if none is missing. */
  get undrawnImage(): string | undefined {
    const { undrawnImage } = this.#display;
    return undrawnImage && `an image was sent and not drawn: ${undrawnImage}`;
  }

  list(timedOut: boolean): string[] {
    const unanswered = timedOut ? unansweredQueries(this.#log.events) : [];
    return [
      ...this.#lostModifierHints,
      ...(unanswered.length > 0
        ? [`the '${this.#profile}' profile left these unanswered: ${unanswered.join(', ')}`]
        : []),
      ...(this.lastInputWasSubmit
        ? ['if the program took a fast Enter for part of a paste, give submit a { delay }']
        : []),
    ];
  }
}
