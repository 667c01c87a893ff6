import { RESIZE, SCROLLING } from '#emulator';
import type { History } from './history.js';
import type { CellGrid, GridWatcher } from './store/cell-grid.js';
import type { CellRow } from './store/cell-row.js';
import { Direction, Flag } from './store/records.js';
import type { Replay } from './store/replay.js';

/** One flicker: a row that was blanked and drawn again unchanged. With `row: null` it is a wipe of the scrollback. */
export interface Flicker {
  readonly event: number;
  readonly row: number | null;
  readonly text: string;
  readonly cause: string;
}

/** A row that has lost text. It is a suspect: it has flickered if the same text comes back. */
interface BlankedRow {
  readonly flicker: Flicker & { readonly row: number };
  /** The row's contents before it was blanked. */
  readonly old: CellRow;
  /** The grid's latest stamp at the time of blanking. Cells that are printed later have higher ones. */
  readonly stamp: number;
  /** The live row, which is followed wherever it moves. Undefined if it has left the screen. */
  readonly row: CellRow | undefined;
  /** True if the same text in any row at the old height also counts as a return. It ends once older text scrolls. */
  byHeight: boolean;
  /** True if the row only scrolled off the top. That counts as blanking if the program then moves up and redraws it. */
  readonly scrolled: boolean;
  /** True if the row was blanked inside a synchronized update. */
  readonly hidden: boolean;
}

/**
 * Finds the rows that a program blanks and then draws again as they were. The order of drawing plays no part: a blanked
 * row stays a suspect until the program has visibly gone on to something else.
 */
export class FlickerSearch implements GridWatcher {
  readonly #history: History;
  readonly #replay: Replay;
  readonly #grid: CellGrid;
  #count = 0;
  #first: Flicker | undefined;
  #blanked: BlankedRow[] = [];
  /** The rows that a synchronized update has blanked. A user sees them blank only if it ends without printing more. */
  #unseen: BlankedRow[] = [];
  /** The rows of an alternate screen that has just been left. */
  #leftScreen: BlankedRow[] = [];
  /** The rows in which the current change has destroyed something. A row has a value if it was only blanked. */
  readonly #inStep = new Map<CellRow, BlankedRow | undefined>();
  /** For each row, how often each column has been overwritten since the latest blanking. */
  readonly #overwritten = new Map<CellRow, number[]>();
  #inputSinceBlanking = false;
  /** How many rows have scrolled away since the latest print, and the stamp of that print. */
  #scrolls = { count: 0, stamp: -1 };

  constructor(history: History, since: number) {
    this.#history = history;
    this.#replay = history.replayFrom(since);
    this.#grid = this.#replay.grid;
    this.#grid.watchers = [this];
  }

  /**
   * Returns the number of flickers so far, and the first one. A half-drawn row can look unchanged and still grow, so
   * the last redraw counts only with `includeUnfinished`.
   */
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
      // A program that only appends lines prints on the bottom row after each scroll, which is not a redraw.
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
      // A blank row was meant to be seen if the test sent input meanwhile, or if the program finished a picture with
      // it.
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
    // If the test deletes a character and types it again, the program is not flickering.
    this.#settle(({ row }) => row !== undefined && row.text.trim() !== '');
  }

  /** Makes suspects of an alternate screen's rows, since leaving that screen and entering it again blanks them. */
  #beforeReplacing(): void {
    this.#settle(() => true);
    const { cause, hidden } = this.#replay.at.step;
    const { covered, rows } = this.#grid;
    if (!covered || hidden || cause === RESIZE) return;
    this.#leftScreen = rows.flatMap((row, y) => (row.text.trim() === '' ? [] : [this.#suspect(y, row, true)]));
  }

  #addIfNothingDrawn(suspects: readonly BlankedRow[]): void {
    for (const blanked of suspects) if (blanked.stamp === this.#grid.stamp) this.#add({ ...blanked, hidden: false });
  }

  #suspect(y: number, row: CellRow, leaves = false, scrolled = false): BlankedRow {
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
    // The stamp is taken after the change, so that the spaces which blanked a row do not count as redrawing it.
    for (const blanked of this.#inStep.values()) if (blanked) this.#add({ ...blanked, stamp: this.#grid.stamp });
    this.#inStep.clear();
  }

  #add(blanked: BlankedRow): void {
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
    // One redraw may print a cell twice, as when a title goes over a border. But blanking a cell that it drew, or
    // overwriting one for the second time, means that the next redraw has begun.
    const printed = blanks || counts[col] > 1 ? row.printed(col) : 0;
    const isHere = (blanked: BlankedRow): boolean =>
      blanked.row === row || (blanked.byHeight && blanked.flicker.row === y);
    this.#settle((blanked) => printed > blanked.stamp || (isHere(blanked) && this.#isBack(blanked)));
  }

  /**
   * Stops matching suspects by height once older text scrolls. A status line that is erased and drawn again while a log
   * scrolls is making room for the log, and is not flickering.
   */
  #beforeMoving(rows: readonly CellRow[]): void {
    const waiting = this.#blanked.filter(({ byHeight, scrolled }) => byHeight && !scrolled);
    if (waiting.length === 0) return;
    const oldest = rows.reduce((least, row) => Math.min(least, ...row.stamps()), Infinity);
    for (const blanked of waiting) blanked.byHeight = oldest > blanked.stamp;
    this.#blanked = this.#blanked.filter(({ byHeight, row }) => byHeight || row);
  }

  /** Returns whether a blanked row has been printed again and looks as it did before. */
  #isBack({ old, stamp, row, byHeight, flicker }: BlankedRow): boolean {
    const isRedrawn = (now: CellRow | undefined): boolean =>
      now !== undefined && now !== old && now.cols === old.cols && now.looksLike(old) && now.hasPrintedAfter(stamp);
    return isRedrawn(row) || (byHeight && isRedrawn(this.#grid.rows[flicker.row]));
  }

  /** Removes the suspects for which `isDue` is true, and counts those among them whose text is back as flickers. */
  #settle(isDue: (blanked: BlankedRow) => boolean): void {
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

/** Keeps one suspect for each row, since a row that was blanked in several steps flickers only once. */
function distinctRows(suspects: readonly BlankedRow[]): BlankedRow[] {
  const seen = new Set<number>();
  return suspects.filter(({ flicker }) => !seen.has(flicker.row) && seen.add(flicker.row));
}
