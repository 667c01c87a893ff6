import type { CellChange } from '#emulator';
import type { CellGrid } from '../store/cell-grid.js';

/**
 * Tracks the span between hiding the cursor and showing it again, to tell whether that span is a single redraw.
 *
 * Editors hide the cursor for one redraw, which they draw in any order. Spinners hide it for their whole life. A span
 * counts as one redraw if the program has already completed such a span, and only until it draws over its own drawing.
 */
export class HiddenCursorSpan {
  readonly #grid: CellGrid;
  /** The latest stamp (print number) when the cursor was hidden. Undefined once the span cannot be a single redraw. */
  #openedAt: number | undefined;
  /** True once the program has hidden the cursor, printed, and shown the cursor again. */
  #hidesForEachRedraw = false;

  constructor(grid: CellGrid) {
    this.#grid = grid;
  }

  open(): void {
    this.#openedAt = this.#grid.stamp;
  }

  close(): void {
    this.#hidesForEachRedraw ||= this.#openedAt !== undefined && this.#grid.stamp > this.#openedAt;
    this.abandon();
  }

  abandon(): void {
    this.#openedAt = undefined;
  }

  forget(): void {
    this.#hidesForEachRedraw = false;
    this.abandon();
  }

  /** Returns whether a change that would otherwise begin a new redraw belongs to the redraw of this span. */
  includes({ kind, top, start, bottom }: CellChange): boolean {
    const openedAt = this.#openedAt;
    // If nothing has been printed in the span yet, the drawing so far belongs to an earlier redraw.
    if (openedAt === undefined || openedAt === this.#grid.stamp) return false;
    for (let y = top; y <= (kind === 'print' ? top : bottom); y++) {
      if (this.#grid.row(y).hasPrintedAfter(openedAt, y === top ? start : 0)) this.abandon();
    }
    return this.#hidesForEachRedraw && this.#openedAt !== undefined;
  }
}
