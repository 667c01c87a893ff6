import { checkNumber, show } from '#values';

/** The last millisecond of the year 9999. */
const MAX_DATE = 253_402_300_799_999;
const MAX_TICKS = 100 * 365 * 24 * 3600 * 1000;

/** JavaScript reads 31 February as a day in March. */
function isPastEndOfMonth(time: unknown): boolean {
  const [day] = /^\d{4}-\d\d-\d\d/.exec(String(time)) ?? [];
  return day !== undefined && !new Date(day).toJSON()?.startsWith(day);
}

/** Returns a date in milliseconds since 1970. */
export function parseDate(name: string, time: unknown): number {
  const isDate = typeof time === 'number' || typeof time === 'string' || time instanceof Date;
  const date = isDate ? new Date(time).getTime() : Number.NaN;
  if (date >= 0 && date <= MAX_DATE && !isPastEndOfMonth(time)) return date;
  throw new TypeError(
    `${name} is ${time instanceof Date ? String(time) : show(time)}; it must be a date from 1970 to 9999, such as '2030-01-31T09:00:00Z'.`,
  );
}

/** Returns a duration in whole milliseconds. As in Playwright, a string is 'ss', 'mm:ss' or 'hh:mm:ss'. */
export function parseTicks(ticks: unknown): number {
  if (typeof ticks !== 'string') return Math.ceil(checkNumber('The duration', ticks, 0, MAX_TICKS));
  if (!/^(\d\d:(?=..:))?([0-5]\d:)?[0-5]?\d$/.test(ticks))
    throw new TypeError(
      `The duration is ${show(ticks)}; it must be milliseconds, or like '08', '01:00' or '02:34:10', with at most 59 minutes and seconds.`,
    );
  return ticks.split(':').reduce((seconds, part) => 60 * seconds + Number(part), 0) * 1000;
}
