import { quote } from './invisible.js';

export function show(value: unknown): string {
  if (typeof value === 'string') return quote(value.length > 80 ? `${value.slice(0, 80)}…` : value);
  if (Array.isArray(value)) return 'an array';
  if (value instanceof Promise) return 'a promise (is an await missing?)';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null && !(value instanceof RegExp) ? 'an object' : String(value);
}

/**
 * The names of options that must be booleans, unless the caller gives its own set. Unchecked, the string 'false' would
 * count as true.
 */
const SWITCHES: ReadonlySet<string> = new Set(
  'allowMissed cycle exact hasCursor ignoreCase optional reflow scrollback secret soFar stable styles terminateDescendants'.split(
    ' ',
  ),
);

export function checkBoolean(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'boolean')
    throw new TypeError(`${name} is ${show(value)}; it must be true or false.`);
}

/**
 * Throws unless `options` is an object with only the `known` keys. Specs run without a type check, so a misspelt option
 * would otherwise be ignored and the test would prove less.
 */
export function checkKeys(owner: string, options: unknown, known: readonly string[], switches = SWITCHES): void {
  const isOther = Array.isArray(options) || options instanceof RegExp || options instanceof Promise;
  if (typeof options !== 'object' || options === null || isOther) {
    throw new TypeError(`${owner} takes an object with any of ${known.join(', ')}, but got ${show(options)}.`);
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw new TypeError(`${owner} has no option ${quote(unknown)}. Its options are ${known.join(', ')}.`);
  }
  for (const [key, value] of Object.entries(options)) if (switches.has(key)) checkBoolean(key, value);
}

export function checkNumber(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  throw new RangeError(`${name} is ${show(value)}; it must be a number from ${least} to ${most}.`);
}

export function checkInteger(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new RangeError(`${name} is ${show(value)}; it must be a whole number from ${least} to ${most}.`);
}

/**
 * Validates a duration in milliseconds. The upper limit is that of timers, which overflow beyond it and fire at once.
 */
export function checkDuration(name: string, value: unknown): number {
  return checkNumber(name, value, 0, 2 ** 31 - 1);
}

export function checkString(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new TypeError(`${name} is ${show(value)}; it must be a string.`);
}

export function checkOneOf<const T>(name: string, value: unknown, allowed: readonly T[]): T {
  if (allowed.includes(value as T)) return value as T;
  throw new TypeError(`${name} is ${show(value)}; it must be one of ${allowed.map(show).join(', ')}.`);
}

export function checkPattern(name: string, value: unknown): string | RegExp {
  if (value instanceof RegExp || (typeof value === 'string' && value !== '')) return value;
  throw new TypeError(`${name} is ${show(value)}; it must be a RegExp or a string that is not empty.`);
}
