import { isVertical, type Region, type Screen } from '#screen';
import { featureAt, hasLetterOrDigit, type MovedFeature, overlap } from './marks.js';

/** The entry that a highlight is on. */
export interface Entry {
  readonly row: number;
  readonly col: number;
  readonly text: string;
}

/** Matches the gap between two entries of a horizontal menu. */
const SEPARATOR = / {2,}| [/|·•] /;

/** Finds a menu's highlight on any screen, once one move has shown what the highlight looks like. */
export class Highlight {
  readonly #move: MovedFeature;
  readonly #within: Region;
  readonly #isHorizontal: boolean;
  /**
   * The rows that look like the highlight for some other reason, and are ignored. In a horizontal menu, these are
   * columns.
   */
  readonly #lookalikes: Set<number>;
  /** The range of columns in which the highlight appears in a vertical menu. The end is exclusive. */
  readonly #columns: readonly [number, number];

  constructor(move: MovedFeature, screen: Screen, within: Region) {
    const { from, to } = move;
    this.#move = move;
    this.#within = within;
    this.#isHorizontal = from.row === to.row;
    this.#columns = [Math.min(from.col, to.col), Math.max(from.col + from.cols, to.col + to.cols)];
    const isCurrent = (at: number): boolean =>
      (this.#isHorizontal ? overlap(at, 1, to.col, to.cols) : overlap(at, 1, to.row, to.rows)) > 0;
    this.#lookalikes = new Set(this.#marked(screen).filter((at) => !isCurrent(at)));
  }

  /** Returns the highlighted entry, or undefined unless the highlight is in exactly one place. */
  on(screen: Screen): Entry | undefined {
    const marked = this.#marked(screen).filter((at) => !this.#lookalikes.has(at));
    const first = marked[0];
    const last = marked.at(-1);
    if (first === undefined || last === undefined) return undefined;
    if (this.#isHorizontal) return this.#horizontalEntry(screen, first, last);
    if (last - first >= Math.max(this.#move.to.rows, this.#move.kind === 'background' ? 3 : 1)) return undefined;
    return { row: first, col: this.#columns[0], text: this.#textOf(screen, first, true) };
  }

  /** Returns the rows above and below an entry. Some of them may not be entries. */
  neighbours(screen: Screen, { row, col }: Entry): Entry[] {
    if (this.#isHorizontal) return [];
    const rows = Array.from({ length: this.#within.rows }, (_, index) => this.#within.row + index);
    return rows
      .filter((other) => other !== row && !this.#lookalikes.has(other))
      .map((other) => ({ row: other, col, text: this.#textOf(screen, other, false) }));
  }

  #has(screen: Screen, row: number, col: number): boolean {
    return featureAt(screen, row, col, this.#move.kind) === this.#move.value;
  }

  #marked(screen: Screen): number[] {
    const { row, col, rows, cols } = this.#within;
    const { kind, to } = this.#move;
    const counts = (y: number, x: number): boolean =>
      this.#has(screen, y, x) && (kind !== 'background' || hasLetterOrDigit(screen.line(y).glyph(x)));
    if (this.#isHorizontal)
      return Array.from({ length: cols }, (_, index) => col + index).filter((x) => counts(to.row, x));
    const columns = Array.from({ length: this.#columns[1] - this.#columns[0] }, (_, index) => this.#columns[0] + index);
    return Array.from({ length: rows }, (_, index) => row + index).filter((y) => columns.some((x) => counts(y, x)));
  }

  /**
   * Returns the text of a row, between the borders of its pane. The highlight's background also bounds the text,
   * because a pop-up may have no border.
   */
  #textOf(screen: Screen, row: number, isMarked: boolean): string {
    const line = screen.line(row);
    const { kind } = this.#move;
    let start = this.#columns[0];
    let end = this.#columns[0] + 1;
    while (end < this.#within.col + this.#within.cols && !isVertical(line.glyph(end))) end++;
    if (kind === 'glyph') return line.slice(start + Number(!hasLetterOrDigit(line.glyph(start))), end).trim();
    // A background highlight is detected only on letters and digits. So the entry is extended to the left, to keep the
    // dot of `.env` or the dashes of `--all`.
    const goesOn = (col: number): boolean =>
      kind === 'background' && isMarked ? this.#has(screen, row, col) : line.glyph(col) !== ' ';
    while (start > this.#within.col && !isVertical(line.glyph(start - 1)) && goesOn(start - 1)) start--;
    while (kind === 'background' && isMarked && end > start && !this.#has(screen, row, end - 1)) end--;
    return line.slice(start, end).trim();
  }

  #horizontalEntry(screen: Screen, first: number, last: number): Entry {
    const { kind, to } = this.#move;
    const line = screen.line(to.row);
    const end = this.#within.col + this.#within.cols;
    if (kind === 'glyph' || kind === 'cursor') {
      const [text = ''] = line
        .slice(first + Number(!hasLetterOrDigit(line.glyph(first))), end)
        .trim()
        .split(SEPARATOR);
      return { row: to.row, col: first, text };
    }
    const isPart = (col: number): boolean =>
      line.glyph(col) !== ' ' &&
      line.styleAt(col).fg === line.styleAt(last).fg &&
      (kind === 'ink' || this.#has(screen, to.row, col));
    let stop = last + 1;
    while (stop < end && isPart(stop) && !/[>\])]/.test(line.glyph(stop))) stop++;
    return { row: to.row, col: first, text: line.slice(first, stop) };
  }
}
