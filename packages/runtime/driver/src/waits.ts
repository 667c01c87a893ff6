import { clearInterval, clearTimeout, setInterval, setTimeout } from 'node:timers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Outlet } from '#platform';

export interface WaitSettings {
  /** The timeout in milliseconds, or 0 for none. */
  readonly timeout: number;
  /**
   * Also checks the condition on a timer. This is for changes that raise no event: termios, files and the passing of a
   * quiet period. `often` is for a quiet period of a few milliseconds.
   */
  readonly poll?: boolean | 'often' | undefined;
  /** Keeps waiting after the program's exit, for as long as a descendant can write to this output. */
  readonly outlet?: Outlet | undefined;
}

/** What a wait needs to know about its terminal. */
export interface WaitTarget {
  /** Reads any pending output and exit status. */
  drain(): void;
  /** True if the program has exited, or the terminal is closed. */
  hasEnded(): boolean;
  isHeldOpen(outlet: Outlet): boolean;
  /** True during a synchronized update, when the program has asked that the screen not be shown yet. */
  isMidUpdate(): boolean;
  /** Returns the total milliseconds for which a debugger has held the program. They do not count towards a timeout. */
  heldTime(): number;
}

const POLL_INTERVAL = 10;
/**
 * If two checks in a row take more than this many milliseconds, as a search of 30 MB does, the wait pauses between
 * checks so that output can still be read.
 */
const SLOW_CHECK = 2;
const REST_FACTOR = 5;

/** The pending waits of one terminal. Their conditions are checked whenever something changes. */
export class Waits {
  readonly #target: WaitTarget;
  readonly #pending = new Set<() => void>();
  #signal: AbortSignal | undefined;

  constructor(target: WaitTarget) {
    this.#target = target;
  }

  /** Makes every wait reject with the signal's reason once it is aborted. A later call replaces the signal. */
  cancelAt(signal: AbortSignal | undefined): void {
    this.#signal = signal;
    signal?.addEventListener('abort', () => this.notify());
  }

  notify(): void {
    for (const check of [...this.#pending]) if (this.#pending.has(check)) check();
  }

  /**
   * Resolves to true once the condition holds, or to false at the timeout or the program's end. The condition gets
   * `last` as true on its final check.
   */
  until(condition: (last: boolean) => boolean, { timeout, poll, outlet }: WaitSettings): Promise<boolean> {
    const target = this.#target;
    return new Promise((resolve, reject) => {
      let timer: NodeJS.Timeout | undefined;
      let poller: NodeJS.Timeout | undefined;
      let rest: NodeJS.Timeout | undefined;
      let lastCost = 0;
      let done = false;
      const finish = (): void => {
        done = true;
        this.#pending.delete(check);
        clearTimeout(timer);
        clearTimeout(rest);
        clearInterval(poller);
      };
      const restIfSlow = (cost: number): void => {
        const usual = Math.min(cost, lastCost);
        lastCost = cost;
        if (usual <= SLOW_CHECK) return;
        rest = setTimeout(() => {
          rest = undefined;
          check();
        }, usual * REST_FACTOR);
      };
      const check = (timedOut = false): void => {
        if (done) return;
        if (this.#signal?.aborted) {
          finish();
          reject(this.#signal.reason);
          return;
        }
        const held = outlet !== undefined && target.isHeldOpen(outlet);
        if (poll || held) poller ??= setInterval(refresh, poll === 'often' ? 1 : POLL_INTERVAL, false);
        const last = timedOut || (target.hasEnded() && !held);
        if ((target.isMidUpdate() || rest) && !last) return;
        try {
          const start = performance.now();
          const holds = condition(last);
          if (!holds && !last) {
            restIfSlow(performance.now() - start);
            return;
          }
          finish();
          resolve(holds);
        } catch (error) {
          finish();
          reject(error);
        }
      };
      const refresh = (timedOut: boolean): void => {
        target.drain();
        check(timedOut);
      };
      refresh(false);
      if (done) return;
      this.#pending.add(check);
      const timeOutAfter = (delay: number, heldBefore = target.heldTime()): void => {
        timer = setTimeout(() => {
          const held = target.heldTime();
          if (held > heldBefore) timeOutAfter(Math.max(held - heldBefore, POLL_INTERVAL), held);
          else refresh(true);
        }, delay);
      };
      if (timeout > 0) timeOutAfter(timeout);
    });
  }
}

const MAX_TIME_WITHOUT_YIELD = 20;
let lastTurn = 0;

/**
 * Yields to the event loop if that has not happened recently. A loop of calls that all succeed at once would otherwise
 * never time out, and would keep a stub's handler from running.
 */
export async function letOthersRun(): Promise<void> {
  if (performance.now() - lastTurn < MAX_TIME_WITHOUT_YIELD) return;
  await nextTurn();
  lastTurn = performance.now();
}
