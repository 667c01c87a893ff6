import type { ExploreOptions } from '#harness';
import { checkInteger, checkKeys, checkNumber, checkOneOf, checkString, show } from '#values';
import { FINDING_KINDS } from './symptoms/symptom.js';

const DAY = 24 * 60 * 60 * 1000;
const KEYS = [
  'start',
  'invariant',
  'for',
  'maxActions',
  'maxFindings',
  'seed',
  'ignore',
  'copy',
  'unconfined',
  'terminalOptions',
];

/** When exploration stops, and what decides its choices. */
export interface Limits {
  readonly duration: number;
  readonly maxActions: number;
  readonly maxFindings: number;
  readonly seed: number;
}

export function checkExploreOptions(options: ExploreOptions): Limits {
  checkKeys('explore', options, KEYS, new Set(['unconfined']));
  checkKeys('terminalOptions', options.terminalOptions ?? {}, ['profile', 'timezoneId', 'locale']);
  const { start, invariant = () => {}, ignore = [], copy = '', maxActions, maxFindings = 10, seed = 1 } = options;
  for (const [name, value] of Object.entries({ start, invariant }))
    if (typeof value !== 'function')
      throw new TypeError(`${name} is ${show(value)}; it must be a function of the terminal.`);
  if (!Array.isArray(ignore))
    throw new TypeError(`ignore is ${show(ignore)}; it must be an array of kinds and patterns.`);
  for (const each of ignore) if (!(each instanceof RegExp)) checkOneOf('A kind in ignore', each, FINDING_KINDS);
  checkString('copy', copy);
  return {
    duration: checkNumber('for', options.for ?? (maxActions === undefined ? 10_000 : DAY), 100, DAY),
    maxActions: maxActions === undefined ? Infinity : checkInteger('maxActions', maxActions, 1, 1e9),
    maxFindings: checkInteger('maxFindings', maxFindings, 1, 100),
    seed: checkInteger('seed', seed, 0, 2 ** 32 - 1),
  };
}
