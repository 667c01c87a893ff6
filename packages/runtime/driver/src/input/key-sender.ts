import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import type { Child } from '#platform';
import { platform } from '#platform';
import type { Log } from '#recording';
import type { Supervisor } from '../process/supervisor.js';
import type { TerminalState } from '../state/state.js';
import type { InputChannel } from './channel.js';

/**
 * How long a key waits for the previous one to be read, in milliseconds. If a program is not reading at all, only one
 * key waits this long.
 */
const MAX_KEY_WAIT = 2000;
/** The bytes that end or discard a line in canonical mode: Enter, Ctrl-C, Ctrl-D, Ctrl-U, Ctrl-Z and Ctrl-\. */
const LINE_ENDS = [0x0a, 0x0d, 0x03, 0x04, 0x15, 0x1a, 0x1c];

interface Delivery {
  readonly pause?: number;
  readonly encoding?: BufferEncoding;
  /** The character that each key types. It is logged so that a typed secret can be recognised in any key encoding. */
  readonly typed?: readonly string[];
}

/** Sends input as a person would type it: in order, and so that the program gets one key in each read. */
export class KeySender {
  readonly #log: Log;
  readonly #supervisor: Supervisor;
  readonly #state: TerminalState;
  readonly #channel: InputChannel;
  #queue: Promise<unknown> = Promise.resolve();
  #lineLength = 0;
  #unresponsive = false;

  constructor(log: Log, supervisor: Supervisor, state: TerminalState, channel: InputChannel) {
    this.#log = log;
    this.#supervisor = supervisor;
    this.#state = state;
    this.#channel = channel;
    log.subscribe(({ type }) => {
      if (type !== 'spawn') return;
      this.#lineLength = 0;
      this.#unresponsive = false;
    });
  }

  /**
   * Queues some keys. `encode` is called only when their turn comes, because the program may have changed its modes by
   * then.
   */
  send(encode: () => readonly string[], delivery: Delivery = {}): Promise<void> {
    const sent = this.#queue.then(() => this.#deliver(encode, delivery));
    this.#queue = sent.catch(() => {});
    return sent;
  }

  async #deliver(
    encode: () => readonly string[],
    { pause = 0, encoding = 'utf8', typed = [] }: Delivery,
  ): Promise<void> {
    const child = this.#channel.attachedChild('send input');
    if (this.#mustWait(child)) await this.#untilRead(child);
    const keys = encode();
    const lineByLine = this.#state.display.termios?.canonical ?? false;
    this.#lineLength = lineByLine ? this.#checkLines(Buffer.from(keys.join(''), encoding)) : 0;
    const inWrites = (parts: readonly string[]): readonly string[] => (lineByLine && !pause ? [parts.join('')] : parts);
    const characters = inWrites(typed);
    this.#state.hints.lastInputWasSubmit = false;
    for (const [index, key] of inWrites(keys).entries()) {
      if (key === '') continue;
      if (index > 0 && pause) await delay(pause);
      if (index > 0 && this.#mustWait(child)) await this.#untilRead(child);
      if (this.#supervisor.child !== child || this.#state.ended) return;
      const plain = characters[index];
      this.#log.dispatch({ type: 'input', text: key, ...(plain && plain !== key && { typed: plain }) });
      child.keyboard?.write(Buffer.from(key, encoding));
      if (child.keyboard?.backlog) await this.#channel.untilTaken(child.keyboard);
    }
  }

  /**
   * True if the previous key is still unread. Programs treat keys that arrive together as a paste, or Escape and a
   * letter as Alt.
   */
  #mustWait(child: Child): boolean {
    const unread = child.hasUnreadInput();
    this.#unresponsive &&= unread;
    return unread && !this.#unresponsive;
  }

  /**
   * Polls until the program has read its input, since a read raises no event. For the first millisecond, which is
   * usually enough, it polls without a timer.
   */
  async #untilRead(child: Child): Promise<void> {
    const start = performance.now();
    while (this.#mustWait(child) && !this.#state.ended) {
      const waited = performance.now() - start;
      this.#unresponsive = waited > MAX_KEY_WAIT;
      await (waited < 1 ? nextTurn() : delay(1));
    }
    this.#supervisor.drain();
  }

  #checkLines(bytes: Buffer): number {
    let length = this.#lineLength;
    for (const byte of bytes) {
      if (LINE_ENDS.includes(byte)) length = 0;
      else length = byte === 0x7f ? Math.max(0, length - 1) : length + 1;
      if (length > platform.lineLimit) {
        throw new Error(
          `This input has a line of more than ${platform.lineLimit} bytes, the kernel's line limit in canonical mode, and the ` +
            'kernel would silently drop the rest. Nothing was sent. Wait until the program is in raw mode, ' +
            'or give it the text with spawn(command, args, { stdin: { text } }).',
        );
      }
    }
    return length;
  }
}
