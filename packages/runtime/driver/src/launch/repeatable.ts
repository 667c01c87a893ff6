// The options that make a program's run the same on every machine: its seed, time zone and locale.
import { checkInteger, checkString, show } from '#values';
import type { Environment } from './environment.js';

export interface RepeatableOptions {
  readonly seed?: number | undefined;
  readonly timezoneId?: string | undefined;
  readonly locale?: string | undefined;
}

const MAX_SEED = 2 ** 32 - 1;

function resolveTimezone(id: string): string {
  // Checking a zone loads the machine's date formats, which is too slow for the zone that most configs have.
  if (id === 'UTC') return id;
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: id }).resolvedOptions();
    // Offsets are refused, because the TZ variable reads `+01:00` as west of UTC. TZ is also case-sensitive, so the
    // name's case is corrected.
    if (!/^[+-]/.test(id)) return timeZone.toLowerCase() === id.toLowerCase() ? timeZone : id;
  } catch {}
  throw new RangeError(`timezoneId is ${show(id)}; it must be the name of a zone, such as 'UTC' or 'Europe/Berlin'.`);
}

/** Returns a locale with its region, which the names of POSIX always have. */
function resolveLocale(tag: string): string {
  if (process.platform === 'win32')
    throw new Error("locale cannot be set on Windows, where programs follow the user's settings. Leave it out there.");
  try {
    const { language, region } = new Intl.Locale(tag).maximize();
    if (region) return `${language}-${region}`;
  } catch {}
  throw new RangeError(`locale is ${show(tag)}; it must be a language and a region, such as 'en-GB' or 'de-DE'.`);
}

export function resolveRepeatable({ seed, timezoneId, locale }: RepeatableOptions): RepeatableOptions {
  return {
    seed: seed === undefined ? undefined : checkInteger('seed', seed, 0, MAX_SEED),
    timezoneId: timezoneId === undefined ? undefined : resolveTimezone(checkString('timezoneId', timezoneId)),
    locale: locale === undefined ? undefined : resolveLocale(checkString('locale', locale)),
  };
}

export const posixLocale = (locale: string): string => `${locale.replace('-', '_')}.UTF-8`;

/** Returns the variables for options that have been resolved. */
export function repeatableEnvironment({ seed, timezoneId, locale }: RepeatableOptions): { env: Environment } {
  return {
    env: {
      ...(timezoneId !== undefined && { TZ: timezoneId }),
      ...(locale !== undefined && { LANG: posixLocale(locale) }),
      ...(seed !== undefined && { PYTHONHASHSEED: String(seed) }),
    },
  };
}
