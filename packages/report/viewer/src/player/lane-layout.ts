import { listSome } from '#values';
import type { TimelineBar } from './lanes.js';
import { percentOf, type TimeRange } from './time-range.js';

/** The resolution of a lane. The bars of one kind that start and end in the same slots are drawn as one. */
const SLOTS = 400;
/** The most titles that are read out for one place. */
export const MAX_TITLES = 5;

export interface DrawnBar extends TimelineBar {
  /** Marks of different kinds in one slot share the lane's height. This one is number `index` of `count`. */
  readonly stack: { readonly index: number; readonly count: number };
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

/** Sorts bars into their lanes, in such a way that none hides another or loses its title. */
export function layOutLanes(bars: readonly TimelineBar[], range: TimeRange): [name: string, bars: DrawnBar[]][] {
  const slot = (time: number): number => Math.round((SLOTS * percentOf(time, range)) / 100);
  const inOnePlace = (together: readonly TimelineBar[]): DrawnBar[] =>
    [...groupBy(together, ({ kind }) => kind).values()].map((alike, index, { length: count }) => ({
      ...(alike.at(-1) as TimelineBar),
      title: listSome(alike, MAX_TITLES, ({ title }) => title),
      stack: { index, count },
    }));
  return [...groupBy(bars, ({ lane }) => lane)].map(([name, lane]) => [
    name,
    [...groupBy(lane, ({ from, to }) => `${slot(from)} ${slot(to)}`).values()].flatMap(inOnePlace),
  ]);
}
