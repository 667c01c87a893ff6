import { clearTimeout, setTimeout } from 'node:timers';
import type { ProgramInput } from './platform.js';

const MAX_BACK_OFF = 16;

/** Writes without blocking. Returns the number of bytes written, or undefined if no write can succeed any more. */
type Write = (bytes: Buffer) => number | undefined;

/**
 * Queues writes to a non-blocking descriptor. The queue closes with the descriptor, so that no data reaches a later
 * file that reuses its number.
 */
export class WriteQueue implements ProgramInput {
  backlog = 0;
  /** The number of bytes that were written after the queue had ended, or were still queued when it closed. */
  dropped = 0;
  readonly #write: Write;
  readonly #onEnd: () => void;
  #queue: Buffer[] = [];
  #timer: NodeJS.Timeout | undefined;
  #backOff = 1;
  #state: 'open' | 'ending' | 'closed' = 'open';

  constructor(write: Write, onEnd: () => void = () => {}) {
    this.#write = write;
    this.#onEnd = onEnd;
  }

  write(bytes: Buffer): void {
    if (this.#state !== 'open') this.dropped += bytes.length;
    if (this.#state !== 'open' || bytes.length === 0) return;
    this.#queue.push(bytes);
    this.backlog += bytes.length;
    if (!this.#timer) this.#flush();
  }

  end(): void {
    if (this.#state === 'open') this.#state = 'ending';
    if (this.backlog === 0) this.close();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.dropped += this.backlog;
    this.backlog = 0;
    if (this.#state !== 'closed') this.#onEnd();
    this.#state = 'closed';
  }

  #flush(): void {
    this.#timer = undefined;
    for (let bytes = this.#queue[0]; bytes; bytes = this.#queue[0]) {
      const written = this.#write(bytes);
      if (!written) {
        if (written === undefined) this.close();
        else this.#timer = setTimeout(() => this.#flush(), this.#backOff);
        this.#backOff = Math.min(this.#backOff * 2, MAX_BACK_OFF);
        return;
      }
      this.#backOff = 1;
      this.backlog -= written;
      if (written < bytes.length) this.#queue[0] = bytes.subarray(written);
      else this.#queue.shift();
    }
    if (this.#state === 'ending') this.close();
  }
}
