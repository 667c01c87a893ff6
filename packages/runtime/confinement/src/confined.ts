// Rewrites a command line so that it runs confined.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { keepingLoaderVariables, type Launch, makeExecutable } from '#platform';

/** What a confined program may still do. */
export interface Allowance {
  /** The only folder in which it may write. It gets a temporary folder in there. */
  readonly folder: string;
  /** The only TCP port to which it may connect, for a scripted server. */
  readonly port?: number | undefined;
}

export type Command = Pick<Launch, 'file' | 'command' | 'args' | 'env'>;

/** The build of `confine.c` for this system. */
const LINUX_HELPER = fileURLToPath(new URL(`./confine-linux-${process.arch}`, import.meta.url));
const HARMLESS_DEVICES = ['/dev/null', '/dev/zero', '/dev/full', '/dev/tty'];

function onLinux({ file, command, args }: Command, paths: readonly string[], port: number | undefined): string[] {
  makeExecutable(LINUX_HELPER);
  const rules = [...paths.flatMap((path) => ['--write', path]), ...(port ? ['--connect', String(port)] : [])];
  return [LINUX_HELPER, ...rules, '--', file, command, ...args];
}

/** The paths are passed as parameters, so that none of them is read as part of the profile. */
function onMac({ file, args, env }: Command, paths: readonly string[], port: number | undefined): string[] {
  const profile = [
    '(version 1) (allow default)',
    '(deny file-write*)',
    '(allow file-write* (regex #"^/dev/(ttys[0-9]+|fd/[0-9]+)$"))',
    ...paths.map((_, index) => `(allow file-write* (subpath (param "PATH${index}")))`),
    '(deny signal) (allow signal (target same-sandbox))',
    '(deny network-outbound (remote ip))',
    ...(port ? [`(allow network-outbound (remote ip "localhost:${port}"))`] : []),
  ];
  const parameters = paths.flatMap((path, index) => ['-D', `PATH${index}=${path}`]);
  return [
    '/usr/bin/sandbox-exec',
    '-p',
    profile.join('\n'),
    ...parameters,
    ...keepingLoaderVariables([file, ...args], env),
  ];
}

/** Returns a launch of the same program that cannot write elsewhere, signal other processes or connect out. */
export function confined<Given extends Command>(
  launch: Given,
  { folder, port }: Allowance,
  system: NodeJS.Platform = process.platform,
): Given {
  if (system !== 'linux' && system !== 'darwin') throw new Error('Only Linux and macOS can confine a program.');
  const temporary = join(folder, 'tmp');
  mkdirSync(temporary, { recursive: true });
  // Node would report an error at its exit if it could not write its coverage.
  const paths = [folder, ...HARMLESS_DEVICES, launch.env.NODE_V8_COVERAGE].filter((path) => path !== undefined);
  const [file = '', ...args] = (system === 'linux' ? onLinux : onMac)(launch, paths, port);
  return { ...launch, file, command: file, args, env: { ...launch.env, TMPDIR: temporary } };
}
