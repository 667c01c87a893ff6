// Reads the text of a menu's entries, and learns from each move what belongs to a label and what does not.
import type { Screen } from '#screen';
import { backgroundAt, hasLetterOrDigit, isBorder } from './features.js';
import type { Highlight, Place } from './highlight.js';
import { addsHint, type EntryText, firstColumn, GAP, labelOf } from './labels.js';
import { type Direction, MAX_ROWS } from './moves.js';

/** Matches a row that stands beside the entries, but is a count of them or help on the keys. */
export const NOT_AN_ENTRY = /^\d+\/\d+(?:\s|$)|[↑↓⏎]|\barrow keys\b|^\.{3}$/i;

/** A row near the highlight. It may or may not be an entry. */
export interface Neighbour {
  readonly row: number;
  readonly text: string;
}

export class EntryReader {
  readonly #highlight: Highlight;
  /** The columns at which a detail pane starts that has no border. */
  readonly #paneColumns = new Set<number>();
  /** The texts of entries that gain a hint while they are highlighted, by their text with the hint. */
  readonly #withoutHint = new Map<string, string>();
  /** Each pair of entries that have been seen to follow each other. */
  readonly #successions = new Set<string>();

  constructor(highlight: Highlight) {
    this.#highlight = highlight;
  }

  /** Returns the first row of the highlighted entry, as it is shown. */
  shownAt(place: Place): string {
    return this.#highlight.isHorizontal ? this.#highlight.horizontalText(place) : this.textOf(place, place.row);
  }

