import type { ResolvedOptions } from '../options.js';

/** True if a program needs `ProgramControl` even if the test has not touched the clock. */
export function needsControl({ seed, locale, timezoneId = 'UTC' }: ResolvedOptions): boolean {
  return seed !== undefined || locale !== undefined || timezoneId !== 'UTC';
}
