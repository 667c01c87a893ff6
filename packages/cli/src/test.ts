import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { runPlaywright } from '#playwright';
import { findConfig } from './find-config.js';
import { FLAG, VALUE } from './flags.js';

const entry = (name: string): string => fileURLToPath(new URL(`../entries/${name}.js`, import.meta.url));

/** The arguments that leave a run whole. A reporter cannot tell a filtered run from a whole one, so this is checked here. */
const UNFILTERED = {
  config: { ...VALUE, short: 'c' },
  workers: { ...VALUE, short: 'j' },
  'update-snapshots': { ...VALUE, short: 'u' },
  reporter: VALUE,
  retries: VALUE,
  timeout: VALUE,
  output: VALUE,
  tsconfig: VALUE,
  trace: VALUE,
  'repeat-each': VALUE,
  'fully-parallel': FLAG,
  'forbid-only': FLAG,
  'fail-on-flaky-tests': FLAG,
  quiet: FLAG,
};

function refuseFilters(args: string[]): void {
  const { tokens } = parseArgs({ args, options: UNFILTERED, strict: false, tokens: true });
  const filter = tokens.find((token) => token.kind !== 'option' || !Object.hasOwn(UNFILTERED, token.name));
  if (filter) {
    throw new Error(
      `--prune needs a whole run to know which snapshots are unused, and "${args[filter.index]}" may leave tests out. Remove it.`,
    );
  }
}

export function runTests(given: string[]): void {
  const pruning = given.includes('--prune');
  // Playwright's bare -u would take the next argument for its mode.
  const updates = (arg: string, next = ''): boolean =>
    arg === '--update' ||
    (['-u', '--update-snapshots'].includes(arg) && !/^(all|changed|missing|none|default)$/.test(next));
  const args = given
    .map((arg, index) => (updates(arg, given[index + 1]) ? '--update-snapshots=changed' : arg))
    .filter((arg) => arg !== '--prune');
  if (pruning) refuseFilters(args);
  const hasConfig = args.some((arg) => /^(-c|--config(=|$))/.test(arg)) || findConfig();
  const own = [...(hasConfig ? [] : ['--config', entry('zero-config')]), ...(pruning ? ['--forbid-only'] : [])];
  runPlaywright([...own, ...args], [entry('last-run'), ...(pruning ? [entry('pruner')] : [])]);
}
