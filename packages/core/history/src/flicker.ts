import { RESIZE, SCROLLING } from '#emulator';
import type { History } from './history.js';
import type { CellGrid, GridWatcher } from './store/cell-grid.js';
import type { CellRow } from './store/cell-row.js';
import { Direction, Flag } from './store/records.js';
import type { Replay } from './store/replay.js';

/** A row that was blanked and drawn again unchanged, or with `row: null` a wipe of the scrollback. */
export interface Flicker {
  readonly event: number;
  readonly row: number | null;
  readonly text: string;
  readonly cause: string;
}

/** A row that lost text, and may get it back. */
interface Blanked {
  readonly flicker: Flicker & { readonly row: number };
  readonly old: CellRow;
  /** The latest stamp then. */
  readonly stamp: number;
  /** The row itself, wherever it moves, unless it left the screen. */
  readonly row: CellRow | undefined;
  /** Whether the text would also be back if it stood at the same height. Not once older text has scrolled. */
  byHeight: boolean;
  /** It only scrolled away, which blanks it if the program then goes back up. */
  readonly scrolled: boolean;
  readonly hidden: boolean;
}

/**
 * Finds the rows that a program blanks and then draws again as they were. The order of drawing plays no part: a blanked
 * row stays suspect until the program has visibly gone on to something else.
 */
export class FlickerSearch implements GridWatcher {
  readonly #history: History;
  readonly #replay: Replay;
  readonly #grid: CellGrid;
  #count = 0;
  #first: Flicker | undefined;
  #blanked: Blanked[] = [];
  /** Those that a synchronized update has blanked. They are seen only if it ends without drawing anything more. */
  #unseen: Blanked[] = [];
  /** The rows of an alternate screen that has just been left. */
  #leftScreen: Blanked[] = [];
  /** The rows in which this step has destroyed something; with what they were, if it has only blanked. */
  readonly #inStep = new Map<CellRow, Blanked | undefined>();
  /** For each row, the columns that have been overwritten since the latest blanking, and how often. */
  readonly #overwritten = new Map<CellRow, number[]>();
  #inputSinceBlanking = false;
  /** How many rows have scrolled away since the latest print, and its stamp. */
  #scrolls = { count: 0, stamp: -1 };

  constructor(history: History, since: number) {
    this.#history = history;
    this.#replay = history.replayFrom(since);
    this.#grid = this.#replay.grid;
    this.#grid.watchers = [this];
  }

