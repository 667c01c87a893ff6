// The private API of xterm.js, which only this folder touches. The version is pinned, and
// tests/contracts/xterm.spec.ts checks it.
import type { Terminal } from '@xterm/headless';
import type { CursorStyle } from '#screen';

export interface Extended {
  _ext: number;
  urlId: number;
}

export interface BufferLine {
  /** Content, foreground and background of each cell. */
  _data: Uint32Array;
  _combined: Record<number, string>;
  _extendedAttrs: Record<number, Extended | undefined>;
  length: number;
  isWrapped: boolean;
}

export interface ScreenBuffer {
  x: number;
  y: number;
  ybase: number;
  scrollTop: number;
  scrollBottom: number;
  lines: { get(index: number): BufferLine | undefined; push(line: BufferLine): void; length: number; isFull: boolean };
  getBlankLine(): BufferLine;
}

export interface Params {
  params: ArrayLike<number> & Record<number, number>;
}

export const REPEATING = [
  'insertLines',
  'deleteLines',
  'scrollUp',
  'scrollDown',
  'cursorForwardTab',
  'cursorBackwardTab',
] as const;
export type Handlers = Record<(typeof REPEATING)[number] | 'repeatPrecedingCharacter', (params: Params) => boolean>;

export type StringParser<Begin extends string> = Record<Begin, (...args: unknown[]) => void> & {
  put(data: Uint32Array, start: number, end: number): void;
};

export interface Core {
  _inputHandler: Handlers & {
    parse(text: string): void;
    print(data: Uint32Array, start: number, end: number): void;
    lineFeed(): boolean;
    eraseInDisplay(params: Params, protect: boolean): boolean;
    eraseInLine(params: Params, protect: boolean): boolean;
    _parser: { precedingJoinState: number; _oscParser: StringParser<'start'>; _dcsParser: StringParser<'hook'> };
    _curAttrData: { fg: number; bg: number; extended: Extended };
  };
  _bufferService: {
    cols: number;
    rows: number;
    buffer: ScreenBuffer;
    buffers: { normal: ScreenBuffer };
    scroll(attributes: unknown, wrapped?: boolean): void;
  };
  _oscLinkService: { registerLink(link: { uri: string }): number; addLineToLink(): void };
  _charsetService: { charset: object | undefined };
  coreService: {
    isCursorHidden: boolean;
    modes: { insertMode: boolean };
    decPrivateModes: { cursorStyle?: CursorStyle; synchronizedOutput: boolean; wraparound: boolean };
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

/** Negative rows are in the scrollback. */
export function bufferLine(buffer: ScreenBuffer, y: number): BufferLine | undefined {
  return buffer.lines.get(buffer.ybase + y);
}
