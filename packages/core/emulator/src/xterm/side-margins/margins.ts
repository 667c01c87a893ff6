import type { Core } from '../internals.js';

/** The first and last columns that text and scrolling keep to. */
export interface Columns {
  readonly left: number;
  readonly right: number;
}

/** The state that the rules for side margins share. */
export interface MarginState {
  readonly core: Core;
  /** Undefined while the whole width is in use. */
  columns: Columns | undefined;
  /** True if a character has filled the column of the right margin, so that the next one wraps. */
  isWrapPending: boolean;
  /** True while insert mode is switched off for xterm.js, which would push cells past the margin. */
  isInserting: boolean;
}
