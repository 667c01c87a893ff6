// Types and helpers for the private API of xterm.js, which only this folder touches. The version is pinned, and
// tests/core/emulator/xterm-contract.spec.ts checks what we rely on.
import type { Terminal } from '@xterm/headless';
import type { CursorStyle } from '#screen';

export interface Extended {
  _ext: number;
  urlId: number;
}

/** The style that the next printed character gets. */
export interface Pen {
  fg: number;
  bg: number;
  extended: Extended & { clone(): Pen['extended'] };
  updateExtended(): void;
}

/** The cells of one row. */
export interface LineCells {
  /** Three words for each cell: its content, its foreground and its background. */
  _data: Uint32Array;
  _combined: Record<number, string>;
  _extendedAttrs: Record<number, Extended | undefined>;
  length: number;
  isWrapped: boolean;
}

export interface BufferLine extends LineCells {
  clone(): BufferLine;
  resize(cols: number, fill: unknown): void;
}

export interface ScreenBuffer {
  x: number;
  y: number;
  ybase: number;
  savedY: number;
  tabs: Record<number, boolean | undefined>;
  scrollTop: number;
  scrollBottom: number;
  lines: {
    get(index: number): BufferLine | undefined;
    set(index: number, line: BufferLine): void;
    push(line: BufferLine): void;
    trimStart(count: number): void;
    shiftElements(start: number, count: number, offset: number): void;
    length: number;
    maxLength: number;
    isFull: boolean;
  };
  getBlankLine(attributes?: unknown, isWrapped?: boolean): BufferLine;
  getNullCell(): unknown;
  /** The queue in which xterm.js frees the memory of narrowed rows, later and on a timer. */
  _memoryCleanupQueue: { flush(): void };
}

export interface SequenceParams {
  params: ArrayLike<number> & Record<number, number>;
  length: number;
  /** How many sub-parameters the whole sequence has. */
  readonly _subParamsLength?: number;
  /** Returns the sub-parameters that follow a parameter after colons. An omitted one is -1. */
  getSubParams?(index: number): Int32Array | null;
}

/**
 * The input handler's methods for control sequences. The parser looks each one up on every call, so they can be
 * replaced.
 */
export type SequenceMethod =
  | 'cursorUp'
  | 'cursorDown'
  | 'cursorForward'
  | 'cursorBackward'
  | 'cursorNextLine'
  | 'cursorPrecedingLine'
  | 'cursorPosition'
  | 'cursorCharAbsolute'
  | 'charPosAbsolute'
  | 'hPositionRelative'
  | 'linePosAbsolute'
  | 'vPositionRelative'
  | 'cursorForwardTab'
  | 'cursorBackwardTab'
  | 'carriageReturn'
  | 'backspace'
  | 'tab'
  | 'lineFeed'
  | 'nextLine'
  | 'setScrollRegion'
  | 'reverseIndex'
  | 'saveCursor'
  | 'restoreCursor'
  | 'softReset'
  | 'deviceStatus'
  | 'deviceStatusPrivate'
  | 'charAttributes'
  | 'index'
  | 'eraseInDisplay'
  | 'eraseInLine'
  | 'eraseChars'
  | 'insertChars'
  | 'deleteChars'
  | 'insertLines'
  | 'deleteLines'
  | 'scrollUp'
  | 'scrollDown'
  | 'scrollLeft'
  | 'scrollRight'
  | 'insertColumns'
  | 'deleteColumns'
  | 'repeatPrecedingCharacter'
  | 'screenAlignmentPattern'
  | 'fullReset'
  | 'setModePrivate'
  | 'resetModePrivate';

/** Handles one control sequence. `protect` is set for the selective erasures, which spare protected cells. */
type Handler = (list: SequenceParams, protect?: boolean) => boolean;

export type StringParser<Begin extends string> = Record<Begin, (...args: unknown[]) => void> & {
  put(data: Uint32Array, start: number, end: number): void;
};

export interface Core {
  _inputHandler: Record<SequenceMethod, Handler> & {
    parse(text: string): void;
    print(data: Uint32Array, start: number, end: number): void;
    _restrictCursor(lastCol?: number): void;
    _moveCursor(right: number, down: number): void;
    _extractColor(list: SequenceParams, index: number, pen: Pen): number;
    _eraseAttrData(): unknown;
    _parser: {
      currentState: number;
      precedingJoinState: number;
      _transitions: { table: Uint8Array };
      parse(data: Uint32Array, length: number): void;
      registerOscHandler(number: number, handler: StringParser<'start'> & { end(isWhole: boolean): boolean }): void;
      registerDcsHandler(
        id: { final: string },
        handler: StringParser<'hook'> & { unhook(isWhole: boolean): boolean },
      ): void;
      _oscParser: StringParser<'start'> & { end(isWhole: boolean): void };
      _dcsParser: StringParser<'hook'>;
    };
    _curAttrData: Pen;
  };
  _bufferService: {
    cols: number;
    rows: number;
    buffer: ScreenBuffer;
    buffers: { normal: ScreenBuffer; alt: ScreenBuffer };
    scroll(attributes: unknown, wrapped?: boolean): void;
  };
  _oscLinkService: { registerLink(link: { uri: string }): number; addLineToLink(): void };
  _charsetService: { charset: object | undefined; glevel: number; _charsets: (object | undefined)[] };
  coreService: {
    triggerDataEvent(reply: string): void;
    isCursorHidden: boolean;
    modes: { insertMode: boolean };
    decPrivateModes: {
      cursorStyle?: CursorStyle;
      synchronizedOutput: boolean;
      origin: boolean;
      wraparound: boolean;
      reverseWraparound: boolean;
    };
  };
}

export const CODE_POINT = 0x1fffff;
export const COMBINED = 0x200000;
export const HAS_CONTENT = CODE_POINT | COMBINED;
export const WIDTH_SHIFT = 22;
export const HAS_EXTENDED = 0x10000000;
export const COLOR = 0x3ffffff;

export function coreOf(terminal: Terminal): Core {
  return (terminal as unknown as { _core: Core })._core;
}

/** Returns row `y` of a buffer. Negative rows are in the scrollback. */
export function bufferLine(buffer: ScreenBuffer, y: number): BufferLine | undefined {
  return buffer.lines.get(buffer.ybase + y);
}

/** Wraps one of the input handler's methods. The wrapper receives the original, and decides whether to call it. */
export function intercept(
  { _inputHandler: input }: Core,
  method: SequenceMethod,
  wrapper: (original: Handler, list: SequenceParams, protect?: boolean) => boolean,
): void {
  const original = input[method].bind(input);
  input[method] = (list, protect) => wrapper(original, list, protect);
}

/** True if any cell from column `start` up to `end` has a character or a style. */
export function hasContent(line: BufferLine | undefined, start: number, end: number): boolean {
  if (!line) return false;
  const data = line._data;
  for (let index = start * 3, stop = Math.min(end, line.length) * 3; index < stop; index += 3) {
    const content = (data[index] as number) & HAS_CONTENT;
    if ((content !== 0 && (content !== 32 || data[index + 1])) || data[index + 2]) return true;
  }
  return false;
}
