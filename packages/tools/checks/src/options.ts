import { parseChord } from '#driver';
import type { ConventionOptions } from '#harness';
import { checkKeys, checkNumber, checkOneOf, checkString, show } from '#values';
import { CHECKS } from './catalogue.js';
import type { Check } from './check.js';

export const DEFAULT_TIMEOUT = 30_000;

/** Validates the options, and returns the checks that `only` and `skip` select. */
export function checkConventionOptions(options: ConventionOptions): Check[] {
  checkKeys('checkConventions', options, ['start', 'quit', 'skip', 'only', 'copy', 'timeout', 'terminalOptions']);
  checkKeys('terminalOptions', options.terminalOptions ?? {}, ['profile', 'seed', 'timezoneId', 'locale']);
  const names = CHECKS.map(({ name }) => name);
  const { start, quit, skip = [], only = names, copy = '', timeout = DEFAULT_TIMEOUT } = options;
  if (typeof start !== 'function')
    throw new TypeError(`start is ${show(start)}; it must be a function of the terminal.`);
  if (quit !== undefined && typeof quit !== 'function') parseChord(checkString('quit, unless it is a function,', quit));
  for (const [option, list] of Object.entries({ skip, only })) {
    if (!Array.isArray(list)) throw new TypeError(`${option} is ${show(list)}; it must be an array of names.`);
    for (const name of list) checkOneOf(`A name in ${option}`, name, names);
  }
  checkString('copy', copy);
  checkNumber('timeout', timeout, 100, 3_600_000);
  const chosen = CHECKS.filter(({ name }) => only.includes(name) && !skip.includes(name));
  if (chosen.length === 0) throw new TypeError('only and skip leave no check to run.');
  return chosen;
}
