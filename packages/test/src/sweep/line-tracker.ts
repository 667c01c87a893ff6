import type { Session } from '#driver';
import { Code, type Moment, toFrame } from '#emulator';
import { foldCycles, linesOf, maskedGrid, Screen, wholeScreen } from '#screen';
import type { MaskSet } from '../masks.js';

/** The `occurrence`th time, counted from one, that a masked line appeared. */
export interface LineStage {
  readonly text: string;
  readonly occurrence: number;
}

/** Output this close to the exit is the program's last word, with no time left in which to interrupt it. */
const CLOSING_TIME = 100;

function tally(lines: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}

/** Lists a program's lines in the order in which they appeared, each redrawn line being a new one. */
export class LineTracker {
  readonly #session: Session;
  readonly #masks: MaskSet;
  readonly #appeared: string[] = [];
  #onScreen = new Map<string, number>();
  #next: number | undefined;
  #top = 0;

  constructor(session: Session, masks: MaskSet) {
    this.#session = session;
    this.#masks = masks;
  }

  /** Whether the stage has come, and whether its line is still there. */
  find({ text, occurrence }: LineStage): 'ahead' | 'here' | 'gone' {
    const present = this.#session.past.history().present();
    if (this.#upTo(Infinity, present).filter((line) => line === text).length < occurrence) return 'ahead';
    const screen = this.#session.emulator.screen(true);
    return this.#linesOf(screen, true).includes(text) ? 'here' : 'gone';
  }

  /** The stages of a finished run: those after the last input, with cycles folded, and apart from them its closing lines. */
  learn(): { stages: LineStage[]; closing: string[] } {
    const { recorder, past, emulator } = this.#session;
    const { moments } = past.history();
    const lastInput = recorder.events.findLastIndex(([, code]) => code === Code.input);
    const exitTime = recorder.events.findLast(([, code]) => code === Code.exit)?.[0] ?? 0;
    const countBefore = (isBefore: (moment: Moment) => boolean): number => {
      const index = moments.findLastIndex(isBefore);
      return this.#upTo(index, index >= (this.#next ?? 0) ? moments[index] : undefined).length;
    };
    this.#upTo(0, undefined);
    const first = countBefore((moment) => moment.event < lastInput);
    const closingFrom = countBefore((moment) => moment.kind === 'read' && moment.time < exitTime - CLOSING_TIME);
    const all = this.#upTo(Infinity, undefined);
    const remaining = new Set(this.#linesOf(emulator.screen(true), true));
    const seen = new Map<string, number>();
    const numbered = all.map((text) => ({
      text,
      occurrence: seen.set(text, (seen.get(text) ?? 0) + 1).get(text) ?? 1,
    }));
    const stages: LineStage[] = [];
    const closing: string[] = [];
    for (const { start } of foldCycles(all.slice(first))) {
      const stage = numbered[first + start] as LineStage;
      if (first + start >= closingFrom && remaining.has(stage.text)) closing.push(stage.text);
      else stages.push(stage);
    }
    return { stages, closing };
  }

  /** The lines that appeared in the complete frames before an index, and then in one more moment. */
  #upTo(end: number, extra: Moment | undefined): string[] {
    const { past, program } = this.#session;
    const history = past.history();
    if (this.#next === undefined) {
      this.#next = history.startOf(program?.start.event ?? 0);
      this.#advance(history.moments[this.#next] as Moment);
    }
    for (; this.#next < Math.min(end, history.moments.length); this.#next++) {
      const moment = history.moments[this.#next] as Moment;
      if (moment.kind !== 'complete') continue;
      for (const line of this.#newIn(moment)) this.#appeared.push(line);
      this.#advance(moment);
    }
    return extra ? [...this.#appeared, ...this.#newIn(extra)] : this.#appeared;
  }

  #advance(moment: Moment): void {
    this.#onScreen = tally(this.#linesOf(toFrame(moment), false));
    this.#top = moment.top;
  }

  /** Counted, so that a line which only moved is not new. */
  #newIn(moment: Moment): string[] {
    const known = new Map(this.#onScreen);
    const frame = toFrame(moment, this.#session.past.history().scrolled.slice(this.#top, moment.top));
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
