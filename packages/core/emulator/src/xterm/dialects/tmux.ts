import type { CellChange, Printed } from '../../change.js';
import type { Profile } from '../../profiles.js';
import { type CharProperties, charPropertiesOf, EMOJI_PRESENTATION, widthOf } from '../../widths.js';
import type { ChangeHooks } from '../change-hooks.js';
import { type BufferLine, type Core, hasContent, intercept } from '../internals.js';
import { writtenLength } from '../lines.js';
import { blankRows, changeHeight, type Page, type PageRow, type Resizing } from '../resize/page.js';
import { rewrap } from '../resize/rewrap.js';
import {
  backspaceAcrossRows,
  type Dialect,
  hasWrapped,
  keepColumn,
  lineAt,
  moveLeftFromPendingWrap,
  rowsScrolledIn,
  wipeCoveredScrollback,
} from './dialect.js';

/** A narrow character in the last column does not wrap when U+FE0F makes it wide. The next one is printed over it. */
function keepEmojiOnItsRow(
  { _inputHandler: input, _bufferService: service }: Core,
  charProperties: CharProperties,
): void {
  const { print, _parser: parser } = input;
  input.print = (data, start, end) => {
    let from = start;
    for (let at = start; at < end; at++) {
      if (data[at] !== EMOJI_PRESENTATION) continue;
      print(data, from, at);
      from = at;
      const widens =
        widthOf(charProperties(EMOJI_PRESENTATION, parser.precedingJoinState)) > widthOf(parser.precedingJoinState);
      if (!widens || service.buffer.x < service.cols) continue;
      // With no state from the character before, it is joined as a plain mark, which takes no column.
      parser.precedingJoinState = 0;
      print(data, at, ++from);
      parser.precedingJoinState = 0;
      service.buffer.x = service.cols - 1;
    }
    print(data, from, end);
  };
}

/**
 * tmux 3.6, or 3.3 if the profile counts code points. It rewraps with the bottom row fixed, so narrowing pushes text off
 * the top even if rows are empty.
 */
export class Tmux implements Dialect {
  readonly movesSavedCursor = true;
  readonly #core: Core;
  readonly #isOld: boolean;
  readonly #continuing = new WeakSet<BufferLine>();
  /** How long each row has been. Only erasing the whole row makes it shorter again. */
  readonly #longest = new WeakMap<BufferLine, number>();
  /** The width of each tab in a row, by its first column. tmux stores a tab as one very wide character. */
  readonly #tabs = new WeakMap<BufferLine, Map<number, number>>();
  /** How many rows of the scrollback a taller window may take back. Those from before a clear stay where they are. */
  #returnable = 0;
  #printedLine: BufferLine | undefined;

