// The flags with which `record`, `session start` and `check` start a program.
import { statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { type ProgramStart, scriptIn } from '#codegen';
import { LIMITS, PROFILE_NAMES } from '#recording';
import { checkInteger, checkOneOf, quote } from '#values';
import { findProjectFolder } from './find-config.js';
import { numeric, withBareCopy } from './flags.js';

export interface StartFlags {
  readonly cols?: string | number | undefined;
  readonly rows?: string | number | undefined;
  readonly env?: readonly string[] | undefined;
  readonly copy?: string | undefined;
  readonly empty?: boolean | undefined;
  readonly time?: string | undefined;
  readonly seed?: string | number | undefined;
  readonly profile?: string | undefined;
}

const ISO_TIME = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/;

/** A time with no zone is in UTC, which is the zone that the program then gets. */
function parseTime(text: string): string {
  const match = ISO_TIME.exec(text);
  const date = new Date(text.length > 10 && !match?.[1] ? `${text.replace(' ', 'T')}Z` : text);
  if (!match || !(date.getTime() >= 0) || !new Date(text.slice(0, 10)).toJSON().startsWith(text.slice(0, 10)))
    throw new Error(`--time is ${quote(text)}; it must be like 2030-01-31 or 2030-01-31T09:00.`);
  return date.toISOString().replace('.000Z', 'Z');
}

/** Splits a command line at `--`, into Stagelight's own arguments and the command to run. */
export function splitAtCommand(args: readonly string[], usage: string): [own: string[], command: string[]] {
  const at = args.indexOf('--');
  if (at < 0 || at === args.length - 1)
    throw new Error(`The command to run goes after --, as in: stagelight ${usage} -- node cli.js`);
  return [withBareCopy(args).slice(0, at), args.slice(at + 1)];
}

export function startOf(
  [command = '', ...args]: readonly string[],
  { cols = 80, rows = 24, env = [], copy, empty, time, seed, profile }: StartFlags,
): ProgramStart {
  const projectFolder = findProjectFolder();
  const fromProject = (folder: string): string => relative(projectFolder, folder).replaceAll(sep, '/');
  if (copy !== undefined && !statSync(copy, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`--copy is ${quote(copy)}, which is not a folder.`);
  if (copy !== undefined && empty) throw new Error('Give --copy or --empty, and not both.');
  const script = empty ? scriptIn(command, args) : undefined;
  const located = (word: string): string => (word === script ? fromProject(word) : word);
  const variables = env.map((text) => {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (name === undefined) throw new Error(`--env is ${quote(text)}; it must be like NAME=value.`);
    return [name, value];
  });
  return {
    projectFolder,
    command: located(command),
    args: args.map(located),
    script: script && fromProject(script),
    cols: checkInteger('--cols', numeric(String(cols)), ...LIMITS.cols),
    rows: checkInteger('--rows', numeric(String(rows)), ...LIMITS.rows),
    cwd: fromProject('.'),
    env: Object.fromEntries(variables),
    copy: copy === undefined ? undefined : fromProject(copy),
    empty,
    time: time === undefined ? undefined : parseTime(time),
    seed: seed === undefined ? undefined : checkInteger('--seed', numeric(String(seed)), 0, 2 ** 32 - 1),
    profile: profile === undefined ? undefined : checkOneOf('--profile', profile, PROFILE_NAMES),
  };
}
