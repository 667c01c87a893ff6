import type { CursorStyle, Row } from '#screen';
import type { CellPacker } from './xterm/packed-cells.js';

/**
 * Access to an emulator's cells, for observers of its changes. With `covered`, a method reads the normal screen even
 * while the alternate screen is active.
 */
export interface Cells {
  readonly packer: CellPacker;
  readonly cols: number;
  readonly rows: number;
  /**
   * The cursor's position. `x` equals `cols` while a wrap is pending, that is, after a character has filled the row.
   */
  readonly position: { readonly x: number; readonly y: number };
  readonly cursorVisible: boolean;
  readonly cursorStyle: CursorStyle;
  readonly alternate: boolean;
  readonly synchronized: boolean;
  /**
   * True if the last thing parsed was printable text, so that the next chunk of output may continue the same run of
   * text.
   */
  readonly isInTextRun: boolean;
  readonly scrollbackLength: number;
  /** Returns row `y`. Negative rows are in the scrollback. */
  row(y: number): Row;
  /** Returns the rows of the normal screen, scrollback first, even while the alternate screen is active. */
  normalRows(): Row[];
  isWrapped(y: number, covered?: boolean): boolean;
  /** True if any cell of row `y`, from column `start` up to `end`, has a character or a style. */
  hasContent(y: number, start: number, end: number): boolean;
  /** Returns the column at which the trailing empty, unstyled cells begin, looking from `start` up to `end`. */
  emptyFrom(y: number, start: number, end: number, covered?: boolean): number;
  pack(y: number, start: number, end: number, into: Uint32Array, covered?: boolean): void;
}
