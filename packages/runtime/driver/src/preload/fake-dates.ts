// Replaces every way to read the time. The real objects stay in place, so subclasses and `instanceof` keep working.
import { performance } from 'node:perf_hooks';
import type { FakeTime } from './fake-time.js';
import { temporalFollowing } from './timer-queue.js';

function fakeDate(date: () => number): void {
  const RealDate = Date;
  RealDate.now = date;
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, args, subclass) => Reflect.construct(RealDate, args.length > 0 ? args : [date()], subclass),
    apply: () => new RealDate(date()).toString(),
  });
  RealDate.prototype.constructor = Date;
}

/** A formatter that is given no date formats the current one. */
function fakeFormatters(date: () => number): void {
  const { prototype } = Intl.DateTimeFormat;
  const { formatToParts } = prototype;
  const getFormat = Object.getOwnPropertyDescriptor(prototype, 'format')?.get as () => (value: unknown) => string;
  prototype.formatToParts = function (value: Date | number = date()) {
    return formatToParts.call(this, value);
  };
  Object.defineProperty(prototype, 'format', {
    get() {
      const format = getFormat.call(this);
      return (value: unknown = date()) => format(value);
    },
  });
}

function fakeStopwatches(time: FakeTime): void {
  const nanoseconds = (): bigint => BigInt(Math.floor(time.now() * 1000)) * 1000n;
  const hrtime = ([seconds, nanos] = [0, 0]): [number, number] => {
    const elapsed = nanoseconds() - BigInt(seconds) * 1_000_000_000n - BigInt(nanos);
    return [Number(elapsed / 1_000_000_000n), Number(elapsed % 1_000_000_000n)];
  };
  process.hrtime = Object.assign(hrtime, { bigint: nanoseconds }) as NodeJS.HRTime;
  process.uptime = () => time.now() / 1000;
  Object.defineProperties(performance, {
    now: { value: () => time.now(), configurable: true, writable: true },
    timeOrigin: { value: time.date() - Math.floor(time.now()), configurable: true },
  });
  const { mark, measure } = performance;
  performance.mark = (name, options) => mark.call(performance, name, { startTime: time.now(), ...options });
  performance.measure = ((name: string, start?: string | object, end?: string) => {
    const options = typeof start === 'object' ? start : { start: start ?? 0, end };
    const hasEnd = Reflect.get(options, 'end') !== undefined || 'duration' in options;
    return Reflect.apply(measure, performance, [name, hasEnd ? options : { ...options, end: time.now() }]);
  }) as typeof measure;
}

export function fakeDates(time: FakeTime): void {
  const date = (): number => time.date();
  if ('Temporal' in globalThis) Object.assign(globalThis, { Temporal: temporalFollowing(date) });
  fakeDate(date);
  fakeFormatters(date);
  fakeStopwatches(time);
}
