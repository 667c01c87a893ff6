import type { CellChange } from '#emulator';
import type { CellGrid } from '../store/cell-grid.js';

/**
 * Editors hide the cursor for one redraw, which they draw in any order. Spinners hide it for their whole life. It is taken
 * for the first kind once the program has had such a bracket, and until it draws over its own drawing.
 */
export class Bracket {
  readonly #grid: CellGrid;
  /** The stamp at which the cursor was hidden, for as long as this may be one redraw. */
  #openedAt: number | undefined;
  #habitual = false;

  constructor(grid: CellGrid) {
    this.#grid = grid;
  }

  open(): void {
    this.#openedAt = this.#grid.stamp;
  }

  close(): void {
    this.#habitual ||= this.#openedAt !== undefined && this.#grid.stamp > this.#openedAt;
    this.abandon();
  }

  abandon(): void {
    this.#openedAt = undefined;
  }

  forget(): void {
    this.#habitual = false;
    this.abandon();
  }

  /** Whether a change that would otherwise begin a new redraw belongs to this one. */
  holds({ kind, top, start, bottom }: CellChange): boolean {
    const openedAt = this.#openedAt;
    // What was drawn before the bracket is another redraw.
    if (openedAt === undefined || openedAt === this.#grid.stamp) return false;
    for (let y = top; y <= (kind === 'print' ? top : bottom); y++) {
      if (this.#grid.row(y).hasPrintedAfter(openedAt, y === top ? start : 0)) this.abandon();
    }
    return this.#habitual && this.#openedAt !== undefined;
  }
}