  /** A row that looks the same halfway through being drawn may still grow, so the last redraw counts only on request. */
  result(includeUnfinished: boolean): { count: number; first: Flicker | undefined } {
    const replay = this.#replay;
    while (replay.next()) this.#atMarker();
    const back = includeUnfinished ? distinctRows(this.#blanked.filter((blanked) => this.#isBack(blanked))) : [];
    const [first] = [this.#first ?? [], ...back.map(({ flicker }) => flicker)].flat().sort((a, b) => a.event - b.event);
    return { count: this.#count + back.length, first };
  }

  willDestroy(y: number, col: number, blanks: boolean): void {
    const row = this.#grid.row(y);
    if (!this.#inStep.has(row)) {
      if (this.#blanked.length > 0) this.#beforeDestruction(y, col, blanks);
      const isReplaced = this.#replay.at.step.kind === 'replace';
      this.#inStep.set(row, blanks && !isReplaced ? this.#suspect(y, row) : undefined);
    } else if (!blanks) {
      this.#inStep.set(row, undefined);
    }
  }

  willScroll(top: number, bottom: number, count: number, direction: number): void {
    const { rows, stamp } = this.#grid;
    const byLineFeed = direction === Direction.away && this.#replay.at.step.cause === SCROLLING;
    if (this.#scrolls.stamp !== stamp) {
      this.#scrolls = { count: 0, stamp };
      this.#settle((blanked) => blanked.scrolled);
    }
    const first = direction === Direction.down ? bottom - count + 1 : top;
    const leaving = rows.slice(first, first + count);
    if (!byLineFeed) this.#settle((blanked) => leaving.some((row) => row.hasPrintedAfter(blanked.stamp)));
    this.#beforeMoving(rows.slice(top, bottom + 1));
    for (const [index, row] of leaving.entries()) {
      const y = first + index + (direction === Direction.away ? this.#scrolls.count : 0);
      // A program that only appends prints on the bottom row after each scroll.
      const isAppendedTo =
        this.#replay.at.step.kind === 'print' || (this.#replay.at.step.cause === SCROLLING && y >= bottom);
      if (y > bottom || isAppendedTo || row.text.trim() === '') continue;
      this.#add(this.#suspect(y, row, true, direction === Direction.away));
    }
    if (direction === Direction.away) this.#scrolls.count += count;
  }

  replaced(): void {
    if (!this.#grid.covered) return;
    this.#addIfNothingDrawn(this.#leftScreen);
    this.#leftScreen = [];
  }

  #atMarker(): void {
    const { marker, at } = this.#replay;
    if (marker === 'step' || marker === 'frame') this.#endStep();
    if (marker === 'step' && at.step.kind === 'replace') this.#beforeReplacing();
    if (marker === 'frame' && this.#unseen.length > 0) {
      this.#addIfNothingDrawn(this.#unseen);
      this.#unseen = [];
    }
    if (marker === 'step' && at.step.kind === 'wipe')
      this.#found({ event: at.event, row: null, text: '', cause: at.step.cause });
    if (marker === 'frame' && this.#replay.has(Flag.complete)) {
      // The blank was a state of its own if the test answered it, or if the program finished a picture that had it.
      const declared = this.#replay.has(Flag.declared);
      this.#settle(({ stamp }) => this.#inputSinceBlanking || (declared && this.#grid.stamp > stamp));
    }
    if (marker !== 'eventEnd') return;
    const type = this.#history.recording.events[at.event]?.type;
    if (type === 'exit') this.#settle(() => true);
    if (type === 'exit' || type === 'input' || type === 'signal') this.#leftScreen = [];
    if (type !== 'input') return;
    this.#endStep();
    this.#inputSinceBlanking = true;
    // Deleting a character and typing it again is the test's doing.
    this.#settle(({ row }) => row !== undefined && row.text.trim() !== '');
  }

  #beforeReplacing(): void {
    this.#settle(() => true);
    const { cause, hidden } = this.#replay.at.step;
    const { covered, rows } = this.#grid;
    if (!covered || hidden || cause === RESIZE) return;
    this.#leftScreen = rows.flatMap((row, y) => (row.text.trim() === '' ? [] : [this.#suspect(y, row, true)]));
  }

  #addIfNothingDrawn(suspects: readonly Blanked[]): void {
    for (const blanked of suspects) if (blanked.stamp === this.#grid.stamp) this.#add({ ...blanked, hidden: false });
  }

  #suspect(y: number, row: CellRow, leaves = false, scrolled = false): Blanked {
    const { event, step } = this.#replay.at;
    const cause = step.kind === 'print' ? 'spaces printed over it' : step.cause;
    const flicker = { event, row: y, text: row.text, cause };
    return {
      flicker,
      old: leaves ? row : row.copy(),
      stamp: this.#grid.stamp,
      row: leaves ? undefined : row,
      byHeight: true,
      scrolled,
      hidden: step.hidden,
    };
  }

  #endStep(): void {
    if (this.#inStep.size === 0) return;
    // The spaces that blanked it are not its return.
    for (const blanked of this.#inStep.values()) if (blanked) this.#add({ ...blanked, stamp: this.#grid.stamp });
    this.#inStep.clear();
  }

  #add(blanked: Blanked): void {
    if (blanked.hidden) {
      this.#unseen.push(blanked);
      return;
    }
    this.#blanked.push(blanked);
    this.#inputSinceBlanking = false;
    if (this.#overwritten.size > 0) this.#overwritten.clear();
  }

  #beforeDestruction(y: number, col: number, blanks: boolean): void {
    const row = this.#grid.row(y);
    const counts = this.#overwritten.get(row) ?? [];
    counts[col] = (counts[col] ?? 0) + 1;
    this.#overwritten.set(row, counts);
    // A redraw may put a title over its border. Blanking its work, or changing a cell twice, is the next redraw.
    const printed = blanks || counts[col] > 1 ? row.printed(col) : 0;
    const isHere = (blanked: Blanked): boolean =>
      blanked.row === row || (blanked.byHeight && blanked.flicker.row === y);
    this.#settle((blanked) => printed > blanked.stamp || (isHere(blanked) && this.#isBack(blanked)));
  }

  /** Text that is redrawn at its old height while older text scrolls is being moved out of a log's way. */
  #beforeMoving(rows: readonly CellRow[]): void {
    const waiting = this.#blanked.filter(({ byHeight, scrolled }) => byHeight && !scrolled);
    if (waiting.length === 0) return;
    const oldest = rows.reduce((least, row) => Math.min(least, ...row.stamps()), Infinity);
    for (const blanked of waiting) blanked.byHeight = oldest > blanked.stamp;
    this.#blanked = this.#blanked.filter(({ byHeight, row }) => byHeight || row);
  }

  #isBack({ old, stamp, row, byHeight, flicker }: Blanked): boolean {
    const isRedrawn = (now: CellRow | undefined): boolean =>
      now !== undefined && now !== old && now.cols === old.cols && now.looksLike(old) && now.hasPrintedAfter(stamp);
    return isRedrawn(row) || (byHeight && isRedrawn(this.#grid.rows[flicker.row]));
  }

  /** Decides on some of the suspects. */
  #settle(isDue: (blanked: Blanked) => boolean): void {
    if (!this.#blanked.some(isDue)) return;
    const due = new Set(this.#blanked.filter(isDue));
    const back = distinctRows([...due].filter((blanked) => this.#isBack(blanked)));
    for (const { flicker } of back) this.#found(flicker);
    const counted = new Set(back.map(({ flicker }) => flicker.row));
    this.#blanked = this.#blanked.filter((blanked) => !due.has(blanked) && !counted.has(blanked.flicker.row));
  }

  #found(flicker: Flicker): void {
    this.#count++;
    if (!this.#first || flicker.event < this.#first.event) this.#first = flicker;
  }
}

/** A row that was blanked in several steps flickers once. */
function distinctRows(suspects: readonly Blanked[]): Blanked[] {
  const seen = new Set<number>();
  return suspects.filter(({ flicker }) => !seen.has(flicker.row) && seen.add(flicker.row));
}
