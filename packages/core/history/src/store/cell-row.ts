import { CELL_WORDS, type CellPacker, isText, isVisible, NO_GLYPH } from '#emulator';
import type { Row } from '#screen';

/**
 * A packed cell, and then two stamps. Every cell that is printed takes the next stamp, from one: `BORN` is that of the
 * print which brought its character, and `PRINTED` that of the latest print, which may have changed nothing.
 * The hot loops of this file have these numbers spelled out, since V8 does not fold exported constants.
 */
export const STRIDE = CELL_WORDS + 2;
export const BORN = CELL_WORDS;
export const PRINTED = CELL_WORDS + 1;

/** A row that keeps its identity as it moves. */
export class CellRow {
  readonly cells: Uint32Array;
  wrapped = false;
  /** Once off the screen: in the scrollback, or nowhere. */
  fate: 'scrolled' | 'gone' | undefined;
  /** A copy that checkpoints share, until this changes. */
  #saved: CellRow | undefined;
  readonly #packer: CellPacker;
  #row: Row | undefined;
  /** The text, unless some cell is not simple; and the columns in which it is out of date. */
  #simpleText: string | undefined = '';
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

  /** The glyphs take the stamps after `stamp`. */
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

  /** Call after changing the cells from one column up to another, or `wrapped`. */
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

  /** As `Row.text`. A search asks after each change, so only the changed part is read again. */
  get text(): string {
    if (this.#staleTo > this.#staleFrom) this.#refreshText();
    return this.#simpleText ?? this.#plainRow().text;
  }

  /** The column of the character that holds an index of `text`. */
  columnOf(index: number): number {
    return this.#simpleText === undefined ? this.#plainRow().columnOf(index) : index;
  }

  isText(col: number): boolean {
    return isText(this.cells[col * STRIDE] as number);
  }

  born(col: number): number {
    return this.cells[col * STRIDE + BORN] as number;
  }

  printed(col: number): number {
    return this.cells[col * STRIDE + PRINTED] as number;
  }

  /** The `PRINTED` stamps of the characters in some columns. */
  stamps(start = 0, end = this.cols): number[] {
    const stamps: number[] = [];
    for (let col = start; col < end; col++) if (this.isText(col)) stamps.push(this.printed(col));
    return stamps;
  }

  hasPrintedAfter(stamp: number, start = 0, end = this.cols): boolean {
    for (let col = start; col < Math.min(end, this.cols); col++) if (this.printed(col) > stamp) return true;
    return false;
  }

  /** Whether a person would see no difference in these columns. */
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
    const [from, to] = old === undefined ? [0, this.cols] : [this.#staleFrom, this.#staleTo];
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
