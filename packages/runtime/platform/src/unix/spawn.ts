import { constants } from 'node:fs';
import { isMac, libc, systemError } from './libc.js';

export interface SpawnRequest {
  readonly file: string;
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /**
   * The descriptors that the child gets, in order from 0. An undefined stdin, stdout or stderr is connected to
   * `/dev/null`.
   */
  readonly fds: readonly (number | undefined)[];
}

const SETSIGDEF = 0x4;
const SETSIGMASK = 0x8;
const SETSID = isMac ? 0x400 : 0x80;
const CLOEXEC_DEFAULT = isMac ? 0x4000 : 0;

/**
 * Starts a process in a new session, and returns its pid. Unlike fork and exec, `posix_spawn` reports a failure to
 * start as an errno.
 */
export function spawnSession({ file, argv, cwd, env, fds }: SpawnRequest): number {
  const attributes = Buffer.alloc(512);
  const actions = Buffer.alloc(512);
  const pid = new Int32Array(1);
  libc.attrInit(attributes);
  libc.actionsInit(actions);
  try {
    // All signals are reset to their defaults. Node ignores SIGPIPE, and a child would otherwise inherit that.
    libc.attrDefaultSignals(attributes, Buffer.alloc(128, 0xff));
    libc.attrSignalMask(attributes, Buffer.alloc(128));
    libc.attrFlags(attributes, SETSID | SETSIGDEF | SETSIGMASK | CLOEXEC_DEFAULT);
    libc.actionsOpen(actions, 0, '/dev/null', constants.O_RDWR, 0);
    libc.actionsDup(actions, 0, 1);
    libc.actionsDup(actions, 0, 2);
    for (const [target, fd] of fds.entries()) if (fd !== undefined) libc.actionsDup(actions, fd, target);
    closeOthers(actions, Math.max(3, fds.length));
    libc.actionsChdir(actions, cwd);
    const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
    const errno = libc.spawn(pid, file, actions, attributes, [...argv, null], [...variables, null]);
    if (errno !== 0) throw systemError('posix_spawn', errno);
    return pid[0] as number;
  } finally {
    libc.attrDestroy(attributes);
    libc.actionsDestroy(actions);
  }
}

let canCloseFrom = !isMac;

/**
 * Closes all other descriptors in the child. Close-on-exec is not enough, because a pty that another thread has just
 * opened does not have that flag yet.
 */
function closeOthers(actions: Buffer, from: number): void {
  try {
    if (canCloseFrom) libc.actionsCloseFrom(actions, from);
  } catch {
    // The function is missing before glibc 2.34.
    canCloseFrom = false;
  }
}
