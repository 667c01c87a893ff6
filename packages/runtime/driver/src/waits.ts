import { clearInterval, clearTimeout, setInterval, setTimeout } from 'node:timers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Outlet } from '#platform';

export interface WaitSettings {
  /** 0 for none. */
  readonly timeout: number;
  /** Also check on a timer, for what raises no event: termios, files and quiet periods. */
  readonly poll?: boolean | undefined;
  /** Goes on past the exit for as long as a descendant can write here. */
  readonly outlet?: Outlet | undefined;
}

/** What a wait needs to know of its terminal. */
export interface Watched {
  /** Takes in all that has happened so far. */
  drain(): void;
  /** The program has exited, or the terminal is closed. */
  hasEnded(): boolean;
  isHeldOpen(outlet: Outlet): boolean;
  /** The program has asked that the screen not be shown yet. */
  isMidUpdate(): boolean;
}

const POLL_INTERVAL = 10;
/** A check that keeps taking longer than this, such as a search of 30 MB, rests between turns so that output can flow. */
const SLOW_CHECK = 2;
const REST_FACTOR = 5;

/** Waits that are checked when something changes. */
export class Waits {
  readonly #watched: Watched;
  readonly #pending = new Set<() => void>();
  #signal: AbortSignal | undefined;

  constructor(watched: Watched) {
    this.#watched = watched;
  }

  /** Once the signal is aborted, every wait rejects with its reason, until another signal takes its place. */
  cancelAt(signal: AbortSignal | undefined): void {
    this.#signal = signal;
    signal?.addEventListener('abort', () => this.notify());
  }

  notify(): void {
    for (const check of [...this.#pending]) if (this.#pending.has(check)) check();
  }

  /** Resolves to whether the condition came to hold. It is told when it is asked for the last time. */
  until(condition: (last: boolean) => boolean, { timeout, poll, outlet }: WaitSettings): Promise<boolean> {
    const watched = this.#watched;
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
        const held = outlet !== undefined && watched.isHeldOpen(outlet);
        if (poll || held) poller ??= setInterval(refresh, POLL_INTERVAL, false);
        const last = timedOut || (watched.hasEnded() && !held);
        if ((watched.isMidUpdate() || rest) && !last) return;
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
        watched.drain();
        check(timedOut);
      };
      refresh(false);
      if (done) return;
      this.#pending.add(check);
      if (timeout > 0) timer = setTimeout(refresh, timeout, true);
    });
  }
}

const MAX_HOLD = 20;
let lastTurn = 0;

/** A loop of calls that all succeed at once would never reach the event loop, and so never time out or hear a stub. */
export async function letOthersRun(): Promise<void> {
  if (performance.now() - lastTurn < MAX_HOLD) return;
  await nextTurn();
  lastTurn = performance.now();
}
