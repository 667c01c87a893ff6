import type { TerminalEvent } from '#recording';

/** More than the kernel and our backlog of replies hold between them. Typing stops when the kernel is full. */
const MAX_KEPT = 256 * 1024;
/** Ctrl-C, Ctrl-Z and Ctrl-\. */
const SIGNAL_KEY = /[\x03\x1a\x1c]/;

/** Keeps the order of replies and keys, to tell which were not read. The kernel says only how many bytes were not. */
export class SentInput {
  /** Each reply, and how many bytes had been sent when it began. */
  #replies: { readonly at: number; readonly text: string }[] = [];
  #total = 0;
  #keysSignal = true;

  get hasReplies(): boolean {
    return this.#replies.length > 0;
  }

  follow(event: TerminalEvent): void {
    if (event.type === 'termios') this.#keysSignal = event.termios?.signals ?? true;
    // At these keys a real terminal's kernel throws away the input before them.
    const flushes = event.type === 'input' && this.#keysSignal && SIGNAL_KEY.test(event.text);
    if (flushes || event.type === 'spawn') this.#replies = [];
    if (event.type === 'reply') this.#replies.push({ at: this.#total, text: event.text });
    if (event.type === 'reply' || event.type === 'input') this.#total += Buffer.byteLength(event.text);
    if (this.#total - (this.#replies[0]?.at ?? Infinity) > 2 * MAX_KEPT) {
      this.#replies = this.#replies.filter(({ at }) => this.#total - at <= MAX_KEPT);
    }
  }

  /** The replies among the last bytes that were sent. */
  repliesInLast(bytes: number): string {
    const from = this.#total - bytes;
    return this.#replies.map(({ at, text }) => text.slice(Math.max(0, from - at))).join('');
  }
}
