import type { TerminalEngine } from '../terminal-engine.js';
import type { ClockControl } from './clock-control.js';

/** The options of `clock.install`. */
export interface ClockOptions {
  /** The date at which the first program starts. The default is the real date. */
  readonly time?: number | string | Date;
}

function describe(value: unknown): string {
  if (value instanceof Date && !Number.isNaN(value.getTime())) return value.toISOString();
  return String(value);
}

const describeTicks = (ticks: unknown): string => (typeof ticks === 'number' ? `${ticks} ms` : String(ticks));

/**
 * The time that a terminal's programs see. Call any of its methods before `spawn`. It controls the date and the timers
 * of Node programs, and the date of others through libfaketime. The test's own waits stay on real time.
 */
export class ProgramClock {
  readonly #engine: TerminalEngine;

  /** @internal */
  constructor(engine: TerminalEngine) {
    this.#engine = engine;
  }

  /** Takes control of the time. It flows as usual from the start of the first program, until the test pauses it. */
  install(options: ClockOptions = {}): Promise<void> {
    const from = options?.time === undefined ? '' : ` at ${describe(options.time)}`;
    return this.#step(`Install the clock${from}`, (clock) => clock.install(options));
  }

  /** Makes the date stay at this time. Timers keep running. */
  setFixedTime(time: number | string | Date): Promise<void> {
    return this.#step(`Fix the date at ${describe(time)}`, (clock) => clock.setDate(time, { isFixed: true }));
  }

  /** Changes the date, as a user who sets the system's clock does. No timer fires because of it. */
  setSystemTime(time: number | string | Date): Promise<void> {
    return this.#step(`Set the date to ${describe(time)}`, (clock) => clock.setDate(time, { isFixed: false }));
  }

  /** Jumps forward to this time, fires each due timer once, and pauses. Before `spawn`, the program starts paused. */
  pauseAt(time: number | string | Date): Promise<void> {
    return this.#step(`Pause the clock at ${describe(time)}`, (clock) => clock.pauseAt(time));
  }

  /**
   * Advances the clock by some milliseconds, or by a duration like '10:00', and fires every timer on the way. It
   * returns once what they wrote is on the screen.
   */
  runFor(ticks: number | string): Promise<void> {
    return this.#step(`Run the clock for ${describeTicks(ticks)}`, (clock) =>
      clock.advance(ticks, { runsTimers: true }),
    );
  }

  /** Jumps forward and fires each due timer once, as if the machine had been asleep. */
  fastForward(ticks: number | string): Promise<void> {
    return this.#step(`Fast-forward the clock by ${describeTicks(ticks)}`, (clock) =>
      clock.advance(ticks, { runsTimers: false }),
    );
  }

  /** Lets the time flow again after `pauseAt`. */
  resume(): Promise<void> {
    return this.#step('Resume the clock', (clock) => clock.resume());
  }

  #step(title: string, body: (clock: ClockControl) => Promise<void>): Promise<void> {
    const engine = this.#engine;
    return engine.step(engine.stepTitle(title), async () => (await engine.loadControl()).useClock(body));
  }
}
