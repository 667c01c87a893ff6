// How a program gets its terminal on macOS. xnu runs a spawn's file actions before it makes the new session, so the
// terminal has to be opened afterwards, by a helper that then becomes the program.
import { accessSync, constants, existsSync } from 'node:fs';
import { constants as system } from 'node:os';
import { resolve } from 'node:path';
import { readHead, readShebang } from '../shebang.js';
import { isMac, libc, systemError } from './libc.js';
import { macSpawnHelper } from './node-pty.js';

/** A build of the helper for Linux, with which the project's tests take macOS's path there. */
const forcedHelper = process.env.STAGELIGHT_SPAWN_HELPER;
export const actsAsMac: boolean = isMac || forcedHelper !== undefined;

/** Mach-O, a universal binary and ELF. */
const BINARY = /^(?:cffaedfe|cafebab[ef]|7f454c46)/;
const MAX_WAIT = 10_000;

interface Command {
  readonly file: string;
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly fds: readonly (number | undefined)[];
}

/** The helper would turn these into a silent exit with code 1, or hand the file to a shell. */
function checkStartable({ file, cwd }: Command): void {
  const interpreter = readShebang(file)?.match(/[^ \t]+/)?.[0];
  if (interpreter === undefined) {
    if (!BINARY.test(readHead(file).toString('hex'))) throw systemError('posix_spawn', system.errno.ENOEXEC);
  } else if (existsSync(resolve(cwd, interpreter))) accessSync(resolve(cwd, interpreter), constants.X_OK);
  else throw systemError('posix_spawn', system.errno.ENOENT);
}

/** The helper finds the terminal on its stdin, so a redirected stdin is put in place after it. */
export function throughHelper(command: Command): Command {
  checkStartable(command);
  const { argv, env, fds } = command;
  const [stdin, stdout, stderr] = fds;
  const restoreStdin = stdin === undefined ? [] : ['/bin/sh', '-c', 'exec "$0" "$@" <&3 3<&-'];
  // Looking the name up again keeps it as `argv[0]`. An empty entry of PATH, which we skip, could find another file.
  const name = env.PATH?.split(':').every(Boolean) ? argv[0] : undefined;
  const file = forcedHelper ?? macSpawnHelper();
  const words = [file, '', ...restoreStdin, name ?? command.file, ...argv.slice(1)];
  return { ...command, file, argv: words, fds: [undefined, stdout, stderr, stdin] };
}

function hasEnded(pid: number): boolean {
  const [P_PID, WNOHANG, WEXITED, WNOWAIT] = [1, 1, 4, isMac ? 0x20 : 0x1000000];
  const info = new Int32Array(32);
  return libc.waitid(P_PID, pid, info, WNOHANG | WEXITED | WNOWAIT) < 0 || info[0] !== 0;
}

/** Until then a Ctrl-C would be lost. It blocks, for the millisecond or two that a direct spawn also takes. */
export function waitUntilOwned(master: number, pid: number): void {
  const deadline = performance.now() + MAX_WAIT;
  while (libc.tcgetpgrp(master) <= 0 && !hasEnded(pid) && performance.now() < deadline) libc.usleep(100);
}
