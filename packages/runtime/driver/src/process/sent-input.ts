import type { TerminalEvent } from '#recording';

/**
 * How many bytes of input are tracked. This is more than can be unread in the kernel and our backlog of replies
 * together, because typing stops when the kernel's buffer is full.
 */
const MAX_KEPT = 256 * 1024;
/** Matches the keys that send a signal: Ctrl-C, Ctrl-Z and Ctrl-\. */
const SIGNAL_KEY = /[\x03\x1a\x1c]/;

/**
 * Records the order of the replies and keys sent to a program, to work out which replies it never read. The kernel
 * reports only the number of unread bytes.
 */
export class SentInput {
  /** Each reply, with the number of bytes that had been sent before it. */
  #replies: { readonly at: number; readonly text: string }[] = [];
  #total = 0;
  #keysSignal = true;

  get hasReplies(): boolean {
    return this.#replies.length > 0;
  }

  follow(event: TerminalEvent): void {
    if (event.type === 'termios') this.#keysSignal = event.termios?.signals ?? true;
    // When one of these keys arrives, a real terminal's kernel discards all unread input.
    const flushes = event.type === 'input' && this.#keysSignal && SIGNAL_KEY.test(event.text);
    if (flushes || event.type === 'spawn') this.#replies = [];
    if (event.type === 'reply') this.#replies.push({ at: this.#total, text: event.text });
    if (event.type === 'reply' || event.type === 'input') this.#total += Buffer.byteLength(event.text);
    if (this.#total - (this.#replies[0]?.at ?? Infinity) > 2 * MAX_KEPT) {
      this.#replies = this.#replies.filter(({ at }) => this.#total - at <= MAX_KEPT);
    }
  }

  /** Returns the text of the replies that lie within the last `bytes` bytes sent. */
  repliesInLast(bytes: number): string {
    const from = this.#total - bytes;
    return this.#replies.map(({ at, text }) => text.slice(Math.max(0, from - at))).join('');
  }
}
