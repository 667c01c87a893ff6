import type { CellChange, Printed } from '../../change.js';
import { type BufferLine, type Core, hasContent, intercept } from '../internals.js';
import { widthAt } from '../lines.js';
import { blankRows, type Page, type PageRow, type Resizing } from '../resize/page.js';
import { rewrap } from '../resize/rewrap.js';
import {
  backspaceAcrossRows,
  type Dialect,
  eraseLastCellWhileWrapIsPending,
  hasWrapped,
  keepColumn,
  lineAt,
  moveLeftFromPendingWrap,
  rowsScrolledIn,
} from './dialect.js';

/** Returns a row's length without the spaces at its end. */
function visibleLength(line: BufferLine): number {
  let length = line.length;
  while (length > 0 && !hasContent(line, length - 1, length)) length--;
  return length < line.length && widthAt(line, length) === 0 ? length + 1 : length;
}

/**
 * GNU screen 4.9, with `altscreen on`. It resizes with the bottom row fixed, so a taller window gets empty rows at the
 * top. No erasure ends a wrapped line, and `ESC[3J` acts as `ESC[J` and leaves the scrollback.
 */
export class GnuScreen implements Dialect {
  readonly movesSavedCursor = true;
  readonly #core: Core;
  readonly #continuing = new WeakSet<BufferLine>();
  #printedLine: BufferLine | undefined;

  constructor(core: Core) {
    const { _inputHandler: input, _bufferService: service } = core;
    this.#core = core;
    keepColumn(core, ['lineFeed', 'index', 'reverseIndex', 'insertLines', 'deleteLines', 'cursorUp', 'cursorDown']);
    eraseLastCellWhileWrapIsPending(core);
    keepColumn(core, ['eraseChars', 'insertChars', 'deleteChars']);
    moveLeftFromPendingWrap(core);
    backspaceAcrossRows(core, () => core.coreService.decPrivateModes.wraparound);
    for (const method of ['cursorForward', 'tab'] as const) {
      intercept(core, method, (original, list) => {
        if (service.buffer.x === service.cols) input.nextLine(list);
        return original(list);
      });
    }
    intercept(core, 'eraseInDisplay', (original, list, protect) =>
      list.params[0] === 3 ? input.eraseInDisplay({ params: [0], length: 1 }) : original(list, protect),
    );
  }

  rowsToSave(): number {
    return this.#core._bufferService.rows;
  }

  before({ kind, top }: CellChange): void {
    if (kind === 'print') this.#printedLine = lineAt(this.#core, top);
  }

  after(change: CellChange, printed?: Printed): void {
    if (hasWrapped(change, printed, this.#core)) this.#continuing.add(this.#printedLine as BufferLine);
    for (const line of rowsScrolledIn(change, this.#core)) this.#continuing.delete(line);
    const isClear = change.kind === 'erase' && change.top + change.start === 0 && /\[2?J$/.test(change.cause);
    for (let y = 0; isClear && y <= change.bottom; y++) this.#continuing.delete(lineAt(this.#core, y));
  }

  rowOf(line: BufferLine, next: BufferLine | undefined): PageRow {
    const continues = next !== undefined && this.#continuing.has(line);
    return { line, length: continues ? line.length : Math.max(1, visibleLength(line)), continues };
  }

  keep({ line, continues }: PageRow): void {
    if (continues) this.#continuing.add(line);
    else this.#continuing.delete(line);
  }

  resize(before: Page, resizing: Resizing): Page {
    const { from, to, isCovered } = resizing;
    // The saved cursor is first brought within the new size, and only then follows its text.
    const lastRow = before.rows.length - from.rows + to.rows - 1;
    const within = { row: Math.min(before.cursor.row, lastRow), col: Math.min(before.cursor.col, to.cols) };
    const page = isCovered ? { rows: before.rows, cursor: within } : before;
    const { rows, cursor } = from.cols === to.cols ? page : this.#rewrap(page, resizing);
    // Rows are dropped from the bottom if the start of the cursor's line would leave the screen.
    let start = cursor.row;
    while (rows[start - 1]?.continues) start--;
    const kept = rows.slice(0, Math.max(start + to.rows, cursor.row + 1));
    // screen then loses track of one wrap in that line: the one that lies as many rows above the line's end.
    const end = rows.findIndex(({ continues }, index) => index >= cursor.row && !continues);
    const unwrapped = end - (rows.length - kept.length);
    if (from.cols !== to.cols && unwrapped >= start && unwrapped < cursor.row)
      kept[unwrapped] = { ...(kept[unwrapped] as PageRow), continues: false };
    const padding = blankRows(to.rows - kept.length, resizing);
    return { rows: [...padding, ...kept], cursor: { row: cursor.row + padding.length, col: cursor.col } };
  }

  #rewrap({ rows, cursor }: Page, resizing: Resizing): Page {
    const pending = Number(cursor.col >= resizing.from.cols);
    const col = cursor.col - pending;
    const row = rows[cursor.row] as PageRow;
    // The cursor's own cell counts as text.
    const longer = rows.with(cursor.row, { ...row, length: Math.max(row.length, col + 1) });
    const page = rewrap({ rows: longer, cursor: { row: cursor.row, col } }, resizing, {
      wide: 'cut',
      pastEnd: (end) => end,
    });
    return { rows: page.rows, cursor: { row: page.cursor.row, col: page.cursor.col + pending } };
  }
}
