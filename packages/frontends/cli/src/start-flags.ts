// The flags with which `record`, `session start` and `check` start a program.
import { statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { ProgramStart } from '#codegen';
import { LIMITS } from '#recording';
import { checkInteger, quote } from '#values';
import { findProjectFolder } from './find-config.js';
import { numeric, withBareCopy } from './flags.js';

export interface StartFlags {
  readonly cols?: string | number | undefined;
  readonly rows?: string | number | undefined;
  readonly env?: readonly string[] | undefined;
  readonly copy?: string | undefined;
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
  { cols = 80, rows = 24, env = [], copy }: StartFlags,
): ProgramStart {
  const projectFolder = findProjectFolder();
  const fromProject = (folder: string): string => relative(projectFolder, folder).replaceAll(sep, '/');
  if (copy !== undefined && !statSync(copy, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`--copy is ${quote(copy)}, which is not a folder.`);
  const variables = env.map((text) => {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (name === undefined) throw new Error(`--env is ${quote(text)}; it must be like NAME=value.`);
    return [name, value];
  });
  return {
    projectFolder,
    command,
    args,
    cols: checkInteger('--cols', numeric(String(cols)), ...LIMITS.cols),
    rows: checkInteger('--rows', numeric(String(rows)), ...LIMITS.rows),
    cwd: fromProject('.'),
    env: Object.fromEntries(variables),
    copy: copy === undefined ? undefined : fromProject(copy),
  };
}
