// The only use of @sinonjs/fake-timers. It keeps the timers in order, and `timerHeap` is not in its manual.
import { createClock } from '@sinonjs/fake-timers';

export type QueuedTimer = ReturnType<ReturnType<typeof createClock>['setTimeout']>;

/** Callbacks by the whole millisecond at which they are due. Those that are due together keep their order. */
export class TimerQueue {
  readonly #clock = createClock(0);

  get nextDue(): number {
    return this.#clock.timerHeap?.peek()?.callAt ?? Infinity;
  }

  /** Adds a callback for `delay` milliseconds after `now`. */
  add(callback: () => void, now: number, delay: number): QueuedTimer {
    this.#clock.now = now;
    return this.#clock.setTimeout(callback, delay);
  }

  remove(timer: QueuedTimer): void {
    this.#clock.clearTimeout(timer);
  }

  fireNext(): void {
    this.#clock.next();
  }
}

/** Returns a `Temporal` whose `Now` follows the given date, or undefined in a Node that has no `Temporal`. */
export function temporalFollowing(date: () => number): unknown {
  return Object.defineProperty(createClock(0), 'now', { get: date }).Temporal;
}
