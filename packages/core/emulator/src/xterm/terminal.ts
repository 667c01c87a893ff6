import xterm, { type IFunctionIdentifier, type Terminal } from '@xterm/headless';
import type { CursorStyle, Row, Style } from '#screen';
import type { Cells } from '../cells.js';
import { type ChangeListener, type Observer, RESIZE } from '../change.js';
import { isMultiplexer, type Profile } from '../profiles.js';
import { charPropertiesOf } from '../widths.js';
import { CellReader } from './cells.js';
import { ChangeHooks } from './change-hooks.js';
import { saveScreenOnClear } from './clearing.js';
import { applyConformanceFixes } from './conformance-fixes.js';
import type { Dialect } from './dialects/dialect.js';
import { GnuScreen } from './dialects/gnu-screen.js';
import { Libvterm } from './dialects/libvterm.js';
import { Tmux } from './dialects/tmux.js';
import {
  type BufferLine,
  bufferLine,
  type Core,
  coreOf,
  HAS_EXTENDED,
  hasContent,
  type ScreenBuffer,
} from './internals.js';
import { keepAlternateScreen } from './kept-alternate-screen.js';
import { LinkTable } from './link-table.js';
import { CellPacker, emptyFrom } from './packed-cells.js';
import { applyPatches } from './patches.js';
import type { Size } from './resize/page.js';
import { CUTTING, REWRAPPING } from './resize/plain-rules.js';
import { resizeAndRepair, resizeByRules } from './resize/resize.js';
import { SavedCursors } from './saved-cursor.js';
import { Scrollback } from './scrollback.js';
import type { Columns } from './side-margins/margins.js';
import { SideMargins } from './side-margins/side-margins.js';
import { StringSequences } from './string-sequences.js';
import { type CellTags, carryTags } from './tagged-resize.js';
import { readTrueColorQuickly } from './true-color.js';

const DIALECTS: Partial<Record<Profile['dialect'], new (core: Core, hooks: ChangeHooks, profile: Profile) => Dialect>> =
  {
    tmux: Tmux,
    'gnu-screen': GnuScreen,
    libvterm: Libvterm,
  };

/** Wraps xterm.js so that writes are synchronous, cells can be read as our rows, and every change is reported. */
export class Xterm implements Cells {
  readonly terminal: Terminal;
  readonly packer: CellPacker;
  readonly strings: StringSequences;
  readonly #core: Core;
  readonly #cells: CellReader;
  readonly #changeHooks: ChangeHooks;
  readonly #savedCursors: SavedCursors | undefined;
  readonly #profile: Profile;
  readonly #dialect: Dialect | undefined;
  #sideMargins: SideMargins | undefined;

