import type { CursorStyle, Row } from '#screen';
import type { CellPacker } from './xterm/packed-cells.js';

/** An emulator's cells, for those who follow its changes. `covered` reads the normal screen even under the alternate. */
export interface Cells {
  readonly packer: CellPacker;
  readonly cols: number;
  readonly rows: number;
  /** The cursor. `x` is `cols` while a wrap is pending. */
  readonly position: { readonly x: number; readonly y: number };
  readonly cursorVisible: boolean;
  readonly cursorStyle: CursorStyle;
  readonly alternate: boolean;
  readonly synchronized: boolean;
  /** Whether the last thing parsed was text, which the next read may carry on. */
  readonly runIsOpen: boolean;
  readonly scrollbackLength: number;
  /** Negative rows are in the scrollback. */
  row(y: number): Row;
  /** The scrollback and screen that the alternate screen covers, if it is on. */
  normalRows(): Row[];
  isWrapped(y: number, covered?: boolean): boolean;
  /** Whether any cell from `start` up to `end` has a character or a style. */
  hasContent(y: number, start: number, end: number): boolean;
  /** Where the cells that are empty and have no style start, at the end of these columns. */
  emptyFrom(y: number, start: number, end: number, covered?: boolean): number;
  pack(y: number, start: number, end: number, into: Uint32Array, covered?: boolean): void;
}
