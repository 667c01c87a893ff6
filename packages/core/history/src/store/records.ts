import type { CellPacker, ChangeKind } from '#emulator';
import type { ColorsAndImages, CursorStyle, Modes } from '#screen';
import type { Journal } from './journal.js';

/** The first six change the grid. The rest are markers, at which a replay stops. */
export const Code = {
  /** Row, column, count, the three words of a style, and a glyph for each cell. */
  print: 1,
  /** Row, column, count, and one whole cell with its stamps. */
  fill: 2,
  /** Row, and whether it continues the one above. */
  wrapped: 3,
  /** Row, column, count, and whether to the right. */
  shift: 4,
  /** Top, bottom, count, and the `Direction`. */
  scroll: 5,
  /** Whether it is the alternate screen; and if both screens start afresh, columns and rows, or else two zeros. */
  screen: 6,
  /** A change begins. Its number among the history's steps. */
  step: 7,
  /** A run of text is about to scroll the screen. */
  softScroll: 8,
  /** The same in a region below the top, so that a row of that run may be lost. */
  softDiscard: 9,
  /** The state here is a frame. Flags, and the view. */
  frame: 10,
  /** An event is over. Flags, and the view. */
  eventEnd: 11,
} as const;

export const Direction = { down: 0, up: 1, away: 2 } as const;

export const Flag = {
  /** A frame in the middle of a redraw. */
  partial: 1,
  /** A frame at the end of a redraw. */
  complete: 2,
  /** The program itself marked that end; it was not inferred from the order of drawing. */
  declared: 4,
  /** A synchronized update is open. */
  hidden: 8,
  /** A run of text may carry on in the next event. */
  open: 16,
} as const;

/** The start of a change. */
export interface Step {
  readonly kind: ChangeKind | 'update';
  readonly cause: string;
  readonly destroys: boolean;
  /** Inside a synchronized update, so that the state before it was never shown. */
  readonly hidden: boolean;
}

/** What a screen has beside its cells and the cursor's position. */
export interface ScreenSettings extends ColorsAndImages {
  readonly cursorVisible: boolean;
  readonly cursorStyle: CursorStyle;
  readonly title: string;
  readonly modes: Modes;
}

/** A journal, and what its numbers stand for. */
export interface Store {
  readonly journal: Journal;
  readonly steps: readonly Step[];
  readonly chromes: readonly ScreenSettings[];
  readonly packer: CellPacker;
}