  /** Returns the highlighted entry. Whatever may belong to it is included, until a move shows that it does not. */
  entryAt(place: Place): EntryText {
    const shown = this.shownAt(place);
    return { text: this.#withoutHint.get(shown) ?? shown, moreRows: this.#rowsBelow(place, shown) };
  }

  /** Returns the rows around the highlight. Those that `earlier` had too are left out. */
  neighbours(place: Place, earlier?: Place): Neighbour[] {
    const { isHorizontal, within } = this.#highlight;
    if (isHorizontal) return [];
    return Array.from({ length: within.rows }, (_, index) => within.row + index)
      .filter((row) => row < place.row || row >= place.row + place.rows)
      .filter((row) => place.screen.line(row) !== earlier?.screen.line(row))
      .map((row) => ({ row, text: this.textOf(place, row) }));
  }

  /** Returns the first column of each of the next rows in one direction, nearest first. */
  rowsBeside(place: Place, direction: Direction, count: number): string[] {
    if (this.#highlight.isHorizontal) return [];
    const { row, rows } = this.#highlight.within;
    return Array.from({ length: count }, (_, index) => place.row + direction * (index + 1))
      .filter((at) => at >= row && at < row + rows)
      .map((at) => firstColumn(this.textOf(place, at)));
  }

  /** True if the entries moved up or down between two screens, while the highlight kept its place. */
  hasScrolled(before: Place, after: Place, direction: Direction): boolean {
    const around = (place: Place): string[] => [
      ...this.rowsBeside(place, -direction as Direction, 2 * MAX_ROWS).reverse(),
      firstColumn(this.shownAt(place)),
      ...this.rowsBeside(place, direction, 2 * MAX_ROWS),
    ];
    const [old, now] = [before, after].map((place) => around(place).map(labelOf)) as [string[], string[]];
    return now.some((text, index) => {
      const isReplaced = text !== '' && old[index] !== '' && text !== old[index];
      return isReplaced && old.slice(index + 1, index + 1 + MAX_ROWS).includes(text);
    });
  }

  /** Learns from one step of the highlight to the next entry. */
  learn(before: Place, after: Place, direction: Direction): void {
    if (this.#highlight.isHorizontal) return;
    const travelled = (after.row - before.row) * direction;
    if (travelled > 0) this.#findPanes(before, after);
    const [upper, lower] = direction > 0 ? [before, after] : [after, before];
    this.#successions.add(successionOf(this.shownAt(upper), this.shownAt(lower)));
    // After a jump to the other end or to another page, the two entries are not beside each other.
    if (travelled < 0) return;
    this.#findHint(before, after, -direction as Direction);
    this.#findHint(after, before, direction);
  }

  /** Looks for the entry of `place` without its highlight, beside the highlight on the `other` screen. */
  #findHint(place: Place, other: Place, side: Direction): void {
    const shown = this.shownAt(place);
    const texts = Array.from({ length: MAX_ROWS }, (_, index) => this.textOf(other, other.row + side * (index + 1)));
    // What follows a gap may be a pane that was beside the entry, and so is not known to be a hint.
    const plain = texts.some((text) => firstColumn(text) === firstColumn(shown))
      ? texts.find((text) => text === firstColumn(shown) && !texts.includes(shown))
      : texts.map(firstColumn).find((text) => addsHint(shown, text));
    if (plain !== undefined) this.#withoutHint.set(shown, plain);
  }

  /** Notes each column from which the text of a row was replaced, while the entry at its start stayed. */
  #findPanes(before: Place, after: Place): void {
    if (firstColumn(this.textOf(after, before.row)) !== firstColumn(this.shownAt(before))) return;
    const { within } = this.#highlight;
    for (let row = within.row; row < within.row + within.rows; row++) {
      if (before.screen.line(row) === after.screen.line(row)) continue;
      const [was, is] = [before, after].map((place) => this.textOf(place, row)) as [string, string];
      if (was === is) continue;
      const gap = [...is.matchAll(GAP)].findLast(({ 0: text, index }) =>
        was.startsWith(is.slice(0, index + text.length)),
      );
      if (!gap || gap.index + gap[0].length >= Math.min(was.length, is.length)) continue;
      const line = after.screen.line(row);
      const start = line.text.indexOf(is, line.indexOf(this.#startOf(after, row)));
      this.#paneColumns.add(line.columnOf(start + gap.index + gap[0].replace(/\|.*/, '').length));
    }
  }

  #rowsBelow(place: Place, shown: string): string[] {
    const { isHorizontal, within, pointer, bar } = this.#highlight;
    const texts: string[] = [];
    const bottom = isHorizontal ? 0 : Math.min(place.row + MAX_ROWS, within.row + within.rows);
    for (let row = place.row + 1; row < bottom; row++) {
      const text = this.textOf(place, row);
      if (row >= place.row + place.rows) {
        const line = place.screen.line(row);
        const hasMark =
          pointer !== undefined && line.slice(this.#highlight.firstColumn, this.#startOf(place, row)).trim() !== '';
        const isNext = this.#successions.has(successionOf(shown, text));
        if (bar || hasMark || isNext || !hasLetterOrDigit(text) || NOT_AN_ENTRY.test(text)) break;
        // Text that starts far to the right is in another pane.
        if (line.slice(this.#startOf(place, row), this.#startOf(place, row) + 2 * MAX_ROWS).trim() === '') break;
      }
      if (text !== '') texts.push(text);
    }
    return texts;
  }

  /** Returns the column at which the text of a row starts, after any pointer. */
  #startOf({ screen }: Place, row: number): number {
    const { pointer, within, firstColumn: left } = this.#highlight;
    const line = screen.line(row);
    if (pointer) {
      const after = pointer.to.col + Math.max(1, line.glyphWidth(pointer.to.col));
      return after + Number(/^[[(<][\])>]$/.test(line.glyph(pointer.to.col - 1) + line.glyph(after)));
    }
    // The first entries may have started further right than this one, or with something in another style.
    const isPart = (col: number): boolean => line.glyph(col) !== ' ' && !isBorder(line.glyph(col));
    let start = left;
    while (start > within.col && (isPart(start - 1) || this.#isInBar(screen, row, start - 1))) start--;
    return start;
  }

  #isInBar(screen: Screen, row: number, col: number): boolean {
    const { bar } = this.#highlight;
    return bar !== undefined && backgroundAt(screen, row, col) === bar.value && !isBorder(screen.line(row).glyph(col));
  }

  /** Returns the text of a row as far as the next border or pane. A pop-up may have no border, but has a bar. */
  textOf(place: Place, row: number): string {
    const { screen } = place;
    const { within, pointer, bar } = this.#highlight;
    const line = screen.line(row);
    if (line.end === 0) return '';
    const start = this.#startOf(place, row);
    const hasLineAt = (col: number): boolean =>
      [-1, 1].some((step) => /[\u2500-\u259f]/.test(screen.line(row + step).glyph(col)));
    let barEnd = bar ? Math.max(start, bar.to.col) : Infinity;
    while (barEnd < screen.cols && backgroundAt(screen, place.row, barEnd) === bar?.value) barEnd++;
    const isPaneStart = (col: number): boolean =>
      this.#paneColumns.has(col) &&
      line.glyph(col - 1) === ' ' &&
      (line.glyph(col - 2) === ' ' || line.glyph(col) === '|');
    const limit = Math.min(within.col + within.cols, line.width, barEnd);
    let end = start;
    while (end < limit && !(end > start && isBorder(line.glyph(end)) && hasLineAt(end)) && !isPaneStart(end)) end++;
    const text = line.slice(start, Math.max(start, end)).trim();
    const closer = { '[': / *\]$/, '<': / *>$/, '(': / *\)$/ }[pointer?.value ?? ''];
    return closer && row === place.row ? text.replace(closer, '') : text;
  }
}

const successionOf = (upper: string, lower: string): string => `${labelOf(upper)}\n${labelOf(lower)}`;
