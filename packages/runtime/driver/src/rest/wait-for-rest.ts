// The one wait that decides that a program has finished drawing.
import type { Outlet } from '#platform';
import type { WaitSettings } from '../waits.js';
import { BUSY_FACTOR, QUIET } from './durations.js';
import { type ClockSource, type Elapsed, IdleClock } from './idle-clock.js';

/** The part of a terminal that a wait for rest uses. */
export interface RestSource extends ClockSource {
  readonly ended: boolean;
  until(condition: (last: boolean) => boolean, settings: WaitSettings): Promise<boolean>;
}

export interface RestQuery<Value> {
  /** Reads what is to come to rest, such as the masked screen or the place of a highlight. */
  read(): Value;
  /** The default is `Object.is`. */
  isSame?(a: Value, b: Value): boolean;
  /** True if `now` may be `resting` in the middle of a repaint. If `resting` soon returns, that was no change. */
  isRepainting?(resting: Value, now: Value): boolean;
  /** The idle milliseconds for which a value must stay the same. `Infinity` refuses the value, and 0 takes it at once. */
  quiet(value: Value): number;
  /** The real time after which an unchanged value is returned although the program is busy. */
  readonly busyLimit?: number;
  /** If true, a key that the program has not read delays the wait no more than a busy program does. */
  readonly ignoresUnreadKeys?: boolean;
  /** If true, the terminal is polled every millisecond, because the wait is expected to be short. */
  readonly isBrief?: boolean;
  /** In real time. 0 means none. */
  readonly timeout: number;
  readonly outlet?: Outlet | undefined;
}

export interface Rest<Value> {
  /** `busy` means that the value stayed the same up to the busy limit, but the program was seldom idle. */
  readonly outcome: 'rested' | 'busy' | 'timeout' | 'ended';
  readonly value: Value;
  /** The value before the last change, if there was a change. */
  readonly previous: Value | undefined;
  /** The time from the start of the wait to the last change. */
  readonly changedAfter: Elapsed;
  /** The time from the last change to the end of the wait. */
  readonly unchangedFor: Elapsed;
}

interface Reading<Value> {
  readonly value: Value;
  readonly since: Elapsed;
}

/** Waits until a value has stayed the same while the program was idle. It never throws for a timeout or an exit. */
export async function waitForRest<Value>(source: RestSource, query: RestQuery<Value>): Promise<Rest<Value>> {
  const { isSame = Object.is, timeout, outlet } = query;
  const clock = new IdleClock(source);
  let latest: Reading<Value> | undefined;
  let resting: Reading<Value> | undefined;
  let previous: Value | undefined;
  let repaintStart: Elapsed | undefined;
  let outcome: Rest<Value>['outcome'] | undefined;

  const verdictOn = (start: Elapsed, quiet: number, busyLimit = BUSY_FACTOR * quiet): typeof outcome => {
    const { idle, unread, total } = clock.since(start);
    if (idle >= quiet) return 'rested';
    const waited = query.ignoresUnreadKeys ? total : total - unread;
    return quiet < Infinity && waited >= Math.max(quiet, busyLimit) ? 'busy' : undefined;
  };
  const isOver = (): boolean => {
    const value = query.read();
    const quiet = query.quiet(value);
    clock.advance(quiet);
    latest = { value, since: latest && isSame(latest.value, value) ? latest.since : clock.elapsedAtLastOutput };
    if (resting && !isSame(resting.value, value)) {
      repaintStart ??= clock.elapsedAtLastOutput;
      const mayReturn = !source.ended && query.isRepainting?.(resting.value, value);
      if (mayReturn && !verdictOn(repaintStart, QUIET.repaint)) return false;
      previous = resting.value;
      resting = undefined;
      clock.forgetActivity();
    }
    repaintStart = undefined;
    resting = { value, since: (resting ?? latest).since };
    outcome = verdictOn(resting.since, quiet, query.busyLimit);
    return outcome !== undefined;
  };

  await source.until(isOver, { timeout, outlet, poll: query.isBrief ? 'often' : true });
  const { value, since } = resting as Reading<Value>;
  return {
    outcome: outcome ?? (source.ended ? 'ended' : 'timeout'),
    value,
    previous,
    changedAfter: since,
    unchangedFor: clock.since(since),
  };
}

/** Returns what kept the idle clock from running since the last change, as a clause for a message, if anything did. */
export function holdUpOf({ unchangedFor: { idle, busy, unread } }: Rest<unknown>): string | undefined {
  if (Math.max(busy, unread) <= idle) return undefined;
  return busy > unread ? 'the program stayed busy' : 'the program did not read its keys';
}
