/**
 * - `print`: a run of text, or the part of one that falls on one row or in one read.
 * - `erase`: cells become blank.
 * - `shift`: cells move right by `count`, or left if it is negative.
 * - `scroll`: rows move up by `count`, or down if it is negative.
 * - `unwrap`: a row no longer continues the one above.
 * - `fill`: every cell is printed at once.
 * - `replace`: a switch of screens, or a resize.
 * - `wipe`: the scrollback goes.
 */
export type ChangeKind = 'print' | 'erase' | 'shift' | 'scroll' | 'unwrap' | 'fill' | 'replace' | 'wipe';

/** What the parser is about to do to the cells from `start` in row `top`, up to `end` in row `bottom`. */
export interface CellChange {
  readonly kind: ChangeKind;
  /** The sequence, or words that complete "erased by". */
  readonly cause: string;
  readonly top: number;
  readonly start: number;
  readonly bottom: number;
  readonly end: number;
  readonly count: number;
  /** The one signal that something is lost: there is text or colour in those cells. */
  readonly destroys: boolean;
  /** Part of the same run of text as the change before, so that the state between them depends on the reads. */
  readonly continues: boolean;
}

/** What a print did to the cursor's row: it filled the cells from `start` up to the cursor. */
export interface Printed {
  readonly start: number;
  /** By how many columns it pushed the rest of the row along. */
  readonly inserted: number;
}

/** Sequences that change no cell, but tell where a redraw begins and ends. */
export type Cue = 'beginUpdate' | 'endUpdate' | 'hideCursor' | 'showCursor' | 'changeInput';

/** `jump` names a row and a column, `column` names one or goes right, `up` counts rows, and `step` is any other move. */
export type CursorMove = 'jump' | 'column' | 'up' | 'step';

/** Follows the parser. A soft wrap's scroll comes between the `before` and the `after` of its print. */
export interface Observer {
  before?(change: CellChange): void;
  after?(change: CellChange, printed?: Printed): void;
  /** Comes before the sequence takes effect. */
  cue?(cue: Cue): void;
  /** Comes after the cursor has moved. */
  moved?(move: CursorMove, fromRow: number, fromCol: number): void;
}

export const SCROLLING = 'scrolling';
export const RESIZE = 'a resize';

/** Whether a change takes rows off the top of the screen, where they go to the scrollback if there is one. */
export function scrollsAway({ kind, top, count, cause }: CellChange): boolean {
  return kind === 'scroll' && top === 0 && count > 0 && !cause.endsWith('M');
}
