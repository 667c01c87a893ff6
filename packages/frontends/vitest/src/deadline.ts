import { clearTimeout, setTimeout } from 'node:timers';

export const LONGEST_TIMER = 2 ** 31 - 1;
const RECHECK = 100;

/** A test's time-out, which sweeps and updates of snapshots extend. */
export class Deadline {
  /** In milliseconds, or 0 for none. */
  timeout = 0;
  passed = false;
  #stops = 0;

  extend(milliseconds: number): void {
    if (this.timeout > 0) this.timeout += milliseconds;
  }

  /** Gives the function that lets it run on. */
  stop(): () => void {
    const start = performance.now();
    this.#stops++;
    return () => {
      this.extend(Math.ceil(performance.now() - start));
      this.#stops--;
    };
  }

  /** Rejects if the work takes too long. It is then left to run on. */
  async race(work: () => unknown, timeout: number): Promise<void> {
    this.timeout = Number.isFinite(timeout) ? Math.max(0, timeout) : 0;
    const start = performance.now();
    let timer: NodeJS.Timeout | undefined;
    const timeUp = new Promise<never>((_, reject) => {
      const check = (): void => {
        const left = this.#stops > 0 ? RECHECK : start + this.timeout - performance.now();
        this.passed = left <= 0;
        if (this.passed) reject(this.#error());
        else timer = setTimeout(check, Math.min(left, LONGEST_TIMER));
      };
      if (this.timeout > 0) check();
    });
    await Promise.race([work(), timeUp]).finally(() => clearTimeout(timer));
  }

  #error(): Error {
    const error = new Error(`Test timed out in ${this.timeout}ms. Give it a timeout of its own, or raise testTimeout.`);
    return Object.assign(error, { stack: `Error: ${error.message}` });
  }
}
