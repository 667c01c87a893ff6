// Inserting, deleting and scrolling between the side margins. Only a rectangle of cells moves, and the rows stay.
import { SCROLLING } from '../../change.js';
import type { ChangeHooks } from '../change-hooks.js';
import { type BufferLine, bufferLine, intercept, type SequenceMethod } from '../internals.js';
import { blankWideAcross, copyCells } from '../lines.js';
import type { Columns, MarginState } from './margins.js';

export class Sliding {
  readonly #state: MarginState;
  readonly #hooks: ChangeHooks;

  constructor(state: MarginState, hooks: ChangeHooks) {
    this.#state = state;
    this.#hooks = hooks;
    this.#takeOverRows();
    this.#takeOverColumns();
    this.#takeOverLineFeeds();
  }

  /** Moves the cursor down, or scrolls if it is at the bottom margin. */
  index(columns: Columns): void {
    const { buffer, rows } = this.#state.core._bufferService;
    if (buffer.y !== buffer.scrollBottom) buffer.y = Math.min(buffer.y + 1, rows - 1);
    else if (this.#isBetween(columns)) this.#slideUp(SCROLLING, buffer.scrollTop, 1, columns);
  }

  /** Moves the cells from column `start` to the right margin sideways. A positive count moves them to the right. */
  shift(
    cause: string,
    [top, bottom]: readonly [number, number],
    start: number,
    count: number,
    { right }: Columns,
  ): void {
    const end = right + 1;
    const distance = Math.min(Math.abs(count), end - start);
    const [from, to, freed] = count > 0 ? [start, start + distance, start] : [start + distance, start, end - distance];
    this.#hooks.report({ kind: 'shift', cause, count }, [top, start, bottom, end], () => {
      for (let y = top; y <= bottom; y++) {
        const line = this.#line(y);
        for (const edge of [start, end, count > 0 ? end - distance : from]) blankWideAcross(line, edge);
        copyCells(line, from, line, to, end - start - distance);
        copyCells(this.#blankLine(), 0, line, freed, distance);
      }
    });
  }

  /** Moves the cells between the margins up, from row `top` to the bottom margin. A negative count moves them down. */
  #slideUp(cause: string, top: number, wanted: number, { left, right }: Columns): void {
    const bottom = this.#state.core._bufferService.buffer.scrollBottom;
    const count = Math.sign(wanted) * Math.min(Math.abs(wanted), bottom - top + 1);
    this.#hooks.report({ kind: 'slide', cause, count }, [top, left, bottom, right + 1], () => {
      const rows = Array.from({ length: bottom - top + 1 }, (_, index) => top + index);
      for (const y of rows) for (const edge of [left, right + 1]) blankWideAcross(this.#line(y), edge);
      for (const y of count > 0 ? rows : rows.reverse()) {
        const source = y + count < top || y + count > bottom ? this.#blankLine() : this.#line(y + count);
        copyCells(source, left, this.#line(y), left, right + 1 - left);
      }
    });
  }

  #takeOverRows(): void {
    const service = this.#state.core._bufferService;
    for (const [method, final, sign] of [
      ['scrollUp', 'S', 1],
      ['scrollDown', 'T', -1],
    ] as const) {
      this.#takeOver(method, final, (cause, count, columns) =>
        this.#slideUp(cause, service.buffer.scrollTop, sign * count, columns),
      );
    }
    for (const [method, final, sign] of [
      ['deleteLines', 'M', 1],
      ['insertLines', 'L', -1],
    ] as const) {
      this.#takeOver(method, final, (cause, count, columns) => {
        if (!this.#isInside(columns)) return;
        this.#slideUp(cause, service.buffer.y, sign * count, columns);
        service.buffer.x = columns.left;
        this.#state.isWrapPending = false;
      });
    }
  }

  #takeOverColumns(): void {
    const service = this.#state.core._bufferService;
    for (const [method, final, sign] of [
      ['insertChars', '@', 1],
      ['deleteChars', 'P', -1],
    ] as const) {
      this.#takeOver(method, final, (cause, count, columns) => {
        if (!this.#isBetween(columns)) return;
        this.#endPendingWrap();
        const { x, y } = service.buffer;
        this.shift(cause, [y, y], x, sign * count, columns);
      });
    }
    for (const [method, final, sign] of [
      ['scrollRight', ' A', 1],
      ['scrollLeft', ' @', -1],
      ['insertColumns', "'}", 1],
      ['deleteColumns', "'~", -1],
    ] as const) {
      this.#takeOver(method, final, (cause, count, columns) => {
        if (!this.#isInside(columns)) return;
        const { x, scrollTop, scrollBottom } = service.buffer;
        const start = method.endsWith('Columns') ? Math.min(x, columns.right) : columns.left;
        this.shift(cause, [scrollTop, scrollBottom], start, sign * count, columns);
      });
    }
  }

  #takeOverLineFeeds(): void {
    const { _bufferService: service, _inputHandler: input } = this.#state.core;
    for (const method of ['lineFeed', 'index', 'nextLine'] as const) {
      this.#takeOver(method, '', (_cause, _count, columns) => {
        this.#endPendingWrap();
        this.index(columns);
        if (method === 'nextLine') input.carriageReturn({ params: [], length: 0 });
      });
    }
    this.#takeOver('reverseIndex', '', (_cause, _count, columns) => {
      const { buffer } = service;
      this.#endPendingWrap();
      if (buffer.y !== buffer.scrollTop) buffer.y = Math.max(0, buffer.y - 1);
      else if (this.#isBetween(columns)) this.#slideUp('ESC M', buffer.scrollTop, -1, columns);
    });
  }

  /** Handles a sequence while there are side margins, and leaves it to xterm.js at other times. */
  #takeOver(
    method: SequenceMethod,
    final: string,
    handle: (cause: string, count: number, columns: Columns) => void,
  ): void {
    intercept(this.#state.core, method, (original, list) => {
      const { columns } = this.#state;
      if (!columns) return original(list);
      // xterm.js passes no parameters for a control character.
      const count = list?.params[0];
      handle(`ESC[${count || ''}${final}`, count || 1, columns);
      return true;
    });
  }

  #endPendingWrap(): void {
    this.#state.isWrapPending = false;
    this.#state.core._inputHandler._restrictCursor();
  }

  #isBetween({ left, right }: Columns): boolean {
    const { buffer, cols } = this.#state.core._bufferService;
    return buffer.x >= left && Math.min(buffer.x, cols - 1) <= right;
  }

  #isInside(columns: Columns): boolean {
    const { y, scrollTop, scrollBottom } = this.#state.core._bufferService.buffer;
    return y >= scrollTop && y <= scrollBottom && this.#isBetween(columns);
  }

  #line(y: number): BufferLine {
    return bufferLine(this.#state.core._bufferService.buffer, y) as BufferLine;
  }

  #blankLine(): BufferLine {
    const { _bufferService: service, _inputHandler: input } = this.#state.core;
    return service.buffer.getBlankLine(input._eraseAttrData());
  }
}
