import { type TextPattern, trimBlanks } from '#screen';
import type { CellGrid } from '../store/cell-grid.js';
import type { CellRow } from '../store/cell-row.js';
import type { Checkpoint } from '../store/replay.js';
import { type Finder, type Findings, type Match, NOTHING, type RowPart } from './finder.js';
import { RowSieve } from './row-sieve.js';

/** How many rows above a change a RegExp is tried at once. A longer wrapped line is searched in full when it ends. */
export const REACH = 64;
/** The greatest number of rows of a wrapped line that are searched as one text. */
export const MAX_LINE_ROWS = 10_000;

/** How many scrolled-away rows a `ResumePoint` keeps. A pattern that reaches further up cannot resume there. */
export const RESUMED_ROWS = 256;

/** A point in the history to which a search can jump. */
export interface ResumePoint {
  readonly checkpoint: Checkpoint;
  /**
   * The latest rows to have scrolled away, in which a match of several lines may start. Undefined if they were not
   * kept.
   */
  readonly above: readonly CellRow[] | undefined;
}

/** Searches the lines that have changed, anywhere on the screen. The rows of a soft-wrapped line are joined first. */
export class LineFinder implements Finder {
  readonly #grid: CellGrid;
  readonly #pattern: TextPattern;
  readonly #sieve: RowSieve | undefined;
  /** How many rows had scrolled away when the search began. No match starts in those. */
  readonly #firstLine: number;
  /** The scrolled-away rows in which a match that reaches the screen may start. The last of them is row -1. */
  #above: CellRow[] = [];
  /** The index in `above` of the latest row that starts a line. */
  #lastLineStart = 0;
  /** True if `above` starts in the middle of a wrapped line. */
  #cut = false;
  /**
   * The changed rows. They are numbered from the first row ever shown, so that scrolling does not change the numbers.
   */
  #dirty: number[] = [];

  constructor(grid: CellGrid, pattern: TextPattern) {
    this.#grid = grid;
    this.#pattern = pattern;
    this.#sieve = RowSieve.for(pattern);
    this.#firstLine = grid.top;
    this.replaced();
  }

  /** True if so many rows have scrolled by since the last search that they must be searched now, to free them. */
  get isFull(): boolean {
    return this.#above.length > 2 * MAX_LINE_ROWS;
  }

  /** True if nothing that matters has happened since the last search. */
  get isUnchanged(): boolean {
    return this.#dirty.length === 0 && this.#above.length === 0;
  }

  /** The scrolled-away rows in which a later match may still start. */
  get above(): readonly CellRow[] {
    return this.#above;
  }

  canResumeAt({ checkpoint, above }: ResumePoint): boolean {
    return (
      !this.#pattern.multiline || (above !== undefined && this.#reach(checkpoint.grid.rows[0]?.cols) < RESUMED_ROWS)
    );
  }

  /** Takes over the rows that scrolled away during a jump, as if it had seen them go. */
  resumeAt({ above = [] }: ResumePoint): void {
    if (!this.#pattern.multiline) return;
    this.#above = above.slice(Math.max(0, above.length - (this.#grid.top - this.#firstLine)));
    this.#lastLineStart = Math.max(
      0,
      this.#above.findLastIndex(({ wrapped }) => !wrapped),
    );
    this.#keepOnly(this.#rowsToKeep());
  }

