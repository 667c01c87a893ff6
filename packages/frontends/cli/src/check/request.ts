import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { CHECKS, type Check, checkConventionOptions } from '#checks';
import { type ProgramStart, performAll, printChecksSpec, SpecFile, terminalOptionsOf } from '#codegen';
import { formatCommand } from '#driver';
import type { CheckName, ConventionOptions } from '#harness';
import { checkInteger, checkNumber, shorten } from '#values';
import { FLAG, numeric, VALUE, VALUES } from '../flags.js';
import { splitAtCommand, startOf } from '../start-flags.js';
import { checkActionsOf } from './script.js';

const OPTIONS = {
  json: FLAG,
  only: VALUES,
  skip: VALUES,
  answer: VALUES,
  press: VALUES,
  quit: VALUES,
  env: VALUES,
  copy: VALUE,
  confine: FLAG,
  time: VALUE,
  seed: VALUE,
  profile: VALUE,
  jobs: { ...VALUE, short: 'j' },
  timeout: VALUE,
  report: VALUE,
  save: VALUE,
  force: FLAG,
  vitest: FLAG,
};
const USUAL_JOBS = 4;

/** The parsed command line of `stagelight check`. */
export interface CheckRequest {
  readonly start: ProgramStart;
  readonly title: string;
  readonly options: ConventionOptions;
  readonly checks: readonly Check[];
  readonly jobs: number | undefined;
  readonly json: boolean;
  readonly report: string | undefined;
  readonly spec: { readonly file: SpecFile; readonly source: string } | undefined;
}

export function parseRequest(args: string[]): CheckRequest {
  const [own, command] = splitAtCommand(args, 'check');
  const { values, tokens } = parseArgs({ args: own, options: OPTIONS, tokens: true });
  const inputFlags = tokens.flatMap((token) =>
    token.kind === 'option' && ['answer', 'press'].includes(token.name)
      ? [{ name: token.name, value: token.value ?? '' }]
      : [],
  );
  const start = startOf(command, values);
  const actions = checkActionsOf(start, inputFlags, values.quit ?? []);
  const names = (lists: string[] | undefined): CheckName[] | undefined =>
    lists?.flatMap((list) => list.split(',').map((name) => name.trim() as CheckName));
  const settings = {
    // A spec with no list runs fewer checks than the command, so the list is always given.
    only: names(values.only) ?? CHECKS.map(({ name }) => name as CheckName),
    skip: names(values.skip),
    copy: start.copy === '' ? '.' : start.copy,
    confine: values.confine,
    terminalOptions: terminalOptionsOf(start),
    timeout:
      values.timeout === undefined ? undefined : checkNumber('--timeout', numeric(values.timeout), 100, 3_600_000),
  };
  const { quit } = actions;
  const options: ConventionOptions = {
    ...settings,
    start: (terminal) => performAll(actions.start, { terminal }),
    quit: quit.length > 0 ? (terminal) => performAll(quit, { terminal }) : undefined,
  };
  const title = shorten(formatCommand(start.command, start.args), 80);
  return {
    start,
    title,
    options,
    checks: checkConventionOptions(options),
    jobs: values.jobs === undefined ? undefined : checkInteger('--jobs', numeric(values.jobs), 1, 32),
    json: values.json ?? false,
    report: values.report,
    spec:
      values.save === undefined
        ? undefined
        : {
            file: new SpecFile(values.save, values.force),
            source: printChecksSpec(title, actions, settings, values.vitest ?? false),
          },
  };
}

/**
 * Returns how many checks run at once. Without `--jobs`, they run one at a time if they share a folder, or if the
 * program does not end by itself: it may be a server, whose runs would compete for its port.
 */
export function jobsFor({ jobs, start }: CheckRequest, ends: boolean): number {
  return jobs ?? (start.copy !== undefined && ends ? Math.min(USUAL_JOBS, availableParallelism()) : 1);
}
