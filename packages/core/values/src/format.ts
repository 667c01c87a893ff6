import { singleQuote } from './invisible.js';

export const milliseconds = (time: number): string => `${Math.round(time)} ms`;

export function shorten(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit - 1)}…` : text;
}

/** Formats a value as it would be written in a test's source. */
export function formatValue(value: unknown): string {
  if (typeof value === 'string') return singleQuote(value);
  if (Array.isArray(value)) return `[${value.map(formatValue).join(', ')}]`;
  if (typeof value !== 'object' || value === null || value.toString !== Object.prototype.toString) return String(value);
  const entries = Object.entries(value).filter(([, entry]) => entry !== undefined);
  return entries.length > 0
    ? `{ ${entries.map(([key, entry]) => `${/^[a-z_$][\w$]*$/i.test(key) ? key : singleQuote(key)}: ${formatValue(entry)}`).join(', ')} }`
    : '{}';
}

export function formatCall(name: string, ...args: unknown[]): string {
  const written = args.filter((arg) => arg !== undefined).map(formatValue);
  return `${name}(${written.filter((arg) => arg !== '{}').join(', ')})`;
}

export const occurrences = (text: string, part: string): number => text.split(part).length - 1;
