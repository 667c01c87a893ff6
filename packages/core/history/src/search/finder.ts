import type { GridWatcher } from '../store/cell-grid.js';
import type { CellRow } from '../store/cell-row.js';

/** The cells of a match that are on one row. */
export interface RowPart {
  readonly row: CellRow;
  readonly y: number;
  readonly start: number;
  readonly end: number;
}

export interface Match {
  readonly text: string;
  readonly parts: readonly [RowPart, ...RowPart[]];
}

/** The result of searching some rows again. */
export interface Findings {
  /** The rows that were searched. An earlier match that starts on one of them, and is not in `matches`, has gone. */
  readonly rows: readonly CellRow[] | 'all';
  readonly matches: readonly Match[];
}

/** Finds a pattern in a changing grid, and searches only what has changed each time. */
export interface Finder extends GridWatcher {
  /**
   * Searches what may have changed since the last `commit`. `thorough` also searches very long lines in full, which
   * costs more and is for states on which a verdict may rest. `looked` is true if a live assertion saw this state.
   */
  find(thorough: boolean, looked: boolean): readonly Findings[];
  /** Marks the current state as searched. Returns the rows that have scrolled too far up to be searched again. */
  commit(): readonly CellRow[];
}

/** A shared empty array, so that the many searches which find nothing allocate nothing. */
export const NOTHING: readonly never[] = Object.freeze([]);
