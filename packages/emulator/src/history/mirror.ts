import { Row } from '#screen';
import type { Xterm } from '../xterm/terminal.js';

/** A copy of the emulator's rows that re-reads only those that may have changed. */
export class Mirror {
  readonly #xterm: Xterm;
  #lines: Row[] = [];
  #shared = false;
  #dirtyFrom = 0;
  #dirtyTo = Infinity;

  constructor(xterm: Xterm) {
    this.#xterm = xterm;
  }

  touch(first: number, last: number): void {
    if (first < this.#dirtyFrom) this.#dirtyFrom = first;
    if (last > this.#dirtyTo) this.#dirtyTo = last;
  }

  /** The rows now. The array is never changed afterwards. */
  lines(): readonly Row[] {
    this.#refresh();
    this.#shared = true;
    return this.#lines;
  }

  /** Follows a scroll of the rows down to `bottom`, and gives the row that leaves. */
  scroll(bottom: number): Row {
    this.#refresh();
    const lines = this.#writable();
    const leaving = lines[0] ?? Row.BLANK;
    for (let y = 0; y < bottom; y++) lines[y] = lines[y + 1] ?? Row.BLANK;
    this.touch(bottom, bottom);
    return leaving;
  }

  #refresh(): void {
    const { rows } = this.#xterm;
    if (this.#lines.length > rows) this.#writable().length = rows;
    for (let y = Math.max(0, this.#dirtyFrom); y <= Math.min(this.#dirtyTo, rows - 1); y++) {
      const row = this.#xterm.row(y);
      if (!this.#lines[y]?.equals(row)) this.#writable()[y] = row;
    }
    this.#dirtyFrom = Infinity;
    this.#dirtyTo = -1;
  }

  #writable(): Row[] {
    if (this.#shared) this.#lines = this.#lines.slice();
    this.#shared = false;
    return this.#lines;
  }
}
