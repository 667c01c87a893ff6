import type { CellChange, Cells, CursorMove } from '#emulator';
import type { CellGrid } from '../store/cell-grid.js';

/**
 * Follows what a program draws, and decides which states of the screen are frames. A method that returns a number
 * returns the `Flag` bits of the frame to take at that point, or 0 for none.
 */
export interface FrameDetector {
  /** Called before each change outside a synchronized update, unless it continues a run of text. */
  before(change: CellChange): number;
  /** Called before a run of text scrolls the screen by wrapping. No frame can be taken there. */
  beforeWrapScroll?(change: CellChange): void;
  /** Called after a print that began at a column. */
  afterPrint(start: number): void;
  /** Called before a synchronized update begins. It must ask for a frame of some kind. */
  beforeUpdate(): number;
  /** Called when a synchronized update or the program ends. */
  end(): number;
  /** Called after the cursor has moved. */
  moved(move: CursorMove, fromRow: number, fromCol: number): void;
  /** Called before the program shows or hides the cursor. */
  cursorCue?(shows: boolean): void;
  /** Called before the program changes an input mode. */
  inputCue?(): void;
  /** Called at each spawn. */
  newProgram?(): void;
}

/** A detector's class. It reads the emulator's `cells`, and the `grid` that the journal has built so far. */
export type FrameDetectorClass = new (cells: Cells, grid: CellGrid) => FrameDetector;
