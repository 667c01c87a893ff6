import type { GridWatcher } from '../store/cell-grid.js';
import type { CellRow } from '../store/cell-row.js';

/** The cells of a match that are on one row. */
export interface Part {
  readonly row: CellRow;
  readonly y: number;
  readonly start: number;
  readonly end: number;
}

export interface Match {
  readonly text: string;
  readonly parts: readonly [Part, ...Part[]];
}

/** The matches that start on some rows. */
export interface Findings {
  /** Those rows, or `all`. Any earlier match that starts on one, and is not found again, has gone. */
  readonly rows: readonly CellRow[] | 'all';
  readonly matches: readonly Match[];
}

/** Finds a pattern in a grid, again and again, at a cost that follows what changed. */
export interface Finder extends GridWatcher {
  /**
   * What may have changed since the last `commit`. `thorough` costs more, and is for a state on which a verdict may rest.
   * `looked` says that a live assertion saw it.
   */
  find(thorough: boolean, looked: boolean): readonly Findings[];
  /** Gives the rows that have scrolled out of reach for good. */
  commit(): readonly CellRow[];
}

export const NOTHING: readonly never[] = Object.freeze([]);
