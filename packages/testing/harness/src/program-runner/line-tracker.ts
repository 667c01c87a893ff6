import type { MaskSet, TerminalState } from '#driver';
import { type Moment, Timeline } from '#history';
import { type LoggedEvent, originOf } from '#recording';
import { Frame, foldCycles, linesOf, maskedGrid, Screen, wholeScreen } from '#screen';

/** A stage that is recognised by a line of output. */
export interface LineStage {
  /** The line, masked and trimmed. */
  readonly text: string;
  /** Which appearance of that text is meant, counted from 1. */
  readonly occurrence: number;
  /** True if the text is only the start of a line, such as `Installing... `, at which the program paused. */
  readonly unfinished: boolean;
}

/** Whether a stage is still to come, is showing now, or has come and gone. */
export type StagePosition = 'ahead' | 'here' | 'gone';

/** A line, and when it appeared in a run. */
export interface LineAppearance extends LineStage {
  /** When the line appeared, in milliseconds since the spawn. */
  readonly time: number;
  /** The position in the history of the screen on which the line was first seen. */
  readonly moment: number;
}

/** What a finished run shows about its program. */
export interface LearntLines {
  readonly stages: LineAppearance[];
  /** The lines that were printed just before the exit and stayed. They come too late to be stages. */
  readonly closing: string[];
}

/** An unfinished line that stays for this many milliseconds is a stage. */
const PAUSE = 100;
/** Lines that come within this many milliseconds of each other, in one frame, make a single stage. */
const BURST = 20;

function tally(lines: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}

/**
 * Follows the lines of a run in the order in which they appear, to learn its stages or to find one of them again. A
 * line that is redrawn with other text counts as a new line.
 */
export class LineTracker {
  readonly #state: TerminalState;
  readonly #masks: MaskSet;
  /** How often each line has appeared in the complete frames so far. */
  readonly #counts = new Map<string, number>();
  /** How many copies of each line the latest complete frame shows. */
  #onScreen = new Map<string, number>();
  readonly #timeline: Timeline;
  /** How far the screen had scrolled at the latest complete frame. */
  #top = 0;

  constructor(state: TerminalState, masks: MaskSet) {
    this.#state = state;
    this.#masks = masks;
    this.#timeline = new Timeline(state.history.replay(), state.history.startOf(undefined).event);
    this.#top = this.#timeline.start.top;
    this.#advance(this.#timeline.start, []);
  }

