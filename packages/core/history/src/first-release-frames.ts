import { type CellChange, type Cells, type CursorMove, SCROLLING } from '#emulator';
import type { CellGrid } from './store/cell-grid.js';
import { Flag } from './store/records.js';
import { positionOf } from './record/position.js';

/**
 * Where the first release ended a redraw: only when a program went back in reading order. Films that it wrote are
 * recognised by this.
 */
export class FirstReleaseFrames {
  readonly #cells: Cells;
  readonly #grid: CellGrid;
  #drawnTo = -1;
  #pen = -1;

  constructor(cells: Cells, grid: CellGrid) {
    this.#cells = cells;
    this.#grid = grid;
  }

  before({ kind, cause, top, start, bottom, destroys }: CellChange): number {
    if (kind === 'replace' || kind === 'fill') return this.end();
    const position = this.#positionOf(top, start);
    if (cause === SCROLLING) {
      if (top > 0) {
        this.#drawnTo = Math.min(this.#drawnTo, this.#positionOf(bottom, 0));
        this.#pen = -1;
      }
      return 0;
    }
    const counts = kind === 'print' ? position !== this.#pen : destroys;
    return counts && position < this.#drawnTo ? this.end() : 0;
  }

  afterPrint(): void {
    const { x, y } = this.#cells.position;
    this.#pen = this.#positionOf(y, x);
    this.#drawnTo = Math.max(this.#drawnTo, this.#pen);
  }

  beforeUpdate(): number {
    return this.#positionOf(0, 0) < this.#drawnTo ? this.end() : 0;
  }

  end(): number {
    this.#drawnTo = -1;
    return Flag.firstRelease;
  }

  moved(move: CursorMove, fromRow: number, fromCol: number): void {
    if (move === 'up' && this.#drawnTo >= 0)
      this.#drawnTo = Math.max(this.#drawnTo, this.#positionOf(fromRow, fromCol));
  }

  #positionOf(y: number, x: number): number {
    return positionOf(this.#grid.top + y, x);
  }
}
