import { CELL_WORDS, type CellPacker, isText, isVisible, NO_GLYPH } from '#emulator';
import type { Row } from '#screen';

/**
 * The number of 32-bit words in a cell: those of the emulator's packed cell, and then two stamps.
 *
 * A stamp is a serial number. The first cell that a terminal prints gets 1, the next 2, and so on; 0 means never
 * printed. Stamps move with their cells, so they tell newly printed text from old text that has scrolled or shifted.
 *
 * The hot loops of this file spell out the numbers 6, 4 and 5, since V8 does not fold exported constants.
 */
export const STRIDE = CELL_WORDS + 2;
/** The offset of the stamp of the print that brought the cell's character. */
export const BORN = CELL_WORDS;
/** The offset of the stamp of the cell's latest print, which may have repeated the same character. */
export const PRINTED = CELL_WORDS + 1;

/** One row of cells. It stays the same object as it scrolls, so a search can follow it. */
export class CellRow {
  readonly cells: Uint32Array;
  /** True if this row continues the line of the row above. */
  wrapped = false;
  /** Undefined while the row is on a screen. Afterwards it is in the scrollback (`scrolled`) or discarded (`gone`). */
  fate: 'scrolled' | 'gone' | undefined;
  /** A copy of this row, which all checkpoints share until the row changes. */
  #saved: CellRow | undefined;
  readonly #packer: CellPacker;
  #row: Row | undefined;
  /** The cached text. It is undefined if some cell is not simple, such as a wide or combined character. */
  #simpleText: string | undefined = '';
  /** The range of columns in which the cached text is out of date. */
  #staleFrom = 0;
  #staleTo = 0;
  #unstyled: Row | undefined;

  constructor(packer: CellPacker, source: number | CellRow) {
    this.#packer = packer;
    if (typeof source === 'number') {
      this.cells = new Uint32Array(source * STRIDE);
      for (let at = 0; at < this.cells.length; at += STRIDE) this.cells[at] = NO_GLYPH;
    } else {
      this.cells = source.cells.slice();
      this.wrapped = source.wrapped;
      this.#staleTo = this.cols;
    }
  }

  get cols(): number {
    return this.cells.length / STRIDE;
  }

  /** Prints `count` glyphs in one style. They get the stamps that follow `stamp`. */
  print(start: number, glyphs: Uint32Array, count: number, fg: number, bg: number, extra: number, stamp: number): void {
    const { cells } = this;
    for (let index = 0, at = start * 6; index < count; index++, at += 6) {
      if (cells[at] !== glyphs[index]) cells[at + 4] = stamp + index + 1;
      cells[at] = glyphs[index] as number;
      cells[at + 1] = fg;
      cells[at + 2] = bg;
      cells[at + 3] = extra;
      cells[at + 5] = stamp + index + 1;
    }
  }

  fill(start: number, count: number, cell: Uint32Array): void {
    const { cells } = this;
    for (let at = start * 6, end = at + count * 6; at < end; at += 6) {
      cells[at] = cell[0] as number;
      cells[at + 1] = cell[1] as number;
      cells[at + 2] = cell[2] as number;
      cells[at + 3] = cell[3] as number;
      cells[at + 4] = cell[4] as number;
      cells[at + 5] = cell[5] as number;
    }
  }

  /** Invalidates the caches. Call this after changing `wrapped`, or the cells from column `from` up to `to`. */
  changed(from: number, to: number): void {
    const stale = this.#staleTo > this.#staleFrom;
    if (!stale || from < this.#staleFrom) this.#staleFrom = from;
    if (!stale || to > this.#staleTo) this.#staleTo = to;
    this.#row = undefined;
    this.#unstyled = undefined;
    this.#saved = undefined;
  }

  copy(): CellRow {
    return new CellRow(this.#packer, this);
  }

  get isSaved(): boolean {
    return this.#saved !== undefined;
  }

  save(): CellRow {
    this.#saved ??= this.copy();
    return this.#saved;
  }

  toRow(): Row {
    this.#row ??= this.#packer.unpack(this.cells, STRIDE, this.wrapped, true);
    return this.#row;
  }

  /**
   * The same text as `Row.text`. Searches read it after every change, so only the changed columns are decoded again.
   */
  get text(): string {
    if (this.#staleTo > this.#staleFrom) this.#refreshText();
    return this.#simpleText ?? this.#plainRow().text;
  }

  /** Returns the column of the character at an index of `text`. */
  columnOf(index: number): number {
    return this.#simpleText === undefined ? this.#plainRow().columnOf(index) : index;
  }

  isText(col: number): boolean {
    return isText(this.cells[col * STRIDE] as number);
  }

  /** Returns the stamp of the print that brought a cell's character. */
  born(col: number): number {
    return this.cells[col * STRIDE + BORN] as number;
  }

  /** Returns the stamp of a cell's latest print. */
  printed(col: number): number {
    return this.cells[col * STRIDE + PRINTED] as number;
  }

  /** Returns the `PRINTED` stamps of the cells in some columns, leaving out the blank cells. */
  stamps(start = 0, end = this.cols): number[] {
    const stamps: number[] = [];
    for (let col = start; col < end; col++) if (this.isText(col)) stamps.push(this.printed(col));
    return stamps;
  }

  hasPrintedAfter(stamp: number, start = 0, end = this.cols): boolean {
    for (let col = start; col < Math.min(end, this.cols); col++) if (this.printed(col) > stamp) return true;
    return false;
  }

  /** Returns true if a person would see no difference between the two rows in these columns. */
  looksLike({ cells: other }: CellRow, start = 0, end = this.cols): boolean {
    const { cells } = this;
    const shows = (words: Uint32Array, at: number): boolean =>
      isVisible(words[at] as number, words[at + 1] as number, words[at + 2] as number);
    for (let at = start * STRIDE; at < end * STRIDE; at += STRIDE) {
      const sameGlyph = cells[at] === other[at] || !(isText(cells[at] as number) || isText(other[at] as number));
      const sameStyle =
        cells[at + 1] === other[at + 1] && cells[at + 2] === other[at + 2] && cells[at + 3] === other[at + 3];
      if (!sameGlyph || (!sameStyle && (shows(cells, at) || shows(other, at)))) return false;
    }
    return true;
  }

  #plainRow(): Row {
    this.#unstyled ??= this.#row ?? this.#packer.unpack(this.cells, STRIDE, this.wrapped, false);
    return this.#unstyled;
  }

  #refreshText(): void {
    const { cells } = this;
    const old = this.#simpleText;
    const from = old === undefined ? 0 : this.#staleFrom;
    const to = old === undefined ? this.cols : this.#staleTo;
    this.#staleTo = this.#staleFrom;
    this.#simpleText = undefined;
    const empty = NO_GLYPH;
    let written = Math.max(to, old?.length ?? 0);
    while (written > 0 && cells[(written - 1) * 6] === empty) written--;
    const codes: number[] = new Array(Math.max(0, Math.min(to, written) - from));
    for (let index = 0; index < codes.length; index++) {
      const code = ((cells[(from + index) * 6] as number) ^ empty) >>> 0;
      if (code > 0xffff) return;
      codes[index] = code || 32;
    }
    const head = Math.min(from, written);
    this.#simpleText =
      (old ?? '').slice(0, head).padEnd(head) + String.fromCharCode(...codes) + (old ?? '').slice(to, written);
  }
}