  /** Returns where the run stands now in relation to a stage that was learnt from another run. */
  find({ text, occurrence, unfinished }: LineStage): StagePosition {
    for (const moment of this.#newMoments()) {
      if (moment.kind === 'complete') this.#advance(moment, this.#newIn(moment));
    }
    const { present } = this.#timeline;
    const fresh = present ? this.#newIn(present) : [];
    const hasCome = unfinished
      ? [...this.#counts.keys(), ...fresh].some((line) => line.startsWith(text))
      : (this.#counts.get(text) ?? 0) + fresh.filter((line) => line === text).length >= occurrence;
    if (!hasCome) return 'ahead';
    return this.#linesOf(this.#state.display.screen(true), true).includes(text) ? 'here' : 'gone';
  }

  /**
   * Returns the stages of a finished run: the lines that appeared after its last input. Of a repeating cycle, such as a
   * spinner's, only the first line counts, and of a burst only the last. `closingTime` is how many milliseconds before
   * the exit the closing lines begin.
   */
  learn(closingTime: number): LearntLines {
    const { log, display } = this.#state;
    const lastTime = (wanted: LoggedEvent['type']): number =>
      (log.events.findLast(({ type }) => type === wanted)?.time ?? -Infinity) - (originOf(log) ?? 0);
    const lastInputTime = lastTime('input');
    const exitTime = lastTime('exit');
    const remaining = new Set(this.#linesOf(display.screen(true), true));
    const all = this.#appearances(exitTime).filter(({ time }) => time > lastInputTime);
    const folded = foldCycles(all.map(({ text }) => text)).map(({ start }) => all[start] as LineAppearance);
    const isClosing = ({ text, time }: LineAppearance): boolean => time > exitTime - closingTime && remaining.has(text);
    const startsBurst = ({ moment, time }: LineAppearance, next: LineAppearance | undefined): boolean =>
      next?.moment === moment && Math.abs(next.time - time) < BURST;
    return {
      stages: folded
        .filter((line) => !isClosing(line))
        .filter((line, index, lines) => !startsBurst(line, lines[index + 1])),
      closing: folded.filter(isClosing).map(({ text }) => text),
    };
  }

  /**
   * Lists every line that appeared. The complete frames give the lines. The screen after each read of the pty gives
   * their times, because a frame may be completed long after its text arrived.
   */
  #appearances(exitTime: number): LineAppearance[] {
    const moments = this.#newMoments();
    const history = this.#state.history.replay();
    const endOf = (read: Moment | undefined): number => (read ? history.timeOf(read.event) : exitTime);
    const reads = moments.filter(({ kind }) => kind === 'read');
    const arrivals = new Map<string, number>();
    const finished: LineAppearance[] = [];
    const pauses = new Map<string, LineAppearance>();
    let readCount = 0;
    for (const moment of moments) {
      const lines = this.#newIn(moment);
      const isPause = moment.kind === 'read' && endOf(reads[++readCount]) - endOf(moment) >= PAUSE;
      const counts = new Map<string, number>();
      for (const text of lines) {
        const occurrence = (counts.get(text) ?? this.#counts.get(text) ?? 0) + 1;
        counts.set(text, occurrence);
        const time = arrivals.get(`${occurrence} ${text}`) ?? moment.time;
        arrivals.set(`${occurrence} ${text}`, time);
        const appearance = { text, occurrence, time, moment: moment.position, unfinished: moment.kind === 'read' };
        if (moment.kind === 'complete') finished.push(appearance);
        else if (isPause && !pauses.has(text)) pauses.set(text, appearance);
      }
      if (moment.kind === 'complete') this.#advance(moment, lines);
    }
    const unfinished = [...pauses.values()].filter(({ text }) => !this.#counts.has(text));
    return [...finished, ...unfinished].sort((a, b) => a.time - b.time);
  }

  #newMoments(): Moment[] {
    // Asking for the history brings it up to date with the log.
    this.#state.history.replay();
    return this.#timeline.advance();
  }

  /** Returns the screen at a moment, with the rows that have scrolled away since the latest complete frame. */
  #screenAt(moment: Moment): Screen {
    return new Frame(this.#state.history.replay().screenAt(moment, this.#top), moment.time, false);
  }

  #advance(moment: Moment, appeared: readonly string[]): void {
    for (const line of appeared) this.#counts.set(line, (this.#counts.get(line) ?? 0) + 1);
    this.#onScreen = tally(this.#linesOf(this.#screenAt(moment), false));
    this.#top = moment.top;
  }

  /**
   * Returns the lines that the latest complete frame lacks. Copies are counted, so a line that only moved is not new.
   */
  #newIn(moment: Moment): string[] {
    const known = new Map(this.#onScreen);
    const frame = this.#screenAt(moment);
    return this.#linesOf(frame, true).filter((line) => {
      const count = known.get(line) ?? 0;
      known.set(line, count - 1);
      return count <= 0;
    });
  }

  #linesOf(screen: Screen, scrollback: boolean): string[] {
    const { lines } = maskedGrid(screen, wholeScreen(screen, scrollback), this.#masks.areas(screen));
    const masked = new Screen({ ...screen, lines, scrollback: [] });
    return linesOf(masked, wholeScreen(masked)).flatMap(({ text }) => (text.trim() ? [text.trim()] : []));
  }
}
