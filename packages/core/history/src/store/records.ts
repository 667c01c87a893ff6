import type { CellPacker, ChangeKind } from '#emulator';
import type { ColorsAndImages, CursorStyle, Modes } from '#screen';
import type { Journal } from './journal.js';

/** The types of record in the journal. Those before `step` change the grid. The rest are markers, at which a replay stops. */
export const RecordType = {
  /** Prints text. Its numbers are the row, the column, the count, three words of style, and a glyph for each cell. */
  print: 1,
  /** Repeats a cell. Its numbers are the row, the column, the count, and one whole cell with its stamps. */
  fill: 2,
  /** Sets a soft wrap. Its numbers are the row, and 1 if that row continues the one above. */
  wrapped: 3,
  /** Moves cells along a row. Its numbers are the row, the start, the end, the count, and 1 for a move to the right. */
  shift: 4,
  /** Scrolls rows. Its numbers are the top row, the bottom row, the count and the `Direction`. */
  scroll: 5,
  /**
   * Switches screens. Its numbers are 1 for the alternate screen, and then the columns and the rows if both screens
   * start blank at a new size, or else two zeros.
   */
  screen: 6,
  /** Moves a rectangle's cells. Its numbers are the top, the bottom, the start, the end, the count, and 1 for up. */
  slide: 7,
  /** The same as `print`, without the last two words of style, which are 0. */
  printForeground: 8,
  /** Marks the start of a change. Its number is an index into `JournalData.steps`. */
  step: 9,
  /** Marks the start of a change that has the same index as the one before. */
  sameStep: 10,
  /** Marks that a run of text is about to scroll the screen by wrapping. */
  wrapScroll: 11,
  /** Marks that a run of text is about to scroll a region below the top, which discards the region's first row. */
  wrapDiscard: 12,
  /**
   * Marks a frame. Its numbers are the flags and the cursor's x and y. With `Flag.detailed`, the settings' index and the
   * offset in the event follow.
   */
  frame: 13,
  /** Marks the end of an event. It has the same numbers as `frame`. */
  eventEnd: 14,
} as const;

/** Which way rows scroll. `away` is up and off the top of the screen, where the scrollback is. */
export const Direction = { down: 0, up: 1, away: 2 } as const;

/** The bits in the flags of a `frame` or `eventEnd` record. */
export const Flag = {
  /** The frame is in the middle of a redraw. */
  partial: 1,
  /** The frame is at the end of a redraw. */
  complete: 2,
  /** The program itself marked the end of the redraw, which was not just inferred from the order of drawing. */
  declared: 4,
  /** A synchronized update is open, so a user does not see this state. */
  hidden: 8,
  /** The event ended within a run of text, which the next event may continue. */
  open: 16,
  /** The record has a new index of settings, or an offset other than 0. */
  detailed: 32,
} as const;

/** Describes one change to the cells, such as a print or an erasure, without saying where it happened. */
export interface Step {
  readonly kind: ChangeKind | 'update';
  /** The escape sequence, or words that complete "erased by" in a message. */
  readonly cause: string;
  /** True if the changed cells held text or colour. */
  readonly destroys: boolean;
  /** True if the change is inside a synchronized update, so that the state before it was never shown. */
  readonly hidden: boolean;
}

/** The state of a screen apart from its cells and the cursor's position. */
export interface ScreenSettings extends ColorsAndImages {
  readonly cursorVisible: boolean;
  readonly cursorStyle: CursorStyle;
  readonly title: string;
  readonly modes: Modes;
}

/** A journal, with the tables that the indexes in its records refer to. */
export interface JournalData {
  readonly journal: Journal;
  readonly steps: readonly Step[];
  readonly settings: readonly ScreenSettings[];
  readonly packer: CellPacker;
}
