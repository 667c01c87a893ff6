import { parseChord } from '#driver';
import { type ConventionOptions, defineCheck } from '#harness';
import { checkKeys, checkNumber, checkOneOf, checkString, show } from '#values';
import { CHECKS, DEFAULT_CHECKS } from './catalogue.js';
import type { Check, CheckCase } from './check.js';

export const DEFAULT_TIMEOUT = 30_000;

function checkOwnChecks({ checks = [] }: ConventionOptions<string>): Check[] {
  if (!Array.isArray(checks))
    throw new TypeError(`checks is ${show(checks)}; it must be an array of checks from defineCheck.`);
  const taken = new Set(CHECKS.map(({ name }) => name));
  return checks.map((check) => {
    if (typeof check === 'string')
      throw new TypeError(`checks has the name ${show(check)}. Put names in only, and checks from defineCheck here.`);
    const { name, convention } = defineCheck(check);
    if (taken.has(name)) throw new TypeError(`There is already a check named ${show(name)}. Choose another name.`);
    taken.add(name);
    // A user's verdict can only hold a difference that `differenceFrom` made, so it has the fields that ours have.
    const cases: Check['cases'] = (first) => {
      const given = check.cases(first);
      if (typeof given === 'string' || Array.isArray(given)) return given as string | CheckCase[];
      throw new TypeError(`cases returned ${show(given)} in the check ${name}; it must return an array or a string.`);
    };
    return { name, convention, cases, isUsersOwn: true };
  });
}

/** Validates the options, and returns the checks that `only` and `skip` select. */
export function checkConventionOptions(options: ConventionOptions<string>): Check[] {
  checkKeys(
    'checkConventions',
    options,
    ['start', 'quit', 'skip', 'only', 'checks', 'copy', 'confine', 'timeout', 'terminalOptions'],
    new Set(['confine']),
  );
  checkKeys('terminalOptions', options.terminalOptions ?? {}, ['profile', 'seed', 'timezoneId', 'locale']);
  const own = checkOwnChecks(options);
  const names = [...CHECKS, ...own].map(({ name }) => name);
  const usual = [...DEFAULT_CHECKS, ...own].map(({ name }) => name);
  const { start, quit, skip = [], only = usual, copy = '', timeout = DEFAULT_TIMEOUT } = options;
  if (typeof start !== 'function')
    throw new TypeError(`start is ${show(start)}; it must be a function of the terminal.`);
  if (quit !== undefined && typeof quit !== 'function')
    for (const key of [quit].flat()) parseChord(checkString('A key of quit, unless quit is a function,', key));
  for (const [option, list] of Object.entries({ skip, only })) {
    if (!Array.isArray(list)) throw new TypeError(`${option} is ${show(list)}; it must be an array of names.`);
    for (const name of list) checkOneOf(`A name in ${option}`, name, names);
  }
  checkString('copy', copy);
  checkNumber('timeout', timeout, 100, 3_600_000);
  const chosen = [...CHECKS, ...own].filter(({ name }) => only.includes(name) && !skip.includes(name));
  if (chosen.length === 0) throw new TypeError('only and skip leave no check to run.');
  return chosen;
}
