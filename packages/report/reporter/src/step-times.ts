import type { TraceStep } from '#recording';
import type { ReportedAttempt, ReportedStep } from './reported.js';

/** A start and an end, in milliseconds since 1970. */
export interface TimeRange {
  from: number;
  to: number;
}

/**
 * A runner rounds its times to whole milliseconds, so steps that overlap by fewer milliseconds than this really ran one
 * after the other.
 */
const ROUNDING = 3;

/**
 * Converts the times of an attempt and its steps to the clock of its terminals. Steps on a terminal were already timed
 * by that clock. The other steps were timed by the runner, and are shifted as far as needed to keep their order.
 */
export function timeSteps(
  attempt: Pick<ReportedAttempt, 'startTime' | 'duration' | 'steps'>,
  traceOf: (step: ReportedStep) => Pick<TraceStep, 'from' | 'to'> | undefined,
): { whole: TimeRange; times: Map<ReportedStep, TimeRange> } {
  const flatten = (steps: readonly ReportedStep[]): ReportedStep[] =>
    steps.flatMap((step) => [step, ...flatten(step.steps)]);
  const all = flatten(attempt.steps);
  const lags = all.map((step) => (traceOf(step)?.from ?? Infinity) - step.startTime.getTime());
  const leastLag = lags.reduce((least, lag) => Math.min(least, lag), Infinity);
  const runnerRangeOf = ({ startTime, duration }: Pick<ReportedStep, 'startTime' | 'duration'>): TimeRange => {
    const from = startTime.getTime() + (Number.isFinite(leastLag) ? leastLag : 0);
    return { from, to: duration < 0 ? Infinity : from + duration };
  };
  const times = new Map<ReportedStep, TimeRange>();
  const place = (steps: readonly ReportedStep[], parent: TimeRange): void => {
    let previous: { own: TimeRange; isExact: boolean } | undefined;
    for (const step of steps) {
      const trace = traceOf(step);
      const given = runnerRangeOf(step);
      const own = { from: trace?.from ?? Math.max(given.from, parent.from), to: trace?.to ?? given.to };
      const isExact = trace?.from !== undefined;
      if (previous && !isExact && previous.own.to - own.from < ROUNDING) own.from = Math.max(own.from, previous.own.to);
      own.to = Math.max(own.from, own.to);
      times.set(step, own);
      place(step.steps, own);
      if (previous && !previous.isExact && previous.own.to - own.from < ROUNDING) {
        previous.own.to = Math.min(previous.own.to, own.from);
        previous.own.from = Math.min(previous.own.from, own.from);
      }
      parent.from = Math.min(parent.from, own.from);
      parent.to = Math.max(parent.to, Number.isFinite(own.to) ? own.to : own.from);
      previous = { own, isExact };
    }
  };
  const whole = runnerRangeOf({ startTime: attempt.startTime, duration: Math.max(0, attempt.duration) });
  place(attempt.steps, whole);
  for (const { from, to } of times.values()) whole.to = Math.max(whole.to, Number.isFinite(to) ? to : from);
  for (const own of times.values()) own.to = Math.min(own.to, whole.to);
  return { whole, times };
}