  constructor({ cols, rows }: Size, scrollback: number, profile: Profile, observer: ChangeListener) {
    this.#profile = profile;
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
    const isAsShipped = profile.dialect === 'xterm.js';
    if (!isAsShipped) applyConformanceFixes(this.#core, () => this.sideMargins?.left ?? 0);
    readTrueColorQuickly(this.#core);
    if (profile.dialect === 'xterm') keepAlternateScreen(this.#core);
    const scrollbackRules = new Scrollback(this.#core, profile);
    applyPatches(this.terminal, links, charPropertiesOf(profile));
    this.strings = new StringSequences(this.#core);
    this.onEsc({ final: '_' }, () => this.strings.beginApc());
    if (isMultiplexer(profile)) {
      this.strings.acceptWindowNames();
      this.onEsc({ final: 'k' }, () => this.strings.beginApc());
    }
    this.#savedCursors = isAsShipped ? undefined : new SavedCursors(this.#core, profile.dialect);
    this.packer = new CellPacker(this.#cells);
    const OwnDialect = DIALECTS[profile.dialect];
    this.#changeHooks = new ChangeHooks(
      this.#core,
      OwnDialect ? this.#withDialect(observer) : observer,
      profile,
      scrollbackRules,
    );
    this.#dialect = OwnDialect && new OwnDialect(this.#core, this.#changeHooks, profile);
    if (profile.clearSavesScreen) saveScreenOnClear(this.#core, this.#changeHooks, scrollbackRules, this.#dialect);
  }

  #withDialect(observer: ChangeListener): ChangeListener {
    return {
      ...observer,
      needsPrints: true,
      before: (change) => {
        this.#dialect?.before(change);
        observer.before(change);
      },
      after: (change, printed) => {
        this.#dialect?.after(change, printed);
        observer.after(change, printed);
      },
    };
  }

  /** Parses output at once. The public `write` of xterm.js would wait a millisecond for a timer. */
  write(text: string): void {
    this.#core._inputHandler.parse(text);
  }

  resize(size: Size, tags?: CellTags): void {
    const resize = (): void => this.#resizeBuffers(size);
    this.clearSideMargins();
    // A resize ends a run of text, so that the screen just after it counts as shown.
    this.#core._inputHandler._parser.precedingJoinState = 0;
    this.#changeHooks.replace(RESIZE, tags ? () => carryTags(this.#core, tags, resize) : resize);
  }

  #resizeBuffers(size: Size): void {
    const { rewrap } = this.#profile;
    const saved = this.#savedCursors;
    if (rewrap !== 'except-cursor-line')
      resizeByRules(this.terminal, size, rewrap ? (this.#dialect ?? REWRAPPING) : CUTTING, saved);
    else if (saved) saved.trackThroughResize(() => resizeAndRepair(this.terminal, size));
    else resizeAndRepair(this.terminal, size);
  }

  /** Listens for a CSI sequence. Listeners run before the sequence takes effect, the most recently added first. */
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

  onOsc(number: number, listener: (data: string) => void): void {
    this.terminal.parser.registerOscHandler(number, (data) => {
      listener(data);
      return true;
    });
  }

  /** Handles a CSI sequence. If the handler returns true, xterm.js does not see the sequence. */
  handleCsi(id: IFunctionIdentifier, handler: (params: readonly number[]) => boolean): void {
    this.terminal.parser.registerCsiHandler(id, (params) => handler(params as number[]));
  }

  handleDcs(id: IFunctionIdentifier, handler: (data: string) => boolean): void {
    this.terminal.parser.registerDcsHandler(id, handler);
  }

  /** Sends a reply to the program. It is dropped if the emulator is not answering queries, as in a replay. */
  reply(text: string): void {
    this.#core.coreService.triggerDataEvent(text);
  }

  /** Moves the cursor to a column and down some rows, scrolling at the bottom. The cursor stays on the screen. */
  moveCursor(col: number, rowsDown: number): void {
    const { _inputHandler: input, _bufferService: service } = this.#core;
    for (let count = 0; count < rowsDown; count++) input.index({ params: [], length: 0 });
    service.buffer.x = Math.min(col, service.cols - 1);
  }

  /** Runs `work` with the cursor at the given cell, and then puts the cursor back. */
  withCursorAt(col: number, row: number, work: () => void): void {
    const { buffer } = this.#core._bufferService;
    const { x, y } = buffer;
    Object.assign(buffer, { x: col, y: row });
    work();
    Object.assign(buffer, { x, y });
  }

  /**
   * Erases `count` cells from the cursor on, and marks them with numbers counted from `first`. A mark moves with its
   * cell, which is how images follow the text.
   */
  markCells(count: number, first: number): void {
    this.#core._inputHandler.eraseChars({ params: [count], length: 1 });
    const { x, y } = this.position;
    const line = this.#line(y);
    for (let col = x; line && col < Math.min(x + count, this.cols); col++) {
      line._data[col * 3 + 2] = (line._data[col * 3 + 2] as number) | HAS_EXTENDED;
      // The mark is stored as a negative link id, which no real link has.
      line._extendedAttrs[col] = { _ext: 0, urlId: -(first + col - x) };
    }
  }

  /** Returns the mark that `markCells` gave a cell, or 0 if it has none. */
  markAt(y: number, col: number): number {
    const line = this.#line(y);
    return line && (line._data[col * 3 + 2] as number) & HAS_EXTENDED
      ? Math.max(0, -(line._extendedAttrs[col]?.urlId ?? 0))
      : 0;
  }

  setPrivateMode(mode: number, on: boolean): void {
    this.#core._inputHandler[on ? 'setModePrivate' : 'resetModePrivate']({ params: [mode], length: 1 });
  }

  get sideMargins(): Columns | undefined {
    return this.#sideMargins?.columns;
  }

  setSideMargins(first: number | undefined, last: number | undefined): void {
    this.#sideMargins ??= new SideMargins(this.#core, this.#changeHooks, charPropertiesOf(this.#profile));
    this.#sideMargins.set(first, last);
  }

  clearSideMargins(): void {
    this.#sideMargins?.clear();
  }

  watchMoves(moved: NonNullable<Observer['moved']>): void {
    this.#changeHooks.watchMoves(moved);
  }

  get cols(): number {
    return this.#core._bufferService.cols;
  }

  get rows(): number {
    return this.#core._bufferService.rows;
  }

  /** The cursor's position. `x` equals `cols` while a wrap is pending. */
  get position(): Readonly<Pick<ScreenBuffer, 'x' | 'y'>> {
    return this.#core._bufferService.buffer;
  }

  get alternate(): boolean {
    return this.#core._bufferService.buffer !== this.#core._bufferService.buffers.normal;
  }

  get synchronized(): boolean {
    return this.#core.coreService.decPrivateModes.synchronizedOutput;
  }

  get insertMode(): boolean {
    return this.#core.coreService.modes.insertMode || (this.#sideMargins?.isInserting ?? false);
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

  /** The style that the next printed character would get. */
  get pen(): Style {
    const { fg, bg, extended } = this.#core._inputHandler._curAttrData;
    // The underline colour is read separately, because it stays set even while underlining is off.
    const style = this.#cells.style(fg >>> 0, bg >>> 0, bg & HAS_EXTENDED ? extended : undefined);
    return { ...style, underlineColor: this.#cells.style(0, HAS_EXTENDED, extended).underlineColor };
  }

  get scrollbackLength(): number {
    return this.#core._bufferService.buffer.ybase;
  }

  /** True if the parser is in the middle of an escape sequence. */
  get isInSequence(): boolean {
    return this.#core._inputHandler._parser.currentState !== 0;
  }

  get isInTextRun(): boolean {
    return this.#core._inputHandler._parser.precedingJoinState !== 0;
  }

  row(y: number): Row {
    return this.#cells.row(this.#line(y), this.cols);
  }

  normalRows(): Row[] {
    const { normal } = this.#core._bufferService.buffers;
    return Array.from({ length: normal.ybase + this.rows }, (_, index) =>
      this.#cells.row(normal.lines.get(index), this.cols),
    );
  }

  isWrapped(y: number, covered = false): boolean {
    return this.#line(y, covered)?.isWrapped ?? false;
  }

  hasContent(y: number, start: number, end: number): boolean {
    return hasContent(this.#line(y), start, end);
  }

  emptyFrom(y: number, start: number, end: number, covered = false): number {
    const line = this.#line(y, covered);
    return line ? emptyFrom(line._data, 3, start, end) : start;
  }

  pack(y: number, start: number, end: number, into: Uint32Array, covered = false): void {
    const line = this.#line(y, covered);
    if (line) this.packer.pack(line, start, end, into);
  }

  #line(y: number, covered = false): BufferLine | undefined {
    const service = this.#core._bufferService;
    return bufferLine(covered ? service.buffers.normal : service.buffer, y);
  }
}
