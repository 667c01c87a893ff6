import type { Core, StringParser } from './internals.js';

/**
 * The limit on a title, link or other string, in characters. The limit in xterm.js is ten times this, and costs about
 * 30 bytes a character.
 */
const MAX_STRING = 1_000_000;
/** The limit for an image or clipboard text: 32 MiB encoded in base64, plus room for the parameters. */
const MAX_LONG_STRING = 45_000_000;
const PIECE = 8192;

const BEL = 0x07;
const APC = 0x5f;
const WINDOW_NAME = 0x6b;
/**
 * Two states and an action of xterm.js's parser. Its transition table holds `action << 4 | next state` at the index
 * `state << 8 | character`.
 */
const ESCAPE = 1;
const OSC_STRING = 8;
const ESC_DISPATCH = 10;

/** Receives the string of an escape sequence, or undefined if the string was too long. */
export type LongListener = (text: string | undefined) => void;

/** Collects a long string in large chunks, which takes far less memory than appending each character. */
class StringCollector {
  readonly #listener: LongListener;
  #pieces: string[] = [];
  #length = 0;

  constructor(listener: LongListener) {
    this.#listener = listener;
  }

  put(data: Uint32Array, start: number, end: number): void {
    this.#length += end - start;
    for (let at = start; at < end && this.#length <= MAX_LONG_STRING; at += PIECE)
      this.#pieces.push(Reflect.apply(String.fromCodePoint, undefined, data.subarray(at, Math.min(end, at + PIECE))));
  }

  end(isWhole: boolean): true {
    const text = this.#length > MAX_LONG_STRING ? undefined : this.#pieces.join('');
    this.#pieces = [];
    this.#length = 0;
    if (isWhole) this.#listener(text);
    return true;
  }
}

let transitions: { table: Uint8Array } | undefined;

/**
 * Handles the escape sequences that carry a string (OSC, DCS and APC). It limits their length, and adds what xterm.js
 * lacks: very long strings, APC, and access to the terminator.
 */
export class StringSequences {
  readonly #parser: Core['_inputHandler']['_parser'];
  readonly #oscListeners = new Map<number, LongListener[]>();
  #remaining = 0;
  /** The character that follows the latest piece of a string. When the string ends, that is its terminator. */
  #next = 0;
  #apc: StringCollector | undefined;
  #isInApc = false;

  constructor({ _inputHandler: { _parser: parser } }: Core) {
    this.#parser = parser;
    const { _oscParser: osc, parse } = parser;
    this.#limit(osc, 'start');
    this.#limit(parser._dcsParser, 'hook');
    parser.parse = (data, length) => {
      this.#next = data[0] ?? 0;
      parse.call(parser, data, length);
    };
    // xterm.js skips APC strings, so its table is patched to parse them as OSC. They are diverted in `put` and `end`
    // below.
    transitions ??= { table: parser._transitions.table.with((ESCAPE << 8) | APC, (ESC_DISPATCH << 4) | OSC_STRING) };
    parser._transitions = transitions;
    const { put, end } = osc;
    osc.put = (data, start, stop) => (this.#isInApc ? this.#apc?.put(data, start, stop) : put(data, start, stop));
    osc.end = (isWhole) => {
      const wasInApc = this.#isInApc;
      this.#isInApc = false;
      if (wasInApc) this.#apc?.end(isWhole);
      else end.call(osc, isWhole);
    };
  }

  /** The terminator (BEL or ST) of the OSC that is being handled. A reply must end with the same one. */
  get terminator(): string {
    return this.#next === BEL ? '\x07' : '\x1b\\';
  }

  /** Makes `ESC k` start a string too. tmux and GNU screen take it for a window's name, and show none of it. */
  acceptWindowNames(): void {
    const { table } = this.#parser._transitions;
    this.#parser._transitions = { table: table.with((ESCAPE << 8) | WINDOW_NAME, (ESC_DISPATCH << 4) | OSC_STRING) };
  }

  /** Starts an APC string. Call it when `ESC _` is parsed. */
  beginApc(): void {
    this.#apc?.end(false);
    this.#isInApc = true;
  }

  onApc(listener: LongListener): void {
    this.#apc = new StringCollector(listener);
  }

  onLongOsc(number: number, listener: LongListener): void {
    if (this.#oscListeners.get(number)?.push(listener)) return;
    const listeners = [listener];
    this.#oscListeners.set(number, listeners);
    const collector = new StringCollector((text) => {
      for (const each of listeners) each(text);
    });
    this.#parser.registerOscHandler(number, {
      start: () => this.#begin(collector),
      put: (data, start, end) => collector.put(data, start, end),
      end: (isWhole) => collector.end(isWhole),
    });
  }

  onLongDcs(final: string, listener: LongListener): void {
    const collector = new StringCollector(listener);
    this.#parser.registerDcsHandler(
      { final },
      {
        hook: () => this.#begin(collector),
        put: (data, start, end) => collector.put(data, start, end),
        unhook: (isWhole) => collector.end(isWhole),
      },
    );
  }

  #begin(collector: StringCollector): void {
    collector.end(false);
    this.#remaining = Infinity;
  }

  #limit<Begin extends string>(parser: StringParser<Begin>, begin: Begin): void {
    const { put, [begin]: original } = parser;
    Object.assign(parser, {
      [begin]: (...args: unknown[]) => {
        this.#remaining = MAX_STRING;
        this.#isInApc = false;
        original.apply(parser, args);
      },
      put: (data: Uint32Array, start: number, end: number) => {
        this.#next = data[end] ?? 0;
        // The limit is checked again after each part, because an OSC's handler starts during the first and may lift it.
        for (let at = start; at < end && this.#remaining > 0; ) {
          const length = Math.min(this.#remaining, end - at);
          this.#remaining -= length;
          put.call(parser, data, at, at + length);
          at += length;
        }
      },
    });
  }
}
