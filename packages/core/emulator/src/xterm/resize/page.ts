import type { BufferLine } from '../internals.js';

export interface Size {
  readonly cols: number;
  readonly rows: number;
}

/** The cursor's place. Its row is counted from the top of the scrollback. */
export interface Place {
  readonly row: number;
  readonly col: number;
}

export interface PageRow {
  readonly line: BufferLine;
  /** How many of the row's cells take part in rewrapping. */
  readonly length: number;
  /** True if the row's text goes on in the next row. */
  readonly continues: boolean;
  /** The columns that some cells count for when the row is rewrapped, where that is not their width. */
  readonly costs?: ReadonlyMap<number, number> | undefined;
}

/** A screen with its scrollback, as a resize takes and returns it. The last rows are the screen. */
export interface Page {
  readonly rows: readonly PageRow[];
  readonly cursor: Place;
}

/** One resize of one screen. */
export interface Resizing {
  readonly from: Size;
  readonly to: Size;
  readonly isAlternate: boolean;
  /** True for the normal screen while the alternate one shows. */
  readonly isCovered: boolean;
  /** Returns an empty row of the new width. */
  blankRow(): PageRow;
}

/** The way in which one kind of terminal resizes its screens. */
export interface ResizeRules {
  /** True if a cursor that is saved while the alternate screen shows moves with its text. */
  readonly movesSavedCursor: boolean;
  /** Says what the terminal knows of a row. `next` is the row below it. */
  rowOf(line: BufferLine, next: BufferLine | undefined): PageRow;
  /** Returns the page at its new size, or undefined to leave it to xterm.js, which cuts the alternate screen. */
  resize(page: Page, resizing: Resizing): Page | undefined;
  /** Is told each row of the result, since the rules may keep their own notes on rows. */
  keep?(row: PageRow, next: BufferLine | undefined): void;
}

export const blankRows = (count: number, { blankRow }: Resizing): PageRow[] =>
  Array.from({ length: Math.max(0, count) }, blankRow);

/**
 * Gives a page its new height. A shorter screen first loses the rows below the cursor. A taller one takes at most
 * `available` rows back from the scrollback.
 */
export function changeHeight({ rows, cursor }: Page, resizing: Resizing, available: number): Page {
  const growth = resizing.to.rows - resizing.from.rows;
  if (growth < 0) return { rows: rows.slice(0, Math.max(cursor.row + 1, rows.length + growth)), cursor };
  return { rows: [...rows, ...blankRows(growth - available, resizing)], cursor };
}
