import { isSimple } from '#emulator';
import type { TextPattern } from '#screen';
import { type CellRow, STRIDE } from '../store/cell-row.js';

const MAX_PROBE = 30;
const SPACE = 32;
/** Stands for a cell that may hold anything, such as a letter with a combining mark. */
const ANYTHING = 0;
/** Stands for any other character outside ASCII. */
const OTHER = 127;
/** Without regard to case, the long s and the Kelvin sign equal ASCII letters. */
const LIKE_ASCII = [0x17f, 0x212a];

/** Returns a cell's character in lower case, if it is in ASCII. A blank cell, or one beyond the row, is a space. */
function codeAt(cells: Uint32Array, col: number): number {
  if (col < 0 || col * STRIDE >= cells.length) return SPACE;
  const glyph = cells[col * STRIDE] as number;
  if (!isSimple(glyph)) return ANYTHING;
  const code = glyph & 0xffff || SPACE;
  if (code >= OTHER) return LIKE_ASCII.includes(code) ? ANYTHING : OTHER;
  return code >= 65 && code <= 90 ? code + 32 : code;
}

/**
 * Tells which changes to a row cannot matter to a pattern, without building the row's text. It looks for a probe, a piece
 * of ASCII that every match contains. A row that lacked the probe can gain it only in the cells that changed.
 */
export class RowSieve {
  readonly #probe: Uint8Array;
  /** For each character, a bit for each place in the probe that it fits. */
  readonly #places = new Int32Array(OTHER + 1);
  readonly #lacking = new Set<CellRow>();

  private constructor(probe: string) {
    this.#probe = Uint8Array.from(probe, (character) => character.charCodeAt(0));
    for (const [place, code] of this.#probe.entries())
      for (const fitting of [code, ANYTHING]) this.#places[fitting] = (this.#places[fitting] as number) | (1 << place);
  }

  /** Returns undefined for a pattern that spans lines, or has no piece of ASCII that every match contains. */
  static for({ multiline, requiredText }: TextPattern): RowSieve | undefined {
    const [longest = ''] = requiredText.split(/[^ -~]/).toSorted((a, b) => b.trim().length - a.trim().length);
    const probe = longest.slice(0, MAX_PROBE).toLowerCase();
    return multiline || probe.trim() === '' ? undefined : new RowSieve(probe);
  }

  /**
   * Notes a change to some columns of a row, which must be a whole line. Returns true if the row lacked the probe before
   * and still does. For a row that is seen for the first time, it returns false.
   */
  isStillWithoutMatch(row: CellRow, from: number, to: number): boolean {
    const lacked = this.#lacking.has(row);
    if (!lacked) {
      if (!this.#mayTouch(row.cells, 0, row.cols)) this.#lacking.add(row);
      return false;
    }
    if (!this.#mayTouch(row.cells, from, to)) return true;
    this.#lacking.delete(row);
    return false;
  }

  forget(row: CellRow): void {
    this.#lacking.delete(row);
  }

  forgetAll(): void {
    this.#lacking.clear();
  }

  /** True if the probe may be in a row, with one of its characters in these columns. */
  #mayTouch(cells: Uint32Array, from: number, to: number): boolean {
    for (let col = from; col < to; col++) {
      for (let places = this.#places[codeAt(cells, col)] as number; places !== 0; places &= places - 1) {
        const lowest = 31 - Math.clz32(places & -places);
        if (this.#mayStartAt(cells, col - lowest)) return true;
      }
    }
    return false;
  }

  #mayStartAt(cells: Uint32Array, start: number): boolean {
    const probe = this.#probe;
    for (let place = 0; place < probe.length; place++) {
      const code = codeAt(cells, start + place);
      if (code !== probe[place] && code !== ANYTHING) return false;
    }
    return true;
  }
}
