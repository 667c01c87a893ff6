declare const performance: { readonly timeOrigin: number; now(): number };

/** The time of one test, which its terminals, runs, stubs and server share. */
export class Clock {
  readonly #zero = performance.now();
  /** Time zero, in milliseconds since 1970. */
  readonly startedAt: number = performance.timeOrigin + this.#zero;

  /** In milliseconds since `startedAt`. */
  now(): number {
    return performance.now() - this.#zero;
  }

  /** In milliseconds since 1970. */
  date(): number {
    return this.startedAt + this.now();
  }
}
