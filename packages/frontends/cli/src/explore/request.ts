import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { type ProgramStart, performAll, SpecFile, startActions } from '#codegen';
import { formatCommand } from '#driver';
import { FINDING_KINDS } from '#explore';
import type { ExploreOptions } from '#harness';
import { escapeRegExp } from '#screen';
import { checkInteger, checkNumber, shorten } from '#values';
import { FLAG, numeric, VALUE, VALUES } from '../flags.js';
import { splitAtCommand, startOf } from '../start-flags.js';

const OPTIONS = {
  for: VALUE,
  seed: VALUE,
  'max-actions': VALUE,
  'max-findings': VALUE,
  ignore: VALUES,
  unconfined: FLAG,
  copy: VALUE,
  empty: FLAG,
  env: VALUES,
  cols: VALUE,
  rows: VALUE,
  time: VALUE,
  profile: VALUE,
  json: FLAG,
  report: VALUE,
  save: VALUE,
  force: FLAG,
  vitest: FLAG,
};
const USUAL_SECONDS = '60';
const MAX_SECONDS = 24 * 60 * 60;

/** The parsed command line of `stagelight explore`. */
export interface ExploreRequest {
  readonly start: ProgramStart;
  readonly title: string;
  readonly options: ExploreOptions;
  readonly json: boolean;
  readonly report: string | undefined;
  readonly spec: { readonly file: SpecFile; readonly vitest: boolean } | undefined;
}

export function parseRequest(args: string[]): ExploreRequest {
  const [own, command] = splitAtCommand(args, 'explore');
  const { values } = parseArgs({ args: own, options: OPTIONS });
  const { seed = randomInt(1_000_000), ...start } = startOf(command, {
    ...values,
    copy: values.copy ?? (values.empty ? undefined : '.'),
  });
  const count = (flag: 'max-actions' | 'max-findings', most: number): number | undefined => {
    const text = values[flag];
    return text === undefined ? undefined : checkInteger(`--${flag}`, numeric(text), 1, most);
  };
  const seconds = values.for ?? (values['max-actions'] === undefined ? USUAL_SECONDS : undefined);
  // The explorer itself gives each run its folder, and finds the program's script.
  const spawn = startActions({ ...start, copy: undefined, empty: undefined, script: undefined, cwd: '' });
  return {
    start,
    title: shorten(formatCommand(start.command, start.args), 80),
    options: {
      start: (terminal) => performAll(spawn, { terminal }),
      for: seconds === undefined ? undefined : 1000 * checkNumber('--for', numeric(seconds), 0.1, MAX_SECONDS),
      seed,
      maxActions: count('max-actions', 1e9),
      maxFindings: count('max-findings', 100),
      ignore: values.ignore?.map(
        (text) => FINDING_KINDS.find((kind) => kind === text) ?? new RegExp(escapeRegExp(text)),
      ),
      copy: start.copy === '' ? '.' : start.copy,
      unconfined: values.unconfined,
      terminalOptions: { ...(start.profile && { profile: start.profile }), ...(start.time && { timezoneId: 'UTC' }) },
    },
    json: values.json ?? false,
    report: values.report,
    spec:
      values.save === undefined
        ? undefined
        : { file: new SpecFile(values.save, values.force), vitest: values.vitest ?? false },
  };
}
