const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
// Wrapping is turned off while drawing, because erasing relies on each line taking exactly one row.
const NO_WRAP = '\x1b[?7l';
const WRAP = '\x1b[?7h';
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';

/** Status rows below the output, which are redrawn in place and erased at the end. */
export class StatusRegion {
  #stream;
  #rows = [];

  /** A region that is given no stream draws nothing. */
  constructor(stream) {
    this.#stream = stream;
  }

  show(rows) {
    this.#redraw(rows, () => {});
  }

  /** Lets `write` put whole lines where the region was, and draws the region again below them. */
  printAbove(write) {
    this.#redraw(this.#rows, write);
  }

  #redraw(rows, write) {
    const old = this.#rows;
    if (!this.#stream || old.length + rows.length === 0) return write();
    this.#rows = rows;
    const up = old.length > 1 ? `\x1b[${old.length - 1}A` : '';
    this.#stream.write(`${BEGIN_UPDATE}\r${up}\x1b[J`);
    write();
    this.#stream.write(
      `${rows.length > 0 ? HIDE_CURSOR + NO_WRAP + rows.join('\n') + WRAP : SHOW_CURSOR}${END_UPDATE}`,
    );
  }
}
