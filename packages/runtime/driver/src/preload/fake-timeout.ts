import { AsyncResource } from 'node:async_hooks';
import { type FakeTime, MAX_DELAY } from './fake-time.js';
import type { QueuedTimer } from './timer-queue.js';

/** The timers that a program has turned into numbers, and may clear by those numbers. */
const byId = new Map<string, FakeTimeout>();

/** What `setTimeout` and `setInterval` return under the clock. It has the public methods of Node's `Timeout`. */
export class FakeTimeout {
  readonly #time: FakeTime;
  readonly #callback: () => void;
  readonly #delay: number;
  readonly #repeats: boolean;
  /** Keeps the `AsyncLocalStorage` of the code that made the timer. */
  readonly #context = new AsyncResource('Timeout');
  #queued: QueuedTimer | undefined;
  #isReferenced = true;
  #isClosed = false;

  constructor(time: FakeTime, callback: () => void, delay: unknown, repeats: boolean) {
    const milliseconds = Number(delay);
    this.#time = time;
    this.#callback = callback;
    this.#delay = milliseconds >= 1 && milliseconds <= MAX_DELAY ? Math.trunc(milliseconds) : 1;
    this.#repeats = repeats;
    this.refresh();
  }

  static find(timer: unknown): FakeTimeout | undefined {
    if (timer instanceof FakeTimeout) return timer;
    return typeof timer === 'number' || typeof timer === 'string' ? byId.get(String(timer)) : undefined;
  }

  hasRef(): boolean {
    return this.#isReferenced;
  }

  ref(): this {
    return this.#update(this.#queued, true);
  }

  unref(): this {
    return this.#update(this.#queued, false);
  }

  refresh(): this {
    if (this.#isClosed) return this;
    return this.#update(this.#time.schedule(() => this.#fire(), this.#delay));
  }

  close(): this {
    this.#isClosed = true;
    byId.delete(String(this.#context.asyncId()));
    return this.#update(undefined);
  }

  [Symbol.dispose](): void {
    this.close();
  }

  [Symbol.toPrimitive](): number {
    const id = this.#context.asyncId();
    if (this.#queued) byId.set(String(id), this);
    return id;
  }

  #fire(): void {
    if (this.#repeats) this.refresh();
    else {
      byId.delete(String(this.#context.asyncId()));
      this.#update(undefined);
    }
    this.#context.runInAsyncScope(this.#callback, this);
  }

  #update(queued: QueuedTimer | undefined, isReferenced = this.#isReferenced): this {
    const keptAlive = this.#queued !== undefined && this.#isReferenced;
    if (this.#queued && this.#queued !== queued) this.#time.cancel(this.#queued);
    this.#queued = queued;
    this.#isReferenced = isReferenced;
    this.#time.countReferenced(Number(queued !== undefined && isReferenced) - Number(keptAlive));
    return this;
  }
}
