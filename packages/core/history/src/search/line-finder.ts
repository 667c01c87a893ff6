import { type TextPattern, trimBlanks } from '#screen';
import type { CellGrid } from '../store/cell-grid.js';
import type { CellRow } from '../store/cell-row.js';
import type { Checkpoint } from '../store/replay.js';
import { type Finder, type Findings, type Match, NOTHING, type Part } from './finder.js';

/** How far above a change a RegExp is tried at once, in rows. Longer lines are searched whole when they end. */
export const REACH = 64;
/** The most rows of one wrapped line that are searched as one. */
export const MAX_LINE_ROWS = 10_000;

/** How many scrolled-away rows a `ResumePoint` keeps. A pattern that reaches further up cannot resume there. */
export const RESUMED_ROWS = 256;

/** A point in the history to which a search can jump. */
export interface ResumePoint {
  readonly checkpoint: Checkpoint;
  /** The latest rows to have scrolled away, in which a match of several lines may start. Undefined if they were not kept. */
  readonly above: readonly CellRow[] | undefined;
}

/** Searches the lines that changed, with their soft wraps undone, wherever they are. */
export class LineFinder implements Finder {
  readonly #grid: CellGrid;
  readonly #pattern: TextPattern;
  /** How many rows had scrolled away when the search began. No match starts in those. */
  readonly #firstLine: number;
  /** The rows that scrolled away and that a match on the screen may start in. They are rows -1, -2 and so on. */
  #above: CellRow[] = [];
  /** The index in `above` of the latest row that starts a line. */
  #lastLineStart = 0;
  /** Whether `above` starts in the middle of a line. */
  #cut = false;
  /** Counted from the first row ever, so that scrolling leaves them be. */
  #dirty: number[] = [];

  constructor(grid: CellGrid, pattern: TextPattern) {
    this.#grid = grid;
    this.#pattern = pattern;
    this.#firstLine = grid.top;
    this.replaced();
  }

  /** Whether so much has scrolled by without a state that it has to be searched now. */
  get isFull(): boolean {
    return this.#above.length > 2 * MAX_LINE_ROWS;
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

  changed(y: number): void {
    const line = this.#grid.top + y;
    // The top row may have stopped being the rest of the line above it.
    if (y === 0 && this.#above.length > 0) this.#dirty.push(line - 1);
    if (this.#dirty[this.#dirty.length - 1] !== line) this.#dirty.push(line);
  }

  left(row: CellRow, away: boolean): void {
    if (!away) return;
    if (!row.wrapped) this.#lastLineStart = this.#above.length;
    this.#above.push(row);
  }

  replaced(): void {
    const { rows, top } = this.#grid;
    this.#above = [];
    this.#lastLineStart = 0;
    this.#cut = false;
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
    // To a live assertion, the top row starts a line even if it is the tail of one.
    if (looked && above > 0 && this.#row(0).wrapped && !this.#pattern.contextFree) {
      findings.push({ rows: NOTHING, matches: this.#matches(0, this.#linesOn(this.#lineEnd(0))) });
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
    // Their line may go on.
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
    // A long line is cut in large steps, since each cut moves all that is left.
    if (surplus <= 0 || (count === MAX_LINE_ROWS && surplus < MAX_LINE_ROWS / 2)) return NOTHING;
    this.#lastLineStart = Math.max(0, this.#lastLineStart - surplus);
    this.#cut = count > 0 && this.#row(-count).wrapped;
    return this.#above.splice(0, surplus);
  }

  /** How many rows above a change a match may start. */
  #reach(cols = this.#grid.cols): number {
    const { source, multiline, maxLineBreaks } = this.#pattern;
    if (typeof source !== 'string') return REACH;
    // A row holds at least one character for every two columns, less one.
    return Math.ceil((2 * source.length) / Math.max(1, cols - 1)) + 1 + (multiline ? maxLineBreaks + REACH : 0);
  }

  #lineEnd(y: number): number {
    let end = y;
    while (end + 1 < this.#grid.rows.length && this.#row(end + 1).wrapped) end++;
    return end;
  }

  /** The last row that a match may reach from the line that ends at a row. */
  #linesOn(end: number): number {
    const bottom = this.#grid.rows.length - 1;
    let last = end;
    for (let breaks = 0; breaks < this.#pattern.maxLineBreaks && last < bottom; breaks++)
      last = this.#lineEnd(last + 1);
    return last;
  }

  /** The matches that a change in the rows from `first` to `last` may have made or broken. */
  #search(first: number, last: number, end = this.#linesOn(last)): Findings {
    const oldest = -this.#above.length;
    const limit = Math.max(oldest, Math.min(first, 0) - this.#reach());
    let from = first;
    for (let breaks = this.#pattern.maxLineBreaks; from > limit && (this.#row(from).wrapped || breaks-- > 0); ) from--;
    // A row in the middle of a line is there only to give the next one its context.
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
      return { text: covered.map(trimBlanks).join('\n'), parts: parts as [Part, ...Part[]] };
    });
  }
}