  changed(y: number, from: number, to: number): void {
    const { rows } = this.#grid;
    const row = rows[y] as CellRow;
    const isWholeLine =
      !row.wrapped && !(y + 1 < rows.length && rows[y + 1]?.wrapped) && (y > 0 || this.#above.length === 0);
    if (!isWholeLine) this.#sieve?.forget(row);
    else if (this.#sieve?.isStillWithoutMatch(row, from, to)) return;
    const line = this.#grid.top + y;
    // A change to the top row may have split it from the line above, so that line is searched again too.
    if (y === 0 && this.#above.length > 0) this.#dirty.push(line - 1);
    if (this.#dirty[this.#dirty.length - 1] !== line) this.#dirty.push(line);
  }

  left(row: CellRow, away: boolean): void {
    this.#sieve?.forget(row);
    if (!away) return;
    if (!row.wrapped) this.#lastLineStart = this.#above.length;
    this.#above.push(row);
  }

  replaced(): void {
    const { rows, top } = this.#grid;
    this.#above = [];
    this.#lastLineStart = 0;
    this.#cut = false;
    this.#sieve?.forgetAll();
    this.#dirty = rows.map((_, y) => top + y);
  }

  find(thorough: boolean, looked: boolean): readonly Findings[] {
    const { top } = this.#grid;
    const above = this.#above.length;
    const dirty = this.#dirty.length > 1 ? this.#dirty.sort((a, b) => a - b) : this.#dirty;
    const findings: Findings[] = [];
    let done = -above - 1;
    const endsLongLine = above > REACH && (thorough || this.#rowsToKeep() < above);
    if (endsLongLine && typeof this.#pattern.source !== 'string') {
      done = this.#lineEnd(-1);
      findings.push(this.#search(-above, done));
    }
    for (const line of dirty) {
      const y = line - top;
      if (y <= done) continue;
      done = this.#lineEnd(this.#pattern.multiline ? (dirty.at(-1) as number) - top : y);
      findings.push(this.#search(y, done));
    }
    // A live assertion cannot see above the screen, so to it the top row starts a line even if it continues one.
    if (looked && above > 0 && this.#row(0).wrapped && !this.#pattern.contextFree) {
      findings.push({ rows: NOTHING, matches: this.#matches(0, this.#lastReachableRow(this.#lineEnd(0))) });
    }
    return findings;
  }

  commit(): readonly CellRow[] {
    if (this.#dirty.length > 0) this.#dirty = [];
    return this.#above.length > 0 ? this.#keepOnly(this.#rowsToKeep()) : NOTHING;
  }

  /** Searches the rows that have scrolled away, which no output can change any more. Call `dropOldest` next. */
  findAbove(): Findings {
    const { rows, matches } = this.#search(-this.#above.length, -1, -1);
    // A match that ends in the last of these rows is left for later, since its line may continue on the screen.
    return { rows, matches: matches.filter(({ parts }) => parts.at(-1)?.y !== -1) };
  }

  dropOldest(): readonly CellRow[] {
    const first = this.#grid.top - MAX_LINE_ROWS;
    this.#dirty = this.#dirty.filter((line) => line >= first);
    return this.#keepOnly(MAX_LINE_ROWS);
  }

  #row(y: number): CellRow {
    return y < 0 ? (this.#above[this.#above.length + y] as CellRow) : this.#grid.row(y);
  }

  #rowsToKeep(): number {
    const ofTopLine = this.#row(0).wrapped ? this.#above.length - this.#lastLineStart : 0;
    return Math.min(MAX_LINE_ROWS, Math.max(ofTopLine, this.#pattern.multiline ? this.#reach() : 0));
  }

  #keepOnly(count: number): readonly CellRow[] {
    const surplus = this.#above.length - count;
    // A very long line is trimmed in large steps, since each trim moves all the remaining rows in the array.
    if (surplus <= 0 || (count === MAX_LINE_ROWS && surplus < MAX_LINE_ROWS / 2)) return NOTHING;
    this.#lastLineStart = Math.max(0, this.#lastLineStart - surplus);
    this.#cut = count > 0 && this.#row(-count).wrapped;
    return this.#above.splice(0, surplus);
  }

  /** Returns how many rows above a change a match may start. */
  #reach(cols = this.#grid.cols): number {
    const { source, multiline, maxLineBreaks } = this.#pattern;
    if (typeof source !== 'string') return REACH;
    // At worst every character is two columns wide, and the last column of each row is unused.
    return Math.ceil((2 * source.length) / Math.max(1, cols - 1)) + 1 + (multiline ? maxLineBreaks + REACH : 0);
  }

  /** Returns the last row of the wrapped line that a row belongs to. */
  #lineEnd(y: number): number {
    let end = y;
    while (end + 1 < this.#grid.rows.length && this.#row(end + 1).wrapped) end++;
    return end;
  }

  /** Returns the last row that a match may reach if it starts in the line that ends at row `end`. */
  #lastReachableRow(end: number): number {
    const bottom = this.#grid.rows.length - 1;
    let last = end;
    for (let breaks = 0; breaks < this.#pattern.maxLineBreaks && last < bottom; breaks++)
      last = this.#lineEnd(last + 1);
    return last;
  }

  /** Finds the matches that a change in the rows from `first` to `last` may have made or broken. */
  #search(first: number, last: number, end = this.#lastReachableRow(last)): Findings {
    const oldest = -this.#above.length;
    const limit = Math.max(oldest, Math.min(first, 0) - this.#reach());
    let from = first;
    for (let breaks = this.#pattern.maxLineBreaks; from > limit && (this.#row(from).wrapped || breaks-- > 0); ) from--;
    // If the first row is the middle of a line, it only gives context to the next one, and no match may start in it.
    const isCut = from === oldest ? this.#cut : this.#row(from).wrapped;
    const start = isCut ? from + 1 : from;
    const rows: CellRow[] = [];
    for (let y = start; y <= last; y++) rows.push(this.#row(y));
    const matches = this.#matches(from, end);
    return {
      rows,
      matches: matches.length > 0 ? matches.filter(({ parts: [{ y }] }) => y >= start && y <= last) : matches,
    };
  }

  #matches(from: number, to: number): readonly Match[] {
    const lines: string[] = [];
    const starts: number[] = [];
    for (let y = from; y <= to; y++) {
      const { text, wrapped } = this.#row(y);
      if (wrapped && y > from) {
        lines[lines.length - 1] += text;
      } else {
        lines.push(text);
        starts.push(y);
      }
    }
    const ranges = this.#pattern.find(lines);
    if (ranges.length === 0) return NOTHING;
    // Matches come in order, so one walk down a long wrapped line serves them all.
    const walk = { line: -1, y: 0, offset: 0 };
    const locate = (line: number, index: number): [y: number, col: number] => {
      if (walk.line !== line) Object.assign(walk, { line, y: starts[line], offset: 0 });
      const lastRow = (starts[line + 1] ?? to + 1) - 1;
      while (walk.y < lastRow && index >= walk.offset + this.#row(walk.y).text.length) {
        walk.offset += this.#row(walk.y++).text.length;
      }
      return [walk.y, this.#row(walk.y).columnOf(Math.max(0, index - walk.offset))];
    };
    return ranges.map(({ first, start, last, end }) => {
      const [top, left] = locate(first, start);
      const [bottom, right] = locate(last, end - 1);
      const { cols } = this.#grid;
      const parts = Array.from({ length: bottom - top + 1 }, (_, index) => {
        const y = top + index;
        return {
          row: this.#row(y),
          y,
          start: y === top ? Math.min(left, cols) : 0,
          end: y === bottom ? Math.min(right + 1, cols) : cols,
        };
      });
      const covered = lines
        .slice(first, last + 1)
        .map((line, index) => line.slice(index ? 0 : start, first + index === last ? end : undefined));
      return { text: covered.map(trimBlanks).join('\n'), parts: parts as [RowPart, ...RowPart[]] };
    });
  }
}
