import type { CellChange, Printed } from '../../change.js';
import type { ChangeHooks } from '../change-hooks.js';
import { type BufferLine, bufferLine, type Core } from '../internals.js';
import { copyCells, writtenLength } from '../lines.js';
import { blankRows, type Page, type PageRow, type Place, type Resizing } from '../resize/page.js';
import { linesOf, type RewrapOptions, rewrap } from '../resize/rewrap.js';
import {
  type Dialect,
  eraseLastCellWhileWrapIsPending,
  hasWrapped,
  keepColumn,
  lineAt,
  rowsScrolledIn,
  wipeCoveredScrollback,
} from './dialect.js';

/** The part of a resized screen that is filled so far, from the bottom up. */
interface Filled {
  rows: PageRow[];
  cursor: Place | undefined;
}

/**
 * libvterm 0.3, as Neovim uses it. It rewraps only the screen. Of a line that no longer fits, the first row goes to the
 * scrollback and the others are lost. Rows that come back from the scrollback are cut.
 */
export class Libvterm implements Dialect {
  readonly movesSavedCursor = false;
  readonly #core: Core;
  /** The rows that continue the row above. */
  readonly #continuations = new WeakSet<BufferLine>();

  constructor(core: Core, hooks: ChangeHooks) {
    this.#core = core;
    keepColumn(core, ['insertLines', 'deleteLines', 'eraseChars']);
    eraseLastCellWhileWrapIsPending(core);
    wipeCoveredScrollback(core, hooks);
  }

  before(): void {}

  after(change: CellChange, printed?: Printed): void {
    const core = this.#core;
    const { buffer, cols } = core._bufferService;
    if (hasWrapped(change, printed, core)) this.#continuations.add(lineAt(core, buffer.y));
    for (const line of rowsScrolledIn(change, core)) this.#continuations.delete(line);
    for (let y = change.top; change.kind === 'erase' && y <= change.bottom; y++) {
      const next = bufferLine(buffer, y + 1);
      if (next && (y < change.bottom || change.end >= cols)) this.#continuations.delete(next);
    }
  }

  rowOf(line: BufferLine, next: BufferLine | undefined): PageRow {
    const continues = next !== undefined && this.#continuations.has(next);
    return { line, length: continues ? line.length : writtenLength(line), continues };
  }

  keep({ continues }: PageRow, next: BufferLine | undefined): void {
    if (next && continues) this.#continuations.add(next);
    else if (next) this.#continuations.delete(next);
  }

  resize({ rows, cursor }: Page, resizing: Resizing): Page {
    const { from, to, isAlternate, isCovered } = resizing;
    const top = rows.length - from.rows;
    const pending = Number(cursor.col >= from.cols);
    const col = cursor.col - pending;
    const { filled, left } = this.#fill({ rows: rows.slice(top), cursor: { row: cursor.row - top, col } }, resizing);
    const above = rows.slice(0, isAlternate ? 0 : top + left).map((row, index) => {
      // libvterm takes the rows that leave from the screen that shows, even if that is the alternate one.
      const line = isCovered && index >= top ? lineAt(this.#core, index - top).clone() : row.line;
      return { line, length: row.length, continues: false };
    });
    const returning = above.splice(Math.max(0, above.length - (to.rows - filled.rows.length))).map(({ line }) => {
      const row = resizing.blankRow();
      copyCells(line, 0, row.line, 0, Math.min(line.length, from.cols, to.cols));
      return row;
    });
    const screen = [...returning, ...filled.rows];
    const place = filled.cursor ?? { row: -returning.length, col: Math.min(col, to.cols - 1) };
    return {
      rows: [...above, ...screen, ...blankRows(to.rows - screen.length, resizing)],
      cursor: { row: above.length + returning.length + place.row, col: place.col + pending },
    };
  }

  /** Rewraps the screen's lines from the bottom up, for as long as they fit. `left` counts the old rows that remain. */
  #fill(screen: Page, resizing: Resizing): { filled: Filled; left: number } {
    const { cols, rows: height } = resizing.to;
    const options: RewrapOptions = { wide: 'cut', pastEnd: (end, beyond) => Math.min(end + beyond, cols - 1) };
    const filled: Filled = { rows: [], cursor: undefined };
    let left = screen.rows.length;
    let emptyAtBottom = 0;
    for (const line of linesOf(screen.rows).reverse()) {
      const row = screen.cursor.row - (left - line.length);
      const wrapped = rewrap({ rows: line, cursor: { row, col: screen.cursor.col } }, resizing, options);
      if (emptyAtBottom === filled.rows.length && line.every(({ length }) => length === 0)) emptyAtBottom++;
      const rows = [...wrapped.rows, ...filled.rows];
      const below = filled.cursor && { ...filled.cursor, row: filled.cursor.row + wrapped.rows.length };
      const surplus = Math.max(0, rows.length - height);
      const dropped = below && below.row >= height && !resizing.isCovered ? 0 : Math.min(surplus, emptyAtBottom);
      emptyAtBottom -= dropped;
      if (dropped < surplus) {
        filled.rows.length -= dropped;
        left -= line.length - 1;
        break;
      }
      filled.rows = rows.slice(0, rows.length - dropped);
      filled.cursor = row >= 0 && row < line.length ? wrapped.cursor : below;
      // libvterm takes a cursor just below a full row for one at the end of that row.
      if (row === line.length && line.at(-1)?.length === resizing.from.cols) {
        const end = wrapped.rows.at(-1)?.length ?? 0;
        filled.cursor = { row: wrapped.rows.length - 1, col: options.pastEnd(end, screen.cursor.col) };
      }
      left -= line.length;
    }
    return { filled, left };
  }
}
