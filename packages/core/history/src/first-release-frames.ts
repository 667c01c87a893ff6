// The first release ended a redraw only when a program went back in reading order, so its films have other frames than
// today's. This file makes such a film again, to recognise a baseline that no longer matches for that reason alone.
import { type CellChange, type Cells, type CursorMove, SCROLLING } from '#emulator';
import type { Recording } from '#recording';
import type { Frame } from '#screen';
import { framesOf } from './frames.js';
import { History } from './history.js';
import type { FrameDetector } from './record/frame-detector.js';
import { positionOf } from './record/position.js';
import type { CellGrid } from './store/cell-grid.js';
import { Flag } from './store/records.js';

class FirstReleaseDetector implements FrameDetector {
  readonly #cells: Cells;
  readonly #grid: CellGrid;
  /** The furthest position drawn in this redraw, or -1 before its first print. */
  #drawnTo = -1;
  /** The position at which the latest print ended. */
  #printEnd = -1;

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
        this.#printEnd = -1;
      }
      return 0;
    }
    const counts = kind === 'print' ? position !== this.#printEnd : destroys;
    return counts && position < this.#drawnTo ? this.end() : 0;
  }

  beforeWrapScroll(change: CellChange): void {
    this.before(change);
  }

  afterPrint(): void {
    const { x, y } = this.#cells.position;
    this.#printEnd = this.#positionOf(y, x);
    this.#drawnTo = Math.max(this.#drawnTo, this.#printEnd);
  }

  beforeUpdate(): number {
    return this.#positionOf(0, 0) < this.#drawnTo ? this.end() : Flag.partial;
  }

  end(): number {
    this.#drawnTo = -1;
    return Flag.complete;
  }

  moved(move: CursorMove, fromRow: number, fromCol: number): void {
    if (move === 'up' && this.#drawnTo >= 0)
      this.#drawnTo = Math.max(this.#drawnTo, this.#positionOf(fromRow, fromCol));
  }

  #positionOf(y: number, x: number): number {
    return positionOf(this.#grid.top + y, x);
  }
}

/**
 * Returns the complete frames that the first release took between the spawn or mark `since` and the event `until`,
 * which is left out. It replays the whole recording again, so call it only once a baseline has failed to match.
 */
export function firstReleaseFramesOf(recording: Recording, since: number, until = Infinity): Frame[] {
  const history = new History(recording, { Detector: FirstReleaseDetector });
  history.catchUp(() => history.replayed >= until);
  return framesOf(history, since, { only: 'complete' });
}
