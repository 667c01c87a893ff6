/** What a program is doing. `unread` means that it is in raw mode, and has not yet read a key that was sent, or that a debugger holds it. */
export type Activity = 'idle' | 'busy' | 'unread';

/** The part of a terminal that the idle clock reads. Times are in milliseconds. */
export interface ClockSource {
  /** Everything that the program wrote before this time has been read. */
  readonly knownUntil: number;
  readonly lastOutputAt: number;
  activity(): Activity;
}

/** The time that has passed, split by what the program did meanwhile. */
export type Elapsed = Readonly<Record<Activity | 'total', number>>;

/** Looking at the program's processes is slow, so it is done at most once in this many milliseconds of a long wait. */
const LONG_INTERVAL = 8;
const MIN_STALL = 15;

/**
 * Measures the time in which a program could have drawn, and did not. A program that is computing, or waiting for a
 * processor on a loaded machine, therefore does not seem to have finished.
 */
export class IdleClock {
  elapsed: Elapsed = { idle: 0, busy: 0, unread: 0, total: 0 };
  readonly #source: ClockSource;
  #lookedAt: number;
  /** What the program was doing at the last look. It is unknown at the start, and after a change on the screen. */
  #activity: Activity | undefined;

  constructor(source: ClockSource) {
    this.#source = source;
    this.#lookedAt = source.knownUntil;
  }

  /**
   * Brings the clock up to date, as finely as a wait for `quiet` milliseconds needs. Time is credited by the previous
   * look at the program, since all that it wrote before that look has been read by now.
   */
  advance(quiet: number): void {
    const { knownUntil, lastOutputAt } = this.#source;
    const step = knownUntil - this.#lookedAt;
    if (step < Math.min(LONG_INTERVAL, quiet / 4) || step <= 0) return;
    // A program that is writing is not computing in silence. If its output matters, the wait starts again anyway.
    const activity = this.#activity === 'busy' && lastOutputAt > this.#lookedAt ? 'idle' : this.#activity;
    // A long step means that the machine has stalled, and perhaps the program with it.
    const credited = activity === 'idle' ? Math.min(step, Math.max(MIN_STALL, quiet / 3)) : step;
    this.elapsed = {
      ...this.elapsed,
      total: this.elapsed.total + step,
      ...(activity && { [activity]: this.elapsed[activity] + credited }),
    };
    this.#lookedAt = knownUntil;
    this.#activity = this.#source.activity();
  }

  /**
   * The elapsed time at which to date a change that has just been seen. `elapsed` is the time at which the latest read
   * began. A read of heavy output can take a second, which must not count as time after the change.
   */
  get elapsedAtLastOutput(): Elapsed {
    const spentReading = this.#source.lastOutputAt - this.#lookedAt;
    return spentReading > 0 ? { ...this.elapsed, total: this.elapsed.total + spentReading } : this.elapsed;
  }

  /** Discards the last look at the program, which has drawn since. */
  forgetActivity(): void {
    this.#activity = undefined;
  }

  since(start: Elapsed): Elapsed {
    const { idle, busy, unread, total } = this.elapsed;
    return {
      idle: idle - start.idle,
      busy: busy - start.busy,
      unread: unread - start.unread,
      total: total - start.total,
    };
  }
}
