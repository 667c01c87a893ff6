import type { Region, Screen } from '#screen';
import { backgroundAt, featureAt, hasLetterOrDigit, isBorder } from './features.js';
import { MAX_ROWS, type Move, type MovedFeature, overlap } from './moves.js';

/** Where the highlight is on one screen. */
export interface Place {
  readonly screen: Screen;
  readonly row: number;
  readonly rows: number;
  /** In a horizontal menu, the first and the last column that have the highlight. */
  readonly first: number;
  readonly last: number;
}

/** Matches the gap between two entries of a horizontal menu. */
const SEPARATOR = / {2,}| [/|·•] | (?=[[(] [\])] )/;

/** Finds a menu's highlight on any screen, once one move has shown what the highlight looks like. */
export class Highlight {
  readonly isHorizontal: boolean;
  readonly within: Region;
  /** The last column of the pointer, if the highlight has one. */
  readonly pointer: MovedFeature | undefined;
  /** The background, if it is a bar of the same width for every entry. */
  readonly bar: MovedFeature | undefined;
  /** The first column in which a vertical menu's highlight has been seen. */
  readonly firstColumn: number;
  readonly #main: MovedFeature;
  /** The features that a highlighted row must have. */
  readonly #required: readonly MovedFeature[];
  /** The rows that look like the highlight for some other reason, such as a prompt. In a horizontal menu, the columns. */
  readonly #lookalikes: { readonly at: number; readonly text: string }[] = [];

  constructor({ features }: Move, screen: Screen, within: Region) {
    const [main] = features;
    const { from, to, kind } = main;
    this.#main = main;
    this.within = within;
    this.isHorizontal = from.row === to.row;
    this.pointer = features.filter((each) => each.kind === 'glyph').sort((a, b) => b.to.col - a.to.col)[0];
    const isInk = kind !== 'background' && kind !== 'glyph' && kind !== 'cursor';
    this.#required = isInk ? features : [main];
    this.firstColumn = Math.min(...this.#required.flatMap((each) => [each.from.col, each.to.col]));
    const isPadded = (col: number): boolean => backgroundAt(screen, to.row, col) === main.value;
    const longest = Math.max(from.col + from.cols, to.col + to.cols);
    this.bar = kind === 'background' && isPadded(longest - 1) && isPadded(to.col + to.cols) ? main : undefined;
    const isCurrent = (at: number): boolean =>
      (this.isHorizontal ? overlap(at, 1, to.col, to.cols) : overlap(at, 1, to.row, to.rows)) > 0;
    this.#lookalikes = this.#marked(screen)
      .filter((at) => !isCurrent(at))
      .map((at) => ({ at, text: screen.line(at).text.trimEnd() }));
  }

  /** Returns where the highlight is, or undefined unless it is in exactly one place. */
  on(screen: Screen): Place | undefined {
    const marked = this.#marked(screen);
    for (const { at, text } of this.#lookalikes) {
      // A row that looks like the highlight may keep its place while its text changes, or scroll with the screen.
      const hasText = (row: number): boolean => !this.isHorizontal && screen.line(row).text.trimEnd() === text;
      const isInPlace = marked.includes(at) && (hasText(at) || !marked.some(hasText));
      const index = isInPlace ? marked.indexOf(at) : marked.findIndex(hasText);
      if (index >= 0) marked.splice(index, 1);
    }
    const first = marked[0];
    const last = marked.at(-1);
    if (first === undefined || last === undefined) return undefined;
    if (this.isHorizontal) return { screen, row: this.#main.to.row, rows: 1, first, last };
    const isOneEntry = last - first < MAX_ROWS && (marked.length === last - first + 1 || this.bar !== undefined);
    return isOneEntry ? { screen, row: first, rows: last - first + 1, first: 0, last: 0 } : undefined;
  }

  /** Returns the highlighted text of a horizontal menu. */
  horizontalText({ screen, row, first, last }: Place): string {
    const { kind, value } = this.#main;
    const line = screen.line(row);
    const end = this.within.col + this.within.cols;
    if (kind === 'glyph' || kind === 'cursor') {
      const rest = line.slice(first + Number(kind === 'glyph' || !hasLetterOrDigit(line.glyph(first))), end);
      const [text = ''] = rest
        .replace(/^[\])]/, '')
        .trim()
        .split(SEPARATOR);
      return value === '[' ? text.replace(/ *\].*/, '') : text;
    }
    const isPart = (col: number): boolean =>
      line.glyph(col) !== ' ' &&
      !isBorder(line.glyph(col)) &&
      line.styleAt(col).fg === line.styleAt(last).fg &&
      (kind !== 'background' || backgroundAt(screen, row, col) === value);
    let stop = last + 1;
    while (stop < end && isPart(stop) && !/[>\])]/.test(line.glyph(stop))) stop++;
    return line.slice(first, stop).replace(/^[<[(] *(.*?) *[>\])]$/, '$1');
  }

  #marked(screen: Screen): number[] {
    const { row, col, rows, cols } = this.within;
    const range = (start: number, length: number): number[] => Array.from({ length }, (_, index) => start + index);
    const has = ({ kind, value }: MovedFeature, y: number, x: number): boolean =>
      featureAt(screen, y, x, kind) === value;
    if (this.isHorizontal) return range(col, cols).filter((x) => has(this.#main, this.#main.to.row, x));
    const isInRow = (feature: MovedFeature, y: number): boolean => {
      const { from, to } = feature;
      const start = Math.min(from.col, to.col);
      return range(start, Math.max(from.col + from.cols, to.col + to.cols) - start).some((x) => has(feature, y, x));
    };
    return range(row, rows).filter((y) => this.#required.every((feature) => isInRow(feature, y)));
  }
}
