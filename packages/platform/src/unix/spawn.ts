import { constants } from 'node:fs';
import { actsAsMac, throughHelper, waitUntilOwned } from './helper.js';
import { isMac, libc, systemError } from './libc.js';

export interface SpawnRequest {
  readonly file: string;
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** It becomes the controlling terminal, and `shared` each stream that has no descriptor. */
  readonly terminal?: { readonly device: string; readonly shared: number; readonly master: number } | undefined;
  readonly fds: readonly (number | undefined)[];
}

const SETSIGDEF = 0x4;
const SETSIGMASK = 0x8;
const SETSID = isMac ? 0x400 : 0x80;
const CLOEXEC_DEFAULT = isMac ? 0x4000 : 0;

/**
 * Starts the leader of a new session. Unlike a fork, this returns only once the program has its terminal and is running,
 * so that an immediate Ctrl-C reaches it and a failure to start comes back as an errno.
 */
export function spawnLeader(request: SpawnRequest): number {
  const { terminal } = request;
  const { file, argv, cwd, env, fds } = actsAsMac && terminal ? throughHelper(request) : request;
  const attributes = Buffer.alloc(512);
  const actions = Buffer.alloc(512);
  const pid = new Int32Array(1);
  libc.attrInit(attributes);
  libc.actionsInit(actions);
  try {
    // Node ignores SIGPIPE, and a child would inherit that.
    libc.attrDefaultSignals(attributes, Buffer.alloc(128, 0xff));
    libc.attrSignalMask(attributes, Buffer.alloc(128));
    libc.attrFlags(attributes, SETSID | SETSIGDEF | SETSIGMASK | CLOEXEC_DEFAULT);
    libc.actionsOpen(
      actions,
      0,
      terminal?.device ?? '/dev/null',
      constants.O_RDWR | (actsAsMac ? constants.O_NOCTTY : 0),
      0,
    );
    if (terminal) libc.actionsDup(actions, terminal.shared, 0);
    libc.actionsDup(actions, 0, 1);
    libc.actionsDup(actions, 0, 2);
    for (const [target, fd] of fds.entries()) if (fd !== undefined) libc.actionsDup(actions, fd, target);
    closeOthers(actions, fds[3] === undefined ? 3 : 4);
    libc.actionsChdir(actions, cwd);
    const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
    const errno = libc.spawn(pid, file, actions, attributes, [...argv, null], [...variables, null]);
    if (errno !== 0) throw systemError('posix_spawn', errno);
    if (actsAsMac && terminal) waitUntilOwned(terminal.master, pid[0] as number);
    return pid[0] as number;
  } finally {
    libc.attrDestroy(attributes);
    libc.actionsDestroy(actions);
  }
}

let canCloseFrom = !isMac;

/** A pty that another thread has just opened is not yet marked close-on-exec. */
function closeOthers(actions: Buffer, from: number): void {
  try {
    if (canCloseFrom) libc.actionsCloseFrom(actions, from);
  } catch {
    // It came with glibc 2.34.
    canCloseFrom = false;
  }
}
