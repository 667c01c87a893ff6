import { clearTimeout, setTimeout } from 'node:timers';

export const LONGEST_TIMER = 2 ** 31 - 1;
const RECHECK = 100;

/**
 * A test's timeout. Unlike Vitest's own, it can be extended while the test runs, as sweeps and snapshot updates need.
 */
export class Deadline {
  /** The time that the test may take, in milliseconds. 0 means no limit. */
  timeout = 0;
  passed = false;
  #stops = 0;

  extend(milliseconds: number): void {
    if (this.timeout > 0) this.timeout += milliseconds;
  }

  /** Stops the countdown, and returns the function that resumes it. */
  stop(): () => void {
    const start = performance.now();
    this.#stops++;
    return () => {
      this.extend(Math.ceil(performance.now() - start));
      this.#stops--;
    };
  }

  /** Runs `work`, and rejects if it takes too long. The work cannot be cancelled, so it then continues unobserved. */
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
