import { type Display, REPORTED_CELL } from '#emulator';
import type { Modes } from '#screen';
import { checkInteger, checkKeys, checkOneOf } from '#values';
import type { InputChannel } from './channel.js';
import { encodeKey } from './encode.js';
import type { KeySender } from './key-sender.js';

/** The position of a cell. Rows and columns are counted from zero. */
export interface Position {
  readonly row: number;
  readonly col: number;
}

/** The button of a mouse action, and the modifier keys that are held with it. */
export interface MouseOptions {
  /** The button to press. The default is `left`. */
  readonly button?: 'left' | 'middle' | 'right';
  readonly modifiers?: readonly ('Shift' | 'Alt' | 'Control')[];
}

/** The options of a click. */
export interface ClickOptions extends MouseOptions {
  /** The number of clicks. The default is 1. */
  readonly clickCount?: number;
}

interface MouseEvent extends Position {
  readonly kind: 'press' | 'release' | 'move';
  /** xterm's number for the button, with the modifier bits. */
  readonly code: number;
}

const BUTTONS = ['left', 'middle', 'right'] as const;
const MODIFIERS = ['Shift', 'Alt', 'Control'] as const;
const NO_BUTTON = 3;
const MODIFIER_BITS = 28;
const MOTION = 32;
const WHEEL = 64;
const MAX_NOTCHES = 1000;
/** The highest row or column that the default mouse encoding can express, as it has one byte for each coordinate. */
const MAX_BYTE_COORDINATE = 222;

function buttonCode(options: MouseOptions, ...otherKeys: string[]): number {
  checkKeys('A mouse action', options, ['button', 'modifiers', ...otherKeys]);
  const bit = (name: string): number => 4 << MODIFIERS.indexOf(checkOneOf('A modifier', name, MODIFIERS));
  const button = BUTTONS.indexOf(checkOneOf('button', options.button ?? 'left', BUTTONS));
  return (options.modifiers ?? []).reduce((code, name) => code | bit(name), button);
}

function isReported({ kind, code }: MouseEvent, { mouseTracking }: Modes): boolean {
  if (kind === 'move') return mouseTracking === 'any' || (mouseTracking === 'drag' && code !== NO_BUTTON);
  return kind === 'press' || mouseTracking !== 'x10';
}

function encode({ kind, code, row, col }: MouseEvent, { mouseEncoding, mouseTracking }: Modes): string {
  const full = (mouseTracking === 'x10' ? code & ~MODIFIER_BITS : code) | (kind === 'move' ? MOTION : 0);
  const final = kind === 'release' ? 'm' : 'M';
  if (mouseEncoding === 'sgr') return `\x1b[<${full};${col + 1};${row + 1}${final}`;
  if (mouseEncoding === 'sgrPixels') {
    const { width, height } = REPORTED_CELL;
    return `\x1b[<${full};${Math.ceil((col + 0.5) * width)};${Math.ceil((row + 0.5) * height)}${final}`;
  }
  const legacy = 32 + (kind === 'release' ? full | NO_BUTTON : full);
  if (mouseEncoding === 'urxvt') return `\x1b[${legacy};${col + 1};${row + 1}M`;
  if (mouseEncoding === 'default' && Math.max(row, col) > MAX_BYTE_COORDINATE) {
    throw new RangeError(
      `Row ${row}, column ${col} is past ${MAX_BYTE_COORDINATE}, where the program's mouse encoding ends. Use a smaller terminal.`,
    );
  }
  return `\x1b[M${String.fromCharCode(legacy, col + 33, row + 33)}`;
}

/**
 * Tracks the mouse's position and the button that is down. It sends only the kinds of event that the program asked for.
 */
export class Pointer {
  readonly #display: Display;
  readonly #channel: InputChannel;
  readonly #keySender: KeySender;
  readonly #heldModifiers: () => number;
  #at: Position = { row: 0, col: 0 };
  #held = NO_BUTTON;

  constructor(display: Display, channel: InputChannel, keySender: KeySender, heldModifiers: () => number) {
    this.#heldModifiers = heldModifiers;
    this.#display = display;
    this.#channel = channel;
    this.#keySender = keySender;
  }