  constructor(core: Core, hooks: ChangeHooks, profile: Profile) {
    this.#isOld = profile.widths === 'codepoints';
    this.#core = core;
    keepColumn(core, [
      'lineFeed',
      'index',
      'reverseIndex',
      'insertLines',
      'deleteLines',
      'eraseInLine',
      'eraseInDisplay',
    ]);
    moveLeftFromPendingWrap(core);
    wipeCoveredScrollback(core, hooks);
    intercept(core, 'restoreCursor', (original, list) => {
      original(list);
      core._inputHandler._restrictCursor();
      return true;
    });
    if (!this.#isOld) this.#noteTabs();
    if (!this.#isOld) keepEmojiOnItsRow(core, charPropertiesOf(profile));
    backspaceAcrossRows(core, (above) => this.#continuing.has(above));
    for (const method of ['insertChars', 'deleteChars', 'eraseChars'] as const) {
      intercept(core, method, (original, list) => {
        const { buffer, cols } = core._bufferService;
        return buffer.x === cols || original(list);
      });
    }
  }

  rowsToSave(): number {
    let count = this.#core._bufferService.rows;
    while (count > 0 && this.#lengthOf(lineAt(this.#core, count - 1)) === 0) count--;
    return count;
  }

  before({ kind, cause, top, bottom, start, end, count }: CellChange): void {
    const core = this.#core;
    const { cols } = core._bufferService;
    if (kind === 'print') this.#printedLine = lineAt(core, top);
    if (kind === 'replace' && cause.endsWith('h')) this.#endLineAbove(0);
    if (kind === 'shift')
      this.#longest.set(lineAt(core, top), Math.max(this.#lengthOf(lineAt(core, top)), cols + Math.min(0, count)));
    for (let y = top; kind === 'erase' && y <= bottom; y++) {
      const line = lineAt(core, y);
      if ((y > top || start === 0) && (y < bottom || end >= cols)) {
        this.#forget(line);
        this.#endLineAbove(y);
      } else this.#longest.set(line, this.#lengthOf(line));
    }
  }

  after(change: CellChange, printed?: Printed): void {
    const core = this.#core;
    const { buffer, buffers } = core._bufferService;
    if (hasWrapped(change, printed, core)) this.#continuing.add(this.#printedLine as BufferLine);
    for (const line of rowsScrolledIn(change, core)) this.#forget(line);
    if (change.kind === 'wipe' || (change.away && change.cause.endsWith('J'))) this.#returnable = 0;
    else if (change.away && buffer === buffers.normal) this.#returnable += change.count;
    else if (change.kind === 'scroll') {
      this.#endLineAbove(change.top);
      // Scrolling down also ends the line of one row that it moves.
      if (change.count < 0 && change.top - 2 * change.count <= change.bottom + 1)
        this.#endLineAbove(change.top - 2 * change.count);
    }
  }

  rowOf(line: BufferLine, next: BufferLine | undefined): PageRow {
    const hasSequel = next !== undefined && (this.#lengthOf(next) > 0 || this.#continuing.has(next));
    const tabs = [...(this.#tabs.get(line) ?? [])].filter(([col, width]) => !hasContent(line, col, col + width));
    const costs = tabs.length > 0 ? new Map(tabs) : undefined;
    return { line, length: this.#lengthOf(line), continues: hasSequel && this.#continuing.has(line), costs };
  }

  keep({ line, length, continues, costs }: PageRow): void {
    this.#tabs.set(line, new Map(costs));
    this.#longest.set(line, length);
    if (continues) this.#continuing.add(line);
    else this.#continuing.delete(line);
  }

  resize(page: Page, resizing: Resizing): Page | undefined {
    const { from, to, isAlternate } = resizing;
    if (isAlternate) return undefined;
    const scrollback = page.rows.length - from.rows;
    const sized = changeHeight(page, resizing, Math.min(this.#returnable, scrollback));
    this.#returnable = Math.min(this.#returnable, scrollback) + sized.rows.length - to.rows - scrollback;
    const { rows, cursor } = from.cols === to.cols ? sized : this.#rewrap(sized, resizing);
    this.#returnable = Math.min(this.#returnable, Math.max(0, rows.length - to.rows));
    return { rows: [...rows, ...blankRows(to.rows - rows.length, resizing)], cursor };
  }

  #noteTabs(): void {
    const core = this.#core;
    intercept(core, 'tab', (original, list) => {
      const { buffer } = core._bufferService;
      const { x } = buffer;
      original(list);
      const line = lineAt(core, buffer.y);
      if (buffer.x <= x || hasContent(line, x, buffer.x)) return true;
      this.#tabs.set(line, (this.#tabs.get(line) ?? new Map()).set(x, buffer.x - x));
      this.#longest.set(line, Math.max(this.#lengthOf(line), buffer.x));
      return true;
    });
  }

  #rewrap({ rows, cursor }: Page, resizing: Resizing): Page {
    // A cursor that is past the text of its row goes to the end of the whole line.
    const isPastText = cursor.col >= (rows[cursor.row] as PageRow).length;
    const page = { rows, cursor: isPastText ? { row: cursor.row, col: Infinity } : cursor };
    return rewrap(page, resizing, {
      wide: this.#isOld ? 'moves' : 'tripled',
      pastEnd: (end) => end,
      // tmux corrects its count only for the lines that lie within that many rows of the top.
      onLine: (before, after) => {
        const growth = after.count - before.count;
        if (growth > 0 && before.start <= this.#returnable) this.#returnable += growth;
        if (growth < 0 && after.start < this.#returnable)
          this.#returnable = Math.max(after.start, this.#returnable + growth);
      },
    });
  }

  #lengthOf(line: BufferLine): number {
    return Math.min(line.length, Math.max(this.#longest.get(line) ?? 0, writtenLength(line)));
  }

  #forget(line: BufferLine): void {
    this.#longest.delete(line);
    this.#tabs.delete(line);
    this.#continuing.delete(line);
  }

  #endLineAbove(y: number): void {
    if (this.#core._bufferService.buffer.ybase + y > 0) this.#continuing.delete(lineAt(this.#core, y - 1));
  }
}
