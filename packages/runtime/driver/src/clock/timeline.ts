// The time that a terminal's programs see, as data that the test and each of its Node processes can compute from.

export interface Timeline {
  /** Goes up with each change, so that a process can skip one that it has already followed. */
  readonly revision: number;
  /** The milliseconds that have passed for timers: by `flowingSince`, or by now if the clock is paused. */
  readonly ticks: number;
  /** The machine's monotonic time from which the ticks have been following real time. It is null during a pause. */
  readonly flowingSince: number | null;
  /** The date, in milliseconds since 1970, at which the ticks were 0. */
  readonly origin: number;
  /** The date that programs see whatever the ticks are, or null. */
  readonly fixedDate: number | null;
  /** If true, timers fire one by one on the way to `ticks`. Otherwise the clock jumps, and each due timer fires once. */
  readonly runsTimers: boolean;
}

const { bigint: realNanoseconds } = process.hrtime;

/** Returns the machine's monotonic time in milliseconds, which is the same in every process. */
export const realTime = (): number => Number(realNanoseconds() / 1000n) / 1000;

export const realDate = (): number => Math.floor(performance.timeOrigin + performance.now());

export const ticksAt = ({ ticks, flowingSince }: Timeline, real: number): number =>
  flowingSince === null ? ticks : ticks + Math.max(0, real - flowingSince);

export const dateAt = ({ origin, fixedDate }: Timeline, ticks: number): number =>
  fixedDate ?? origin + Math.floor(ticks);

export const pausedTimeline = (date: number): Timeline => ({
  revision: 0,
  ticks: 0,
  flowingSince: null,
  origin: date,
  fixedDate: null,
  runsTimers: false,
});

function changed(timeline: Timeline, change: Partial<Timeline>): Timeline {
  return { ...timeline, revision: timeline.revision + 1, runsTimers: false, ...change };
}

/** Returns the timeline moved forward, and paused there. */
export function advanced(timeline: Timeline, real: number, by: number, runsTimers = false): Timeline {
  return changed(timeline, { ticks: Math.floor(ticksAt(timeline, real)) + by, flowingSince: null, runsTimers });
}

export function resumed(timeline: Timeline, real: number): Timeline {
  return changed(timeline, { flowingSince: timeline.flowingSince ?? real });
}

/** Returns the timeline with another date. Timers are not affected. */
export function dated(timeline: Timeline, real: number, date: number, isFixed: boolean): Timeline {
  return changed(timeline, { origin: date - Math.floor(ticksAt(timeline, real)), fixedDate: isFixed ? date : null });
}