  move(to: Position): Promise<void> {
    return this.#send(() => [this.#moveTo(to)]);
  }

  button(kind: 'press' | 'release', options: MouseOptions): Promise<void> {
    return this.#send(() => [this.#button(kind, buttonCode(options))]);
  }

  drag(from: Position, to: Position, options: MouseOptions): Promise<void> {
    return this.#send(() => {
      const code = buttonCode(options);
      this.#moveTo(to);
      this.#moveTo(from);
      const press = this.#button('press', code);
      const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
      const moves = Array.from({ length }, (_, index) => {
        const along = (start: number, end: number): number =>
          Math.round(start + ((end - start) * (index + 1)) / length);
        return this.#moveTo({ row: along(from.row, to.row), col: along(from.col, to.col) });
      });
      return [press, ...moves, this.#button('release', code)];
    });
  }

  async wheel(deltaX: number, deltaY: number, at: Position = this.#at): Promise<void> {
    this.#channel.attachedChild('use the mouse');
    if (this.#display.wheelSendsKeys) {
      this.#moveTo(at);
      const arrows = (name: string, delta: number, keys: readonly string[]): string[] =>
        new Array(Math.abs(checkInteger(name, delta, -MAX_NOTCHES, MAX_NOTCHES))).fill(keys[Number(delta > 0)]);
      const keys = [
        ...arrows('deltaX', deltaX, ['ArrowLeft', 'ArrowRight']),
        ...arrows('deltaY', deltaY, ['ArrowUp', 'ArrowDown']),
      ];
      return this.#keySender.send(() => keys.map((key) => encodeKey(key, this.#display.modes)));
    }
    return this.#send(() => {
      this.#moveTo(at);
      const notches = (name: string, delta: number, code: number): MouseEvent[] =>
        Array.from({ length: Math.abs(checkInteger(name, delta, -MAX_NOTCHES, MAX_NOTCHES)) }, () => ({
          ...this.#at,
          kind: 'press',
          code: code + (delta > 0 ? 1 : 0),
        }));
      return [...notches('deltaX', deltaX, WHEEL + 2), ...notches('deltaY', deltaY, WHEEL)];
    });
  }

  click(at: Position, options: ClickOptions): Promise<void> {
    return this.#send(() => {
      const code = buttonCode(options, 'clickCount');
      this.#moveTo(at);
      const length = checkInteger('clickCount', options.clickCount ?? 1, 1, 100);
      return Array.from({ length }, () => [this.#button('press', code), this.#button('release', code)]).flat();
    });
  }

  #moveTo(to: Position): MouseEvent {
    const { cols, rows } = this.#display;
    checkKeys('A mouse position', to, ['row', 'col', 'rows', 'cols', 'visible', 'style']);
    this.#at = { row: checkInteger('row', to.row, 0, rows - 1), col: checkInteger('col', to.col, 0, cols - 1) };
    return { ...this.#at, kind: 'move', code: this.#held };
  }

  #button(kind: 'press' | 'release', code: number): MouseEvent {
    this.#held = kind === 'press' ? code : NO_BUTTON;
    return { ...this.#at, kind, code };
  }

  async #send(makeEvents: () => MouseEvent[]): Promise<void> {
    this.#channel.attachedChild('use the mouse');
    const { modes } = this.#display;
    if (modes.mouseTracking === 'none') {
      throw new Error(
        'The program has mouse reporting off, so a terminal would send it nothing. If it is still starting, wait first: ' +
          "await terminal.waitFor((screen) => screen.modes.mouseTracking !== 'none').",
      );
    }
    // Mouse reports have the bits for Shift, Alt and Control in the same order as keys do, but two places higher.
    const held = (this.#heldModifiers() << 2) & MODIFIER_BITS;
    const reports = makeEvents().flatMap((event) =>
      isReported(event, modes) ? [encode({ ...event, code: event.code | held }, modes)] : [],
    );
    await this.#keySender.send(() => reports, { encoding: modes.mouseEncoding === 'default' ? 'latin1' : 'utf8' });
  }
}
