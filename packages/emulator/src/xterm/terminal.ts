import xterm, { type IFunctionIdentifier, type Terminal } from '@xterm/headless';
import type { CursorStyle, Row, Style } from '#screen';
import { widthProvider } from '../widths.js';
import { CellReader } from './cells.js';
import {
  type BufferLine,
  bufferLine,
  type Core,
  coreOf,
  HAS_CONTENT,
  HAS_EXTENDED,
  type ScreenBuffer,
  WIDTH_SHIFT,
} from './internals.js';
import { LinkTable } from './link-table.js';
import { applyPatches, resizeWhole } from './patches.js';

/** Prints ASCII that needs none of xterm.js's care for wraps, wide characters and modes, and is faster for it. */
function printPlainly(core: Core, data: Uint32Array, start: number, end: number): boolean {
  const { buffer, cols } = core._bufferService;
  const { fg, bg } = core._inputHandler._curAttrData;
  const next = buffer.x + end - start;
  const cells = buffer.lines.get(buffer.ybase + buffer.y)?._data;
  if (!cells || next >= cols || bg & HAS_EXTENDED) return false;
  if (core._charsetService.charset || core.coreService.modes.insertMode) return false;
  const before = buffer.x > 0 ? (cells[buffer.x * 3 - 3] as number) : 0;
  if (before >> WIDTH_SHIFT === 2 || (cells[next * 3] as number) >> WIDTH_SHIFT === 0) return false;
  for (let at = start; at < end; at++) if ((data[at] as number) > 0x7e) return false;
  for (let at = start, index = buffer.x * 3; at < end; at++, index += 3) {
    cells[index] = (data[at] as number) | (1 << WIDTH_SHIFT);
    cells[index + 1] = fg;
    cells[index + 2] = bg;
  }
  buffer.x = next;
  core._inputHandler._parser.precedingJoinState = widthProvider.charProperties(data[end - 1] as number, 0);
  return true;
}

interface PrintHooks {
  before(): void;
  after(): void;
}

/** xterm.js, made synchronous, with its cells read as rows. */
export class Xterm {
  readonly terminal: Terminal;
  /** Counts the stretches of text printed. */
  prints = 0;
  readonly #core: Core;
  readonly #cells: CellReader;
  #printHooks: PrintHooks | undefined;

  constructor(cols: number, rows: number, scrollback: number) {
    this.terminal = new xterm.Terminal({
      cols,
      rows,
      scrollback,
      allowProposedApi: true,
      logLevel: 'off',
      windowOptions: {
        getWinSizePixels: true,
        getCellSizePixels: true,
        getWinSizeChars: true,
        getScreenSizeChars: true,
        pushTitle: true,
        popTitle: true,
      },
    });
    const links = new LinkTable();
    this.#core = coreOf(this.terminal);
    this.#cells = new CellReader(links);
    applyPatches(this.terminal, links);
    this.#takeOverPrinting();
  }

  #takeOverPrinting(): void {
    const core = this.#core;
    const input = core._inputHandler;
    const original = input.print;
    input.print = (data, start, end) => {
      // With auto-wrap off, what an emoji does at the right edge depends on where the text was split. So always split it.
      const stride = core.coreService.decPrivateModes.wraparound ? end - start : 1;
      for (let at = start; at < end; at += stride) {
        this.#printHooks?.before();
        if (!printPlainly(core, data, at, at + stride)) original.call(input, data, at, at + stride);
        this.prints++;
        this.#printHooks?.after();
      }
    };
  }

  /** The public `write` waits a millisecond for a timer. */
  write(text: string): void {
    this.#core._inputHandler.parse(text);
  }

  resize(cols: number, rows: number): void {
    resizeWhole(this.terminal, cols, rows);
  }

  /** Listeners run before the sequence takes effect, the latest one first. */
  onCsi(id: IFunctionIdentifier, listener: (params: readonly number[]) => void): void {
    this.terminal.parser.registerCsiHandler(id, (params) => {
      listener(params as number[]);
      return false;
    });
  }

  onEsc(id: IFunctionIdentifier, listener: () => void): void {
    this.terminal.parser.registerEscHandler(id, () => {
      listener();
      return false;
    });
  }

  aroundPrint(hooks: PrintHooks): void {
    this.#printHooks = hooks;
  }

  beforeLineFeed(listener: () => void): void {
    const input = this.#core._inputHandler;
    const original = input.lineFeed.bind(input);
    input.lineFeed = () => {
      listener();
      return original();
    };
  }

  /** For scrolls that a line feed or a soft wrap causes. */
  beforeScroll(listener: (wrapped: boolean) => void): void {
    const service = this.#core._bufferService;
    const original = service.scroll.bind(service);
    service.scroll = (attributes, wrapped = false) => {
      listener(wrapped);
      original(attributes, wrapped);
    };
  }

  get cols(): number {
    return this.#core._bufferService.cols;
  }

  get rows(): number {
    return this.#core._bufferService.rows;
  }

  /** The cursor and the scroll region. `x` is `cols` while a wrap is pending. */
  get position(): Readonly<Pick<ScreenBuffer, 'x' | 'y' | 'scrollTop' | 'scrollBottom'>> {
    return this.#core._bufferService.buffer;
  }

  get alternate(): boolean {
    return this.#core._bufferService.buffer !== this.#core._bufferService.buffers.normal;
  }

  get synchronized(): boolean {
    return this.#core.coreService.decPrivateModes.synchronizedOutput;
  }

  get cursorVisible(): boolean {
    return !this.#core.coreService.isCursorHidden;
  }

  get cursorStyle(): CursorStyle {
    return this.#core.coreService.decPrivateModes.cursorStyle ?? 'block';
  }

  get charsetIsDefault(): boolean {
    return this.#core._charsetService.charset === undefined;
  }

  /** The style that the next character would get. */
  get pen(): Style {
    const { fg, bg, extended } = this.#core._inputHandler._curAttrData;
    return this.#cells.style(fg >>> 0, bg >>> 0, bg & HAS_EXTENDED ? extended : undefined);
  }

  get scrollbackLength(): number {
    return this.#core._bufferService.buffer.ybase;
  }

  /** Whether the next scroll forgets the oldest row. */
  get scrollbackIsFull(): boolean {
    return this.#core._bufferService.buffer.lines.isFull;
  }

  /** The scrollback and screen that the alternate screen covers, if it is on. */
  normalRows(): Row[] {
    const { normal } = this.#core._bufferService.buffers;
    return Array.from({ length: normal.ybase + this.rows }, (_, index) =>
      this.#cells.row(normal.lines.get(index), this.cols),
    );
  }

  /** Negative rows are in the scrollback. */
  row(y: number): Row {
    return this.#cells.row(this.#line(y), this.cols);
  }

  isWrapped(y: number): boolean {
    return this.#line(y)?.isWrapped ?? false;
  }

  /** Whether any cell from `start` up to `end` has a character or a background. */
  hasContent(y: number, start: number, end: number): boolean {
    const data = this.#line(y)?._data ?? [];
    for (let index = start * 3; index < Math.min(end, this.cols) * 3; index += 3) {
      const content = (data[index] ?? 0) & HAS_CONTENT;
      if (content !== 0 && (content !== 32 || data[index + 1])) return true;
      if (data[index + 2]) return true;
    }
    return false;
  }

  #line(y: number): BufferLine | undefined {
    return bufferLine(this.#core._bufferService.buffer, y);
  }
}
