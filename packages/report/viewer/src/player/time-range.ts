import { milliseconds } from '#values';

/** The stretch of an attempt that the player covers. All three times count from the start of the attempt. */
export interface TimeRange {
  readonly from: number;
  readonly to: number;
  /** The time that is shown as 0 ms. It is the same time from which the test's errors count. */
  readonly zero: number;
}

/** Writes a time exactly as an error does. */
export const formatMoment = (time: number, { zero }: Pick<TimeRange, 'zero'>): string => milliseconds(time - zero);

/** Returns how far into a range a time is, from 0 to 100. */
export function percentOf(time: number, { from, to }: TimeRange): number {
  return Math.max(0, Math.min(100, (100 * (time - from)) / (to - from || 1)));
}

/** Returns the times to label on an axis: at most five, each a round number of milliseconds from the zero. */
export function ticksOf({ from, to, zero }: TimeRange): number[] {
  const duration = to - from;
  const unit = 10 ** Math.floor(Math.log10(Math.max(duration, 5) / 5));
  const gap = ([1, 2, 5, 10].find((factor) => duration / (factor * unit) < 5) ?? 10) * unit;
  const first = Math.ceil((from - zero) / gap);
  const count = Math.floor((to - zero) / gap) - first + 1;
  return Array.from({ length: count }, (_, index) => zero + (first + index) * gap);
}
