// Stores cells as plain numbers, for the history to keep. A cell is four words: its glyph, foreground, background and
// the rest of its style.

import type { Row } from '#screen';
import { InternTable } from '../intern-table.js';
import type { CellReader } from './cells.js';
import {
  CODE_POINT,
  COMBINED,
  type Extended,
  HAS_CONTENT,
  HAS_EXTENDED,
  type LineCells,
  WIDTH_SHIFT,
} from './internals.js';

export const CELL_WORDS = 4;
/** The glyph word of an empty cell. Any other narrow glyph is this value plus its code point. */
export const NO_GLYPH = 1 << WIDTH_SHIFT;

const COLOR_MODE = 0x3000000;
/** The bits for inverse, underline and strike, which make even a blank cell visible. */
const SHOWS_ON_BLANK = 0x94000000;

export function isText(glyph: number): boolean {
  const content = glyph & HAS_CONTENT;
  return content !== 0 && content !== 32;
}

export function isVisible(glyph: number, fg: number, bg: number): boolean {
  return isText(glyph) || (bg & COLOR_MODE) !== 0 || (fg & SHOWS_ON_BLANK) !== 0;
}

/** True if the packed cell at index `at` shows a colour other than the default foreground and background. */
export function hasColor(cells: Uint32Array, at: number): boolean {
  const glyph = cells[at] ?? 0;
  const fg = cells[at + 1] ?? 0;
  const bg = cells[at + 2] ?? 0;
  return (bg & COLOR_MODE) !== 0 || ((fg & COLOR_MODE) !== 0 && isVisible(glyph, fg, bg));
}

/**
 * True if a glyph is one column wide and one UTF-16 unit long. That unit is `glyph & 0xffff`, or 0 in an empty cell.
 */
export function isSimple(glyph: number): boolean {
  return (glyph & ~0xffff) === NO_GLYPH;
}

/** Returns the column at which the trailing empty, unstyled cells begin, looking from `start` up to `end`. */
export function emptyFrom(words: Uint32Array, stride: number, start: number, end: number): number {
  const empty = NO_GLYPH;
  let col = end;
  for (let at = (col - 1) * stride; col > start; col--, at -= stride) {
    if (words[at] !== empty || words[at + 1] !== 0 || words[at + 2] !== 0) break;
  }
  return col;
}

/**
 * Packs cells into words, and unpacks them into rows. What does not fit in a word, such as a joined emoji or a link, is
 * stored as an index into a table.
 */
export class CellPacker {
  readonly #reader: CellReader;
  readonly #glyphs = new InternTable<string>();
  readonly #extras = new InternTable<Extended>();

  constructor(reader: CellReader) {
    this.#reader = reader;
    this.#extras.add('', { _ext: 0, urlId: 0 });
  }

  /** Packs the columns from `start` up to `end`, writing from index 0 of `into`. */
  pack({ _data: data, _combined, _extendedAttrs }: LineCells, start: number, end: number, into: Uint32Array): void {
    // The constants are copied to locals, because imported bindings are slow to read in a hot loop.
    const combined = COMBINED;
    const hasExtended = HAS_EXTENDED;
    for (let col = start, at = 0; col < end; col++, at += 4) {
      const content = data[col * 3] as number;
      const bg = data[col * 3 + 2] as number;
      const extended = bg & hasExtended ? _extendedAttrs[col] : undefined;
      into[at] = content & combined ? (content & ~CODE_POINT) | this.#glyphNumber(_combined[col] ?? '') : content;
      into[at + 1] = data[col * 3 + 1] as number;
      into[at + 2] = bg;
      into[at + 3] = extended ? this.#extraNumber(extended) : 0;
    }
  }

  /** Builds a row from packed cells. `stride` is the number of words that the caller keeps for each cell. */
  unpack(cells: Uint32Array, stride: number, isWrapped: boolean, styled: boolean): Row {
    const length = cells.length / stride;
    if (scratch.length < length * 3) scratch = new Uint32Array(length * 3);
    const line: LineCells = { _data: scratch, _combined: {}, _extendedAttrs: {}, length, isWrapped };
    for (let col = 0, at = 0; col < length; col++, at += stride) {
      const glyph = cells[at] as number;
      scratch[col * 3] = glyph;
      scratch[col * 3 + 1] = styled ? (cells[at + 1] as number) : 0;
      scratch[col * 3 + 2] = styled ? (cells[at + 2] as number) : 0;
      if (glyph & COMBINED) line._combined[col] = this.#glyphs.values[glyph & CODE_POINT] ?? '';
      if (styled && cells[at + 3]) line._extendedAttrs[col] = this.#extras.values[cells[at + 3] as number];
    }
    return this.#reader.row(line, length);
  }

  #glyphNumber(text: string): number {
    const number = this.#glyphs.add(text, text);
    if (number > CODE_POINT) throw new RangeError(`The history has over ${CODE_POINT} different joined characters.`);
    return number;
  }

  #extraNumber({ _ext, urlId }: Extended): number {
    return this.#extras.add(`${_ext} ${urlId}`, { _ext, urlId });
  }
}

let scratch = new Uint32Array(0);
