import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { hostConsole, whyNotInteractive } from '#headed/console';
import { runPlaywright } from '#playwright/internals';
import { checkDuration } from '#values';
import { findConfig } from './find-config.js';
import { FLAG, numeric, VALUE } from './flags.js';

const entry = (name: string): string => fileURLToPath(new URL(`../entries/${name}.js`, import.meta.url));

/**
 * The flags of Playwright that leave no tests out. `--prune` allows only these, because its reporter cannot tell a
 * filtered run from a whole one.
 */
const NON_FILTERING_FLAGS = {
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
  const { tokens } = parseArgs({ args, options: NON_FILTERING_FLAGS, strict: false, tokens: true });
  const filter = tokens.find((token) => token.kind !== 'option' || !Object.hasOwn(NON_FILTERING_FLAGS, token.name));
  if (filter) {
    throw new Error(
      `--prune needs a whole run to know which snapshots are unused, and "${args[filter.index]}" may leave tests out. Remove it.`,
    );
  }
}

/**
 * Throws if `--output` names a folder with files of the project, because Playwright empties that folder before each
 * run.
 */
function refuseOutputWithSources(args: string[]): void {
  const { output } = parseArgs({ args, options: NON_FILTERING_FLAGS, strict: false }).values;
  if (typeof output !== 'string' || !existsSync(output)) return;
  const holdsProject = !relative(output, '.').startsWith('..');
  if (holdsProject || spawnSync('git', ['ls-files', '--error-unmatch', '--', output]).status === 0)
    throw new Error(
      `--output is ${output}, which holds files of the project, and a run would delete them. Name a folder of its own.`,
    );
}

/**
 * Spells out the mode of `--update` and of a bare `-u` or `--debug`. Playwright would otherwise read the next argument
 * as the mode.
 */
function withExplicitModes(given: readonly string[]): string[] {
  return given.map((arg, index) => {
    const next = given[index + 1] ?? '';
    const isBareUpdate =
      ['-u', '--update-snapshots'].includes(arg) && !/^(all|changed|missing|none|default)$/.test(next);
    if (arg === '--update' || isBareUpdate) return '--update-snapshots=changed';
    return arg === '--debug' && !/^(inspector|cli)$/.test(next) ? '--debug=inspector' : arg;
  });
}

/** Removes every use of a flag from `args`, and returns the values that it was given. */
function takeValues(args: string[], name: string): string[] {
  const at = args.findIndex((arg) => arg === name || arg.startsWith(`${name}=`));
  if (at < 0) return [];
  const [flag = '', value = flag.slice(name.length + 1)] = args.splice(at, args[at] === name ? 2 : 1);
  return [value, ...takeValues(args, name)];
}

export async function runTests(given: string[]): Promise<void> {
  const pruning = given.includes('--prune');
  const args = withExplicitModes(given).filter((arg) => arg !== '--prune');
  if (pruning) refuseFilters(args);
  refuseOutputWithSources(args);
  for (const slowMo of takeValues(args, '--slow-mo')) {
    process.env.STAGELIGHT_SLOW_MO = String(checkDuration('--slow-mo', numeric(slowMo)));
    args.unshift('--headed');
  }
  if (args.includes('--inspect')) {
    process.env.STAGELIGHT_INSPECT = '1';
    args.splice(args.indexOf('--inspect'), 1, '--workers=1');
  }
  const watched = takeValues(args, '--watch-path');
  if (args.includes('--watch') || watched.length > 0)
    return (await import('./watch/watch.js')).watch(
      args.filter((arg) => arg !== '--watch'),
      watched,
    );
  const why = whyNotInteractive();
  if (why && args.includes('--debug=inspector'))
    throw new Error(`--debug needs a person at a terminal, but ${why}. Remove it, or run in a terminal.`);
  const hasConfig = args.some((arg) => /^(-c|--config(=|$))/.test(arg)) || findConfig();
  const own = [
    ...(hasConfig ? [] : ['--config', entry('zero-config')]),
    ...(pruning ? ['--forbid-only'] : []),
    // Headed tests are shown on the user's one terminal, so they run one at a time.
    ...(args.includes('--headed') && !why ? ['--workers=1'] : []),
  ];
  hostConsole(args);
  runPlaywright([...own, ...args], [entry('last-run'), ...(pruning ? [entry('pruner')] : [])]);
}
