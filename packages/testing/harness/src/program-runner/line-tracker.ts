import type { MaskSet, TerminalState } from '#driver';
import { type Moment, Timeline } from '#history';
import { type LoggedEvent, originOf } from '#recording';
import { Frame, foldCycles, linesOf, maskedGrid, Screen, wholeScreen } from '#screen';

/** The `occurrence`th time, counted from one, that a masked line appeared. */
export interface LineStage {
  readonly text: string;
  readonly occurrence: number;
  /** The start of a line, such as `Installing... `, at which the program paused. */
  readonly unfinished: boolean;
}

export type Whereabouts = 'ahead' | 'here' | 'gone';

export interface Appearance extends LineStage {
  /** In milliseconds since the spawn. */
  readonly time: number;
  /** The position of the moment that it was found in. */
  readonly moment: number;
}

/** An unfinished line that stays this long is a stage. */
const PAUSE = 100;
/** Lines that come this close together, and stay, are one piece of output. */
const BURST = 20;

function tally(lines: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}

/** Lists a program's lines in the order in which they appeared, each redrawn line being a new one. */
export class LineTracker {
  readonly #state: TerminalState;
  readonly #masks: MaskSet;
  /** How often each line has appeared in the complete frames so far. */
  readonly #counts = new Map<string, number>();
  #onScreen = new Map<string, number>();
  readonly #timeline: Timeline;
  #top = 0;

  constructor(state: TerminalState, masks: MaskSet) {
    this.#state = state;
    this.#masks = masks;
    this.#timeline = new Timeline(state.past.history(), state.past.startOf(undefined).event);
    this.#top = this.#timeline.start.top;
    this.#advance(this.#timeline.start, []);
  }

  find({ text, occurrence, unfinished }: LineStage): Whereabouts {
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

  /** The stages of a finished run, with cycles and bursts folded, and apart from them its closing lines. */
  learn(closingTime: number): { stages: Appearance[]; closing: string[] } {
    const { log, display } = this.#state;
    const lastTime = (wanted: LoggedEvent['type']): number =>
      (log.events.findLast(({ type }) => type === wanted)?.time ?? -Infinity) - (originOf(log) ?? 0);
    const lastInputTime = lastTime('input');
    const exitTime = lastTime('exit');
    const remaining = new Set(this.#linesOf(display.screen(true), true));
    const all = this.#appearances(exitTime).filter(({ time }) => time > lastInputTime);
    const folded = foldCycles(all.map(({ text }) => text)).map(({ start }) => all[start] as Appearance);
    const isClosing = ({ text, time }: Appearance): boolean => time > exitTime - closingTime && remaining.has(text);
    const startsBurst = ({ moment, time }: Appearance, next: Appearance | undefined): boolean =>
      next?.moment === moment && Math.abs(next.time - time) < BURST;
    return {
      stages: folded
        .filter((line) => !isClosing(line))
        .filter((line, index, lines) => !startsBurst(line, lines[index + 1])),
      closing: folded.filter(isClosing).map(({ text }) => text),
    };
  }

  /** Frames say which lines there were, and the states after each read say when they came. */
  #appearances(exitTime: number): Appearance[] {
    const moments = this.#newMoments();
    const history = this.#state.past.history();
    const endOf = (read: Moment | undefined): number => (read ? history.timeOf(read.event) : exitTime);
    const reads = moments.filter(({ kind }) => kind === 'read');
    const arrivals = new Map<string, number>();
    const finished: Appearance[] = [];
    const pauses = new Map<string, Appearance>();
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
    this.#state.past.history();
    return this.#timeline.advance();
  }

  /** With the rows that have scrolled away since the latest complete frame. */
  #screenAt(moment: Moment): Screen {
    return new Frame(this.#state.past.history().screenAt(moment, this.#top), moment.time, false);
  }

  #advance(moment: Moment, appeared: readonly string[]): void {
    for (const line of appeared) this.#counts.set(line, (this.#counts.get(line) ?? 0) + 1);
    this.#onScreen = tally(this.#linesOf(this.#screenAt(moment), false));
    this.#top = moment.top;
  }

  /** Counted, so that a line which only moved is not new. */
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
