import { isVertical, type Region, type Screen } from '#screen';
import { isWordy, type MovedFeature, markAt, overlap } from './marks.js';

/** The entry that a highlight is on. */
export interface Entry {
  readonly row: number;
  readonly col: number;
  readonly text: string;
}

/** What ends an entry, in a row of them. */
const SEPARATOR = / {2,}| [/|·•] /;

/** Follows a menu's highlight, once one move has shown what it looks like. */
export class Highlight {
  readonly #move: MovedFeature;
  readonly #within: Region;
  readonly #isAcross: boolean;
  /** The rows, or in a row of entries the columns, that have the same mark for another reason. */
  readonly #bystanders: Set<number>;
  /** The columns that every entry of a list has. */
  readonly #lane: readonly [number, number];

  constructor(move: MovedFeature, screen: Screen, within: Region) {
    const { from, to } = move;
    this.#move = move;
    this.#within = within;
    this.#isAcross = from.row === to.row;
    this.#lane = [Math.min(from.col, to.col), Math.max(from.col + from.cols, to.col + to.cols)];
    const isCurrent = (at: number): boolean =>
      (this.#isAcross ? overlap(at, 1, to.col, to.cols) : overlap(at, 1, to.row, to.rows)) > 0;
    this.#bystanders = new Set(this.#marked(screen).filter((at) => !isCurrent(at)));
  }

  /** Undefined unless it is in exactly one place. */
  on(screen: Screen): Entry | undefined {
    const marked = this.#marked(screen).filter((at) => !this.#bystanders.has(at));
    const first = marked[0];
    const last = marked.at(-1);
    if (first === undefined || last === undefined) return undefined;
    if (this.#isAcross) return this.#across(screen, first, last);
    if (last - first >= Math.max(this.#move.to.rows, this.#move.kind === 'paper' ? 3 : 1)) return undefined;
    return { row: first, col: this.#lane[0], text: this.#textOf(screen, first, true) };
  }

  /** What stands above and below an entry. Not all of it is entries. */
  neighbours(screen: Screen, { row, col }: Entry): Entry[] {
    if (this.#isAcross) return [];
    const rows = Array.from({ length: this.#within.rows }, (_, index) => this.#within.row + index);
    return rows
      .filter((other) => other !== row && !this.#bystanders.has(other))
      .map((other) => ({ row: other, col, text: this.#textOf(screen, other, false) }));
  }

  #has(screen: Screen, row: number, col: number): boolean {
    return markAt(screen, row, col, this.#move.kind) === this.#move.value;
  }

  #marked(screen: Screen): number[] {
    const { row, col, rows, cols } = this.#within;
    const { kind, to } = this.#move;
    const counts = (y: number, x: number): boolean =>
      this.#has(screen, y, x) && (kind !== 'paper' || isWordy(screen.line(y).glyph(x)));
    if (this.#isAcross) return Array.from({ length: cols }, (_, index) => col + index).filter((x) => counts(to.row, x));
    const lane = Array.from({ length: this.#lane[1] - this.#lane[0] }, (_, index) => this.#lane[0] + index);
    return Array.from({ length: rows }, (_, index) => row + index).filter((y) => lane.some((x) => counts(y, x)));
  }

  /** A row between its pane's edges. A background bounds it too, since a pop-up may have no border. */
  #textOf(screen: Screen, row: number, isMarked: boolean): string {
    const line = screen.line(row);
    const { kind } = this.#move;
    let start = this.#lane[0];
    let end = this.#lane[0] + 1;
    while (end < this.#within.col + this.#within.cols && !isVertical(line.glyph(end))) end++;
    if (kind === 'glyph') return line.slice(start + Number(!isWordy(line.glyph(start))), end).trim();
    // The lane starts at a letter, and an entry may start with a dot or a dash.
    const goesOn = (col: number): boolean =>
      kind === 'paper' && isMarked ? this.#has(screen, row, col) : line.glyph(col) !== ' ';
    while (start > this.#within.col && !isVertical(line.glyph(start - 1)) && goesOn(start - 1)) start--;
    while (kind === 'paper' && isMarked && end > start && !this.#has(screen, row, end - 1)) end--;
    return line.slice(start, end).trim();
  }

  #across(screen: Screen, first: number, last: number): Entry {
    const { kind, to } = this.#move;
    const line = screen.line(to.row);
    const end = this.#within.col + this.#within.cols;
    if (kind === 'glyph' || kind === 'cursor') {
      const [text = ''] = line
        .slice(first + Number(!isWordy(line.glyph(first))), end)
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
