/**
 * The ways in which output can change cells.
 *
 * - `print`: a run of text is printed, or the part of a run that falls on one row or in one chunk of output.
 * - `erase`: cells become blank.
 * - `shift`: in each row, the cells from `start` up to `end` move right by `count`, or left if `count` is negative.
 * - `slide`: the cells from `start` up to `end`, between side margins, move up by `count` rows, or down.
 * - `scroll`: rows move up by `count`, or down if `count` is negative.
 * - `unwrap`: a row stops being the soft-wrapped continuation of the row above.
 * - `fill`: every cell is printed at once, by the screen alignment test (`ESC#8`).
 * - `replace`: the terminal switches between the normal and alternate screens, or is resized.
 * - `wipe`: the scrollback is cleared.
 */
export type ChangeKind = 'print' | 'erase' | 'shift' | 'slide' | 'scroll' | 'unwrap' | 'fill' | 'replace' | 'wipe';

/** A change that the parser is about to make, from column `start` of row `top` up to column `end` of row `bottom`. */
export interface CellChange {
  readonly kind: ChangeKind;
  /** The escape sequence that makes the change, or a phrase that can follow "erased by" in a message. */
  readonly cause: string;
  readonly top: number;
  readonly start: number;
  readonly bottom: number;
  readonly end: number;
  readonly count: number;
  /** True if the affected cells hold text or colour. Observers use this flag alone to decide that content is lost. */
  readonly destroys: boolean;
  /**
   * True if this change belongs to the same run of text as the previous one. Whether the screen between the two is ever
   * seen depends on how the output was split into chunks.
   */
  readonly continues: boolean;
  /** True if the rows of a scroll leave by the top of the screen, and so go to the scrollback if there is one. */
  readonly away: boolean;
}

/** What a print did to the cursor's row: it filled the cells from `start` up to the cursor. */
export interface Printed {
  readonly start: number;
  /** The number of columns by which insert mode pushed the rest of the row to the right. */
  readonly inserted: number;
}

/** An escape sequence that changes no cell, but hints at where a redraw begins or ends. */
export type Cue = 'beginUpdate' | 'endUpdate' | 'hideCursor' | 'showCursor' | 'changeInput';

/**
 * The kind of a cursor move. `jump` sets the row and the column, `column` sets the column or moves right, `up` moves up
 * by a number of rows, and `step` is any other move.
 */
export type CursorMove = 'jump' | 'column' | 'up' | 'step';

/**
 * Callbacks that follow what the parser does. When a print wraps and scrolls the screen, the scroll is reported between
 * the print's `before` and `after`.
 */
export interface Observer {
  before?(change: CellChange): void;
  after?(change: CellChange, printed?: Printed): void;
  /** Called before the sequence takes effect. */
  cue?(cue: Cue): void;
  /** Called after the cursor has moved, with its previous position. */
  moved?(move: CursorMove, fromRow: number, fromCol: number): void;
}

/** What the hooks in xterm.js report to. */
export interface ChangeListener extends Required<Omit<Observer, 'moved'>> {
  /** False while nothing needs the details of each print. Plain ASCII is then reported to `printedQuickly` alone. */
  needsPrints: boolean;
  printedQuickly(row: number, destroys: boolean): void;
}

export const SCROLLING = 'scrolling';
export const RESIZE = 'a resize';
