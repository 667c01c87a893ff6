declare const performance: { readonly timeOrigin: number; now(): number };

/** The clock of one test. Its terminals, runs, stubs and server share it, so that their times can be compared. */
export class Clock {
  readonly #zero = performance.now();
  /** The time at which the clock was created, in milliseconds since 1970. */
  readonly startedAt: number = performance.timeOrigin + this.#zero;
  /** When the first program was spawned on any of the terminals. Messages and the report count their times from it. */
  firstSpawnAt: number | undefined;

  /** Returns the milliseconds since `startedAt`. */
  now(): number {
    return performance.now() - this.#zero;
  }

  /** Returns the current time in milliseconds since 1970. */
  date(): number {
    return this.startedAt + this.now();
  }
}
