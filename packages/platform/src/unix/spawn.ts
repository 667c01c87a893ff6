import { constants } from 'node:fs';
import { isMac, libc, systemError } from './libc.js';
import { macSpawnHelper } from './node-pty.js';

export interface SpawnRequest {
  readonly file: string;
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** It becomes the controlling terminal, and `shared` each stream that has no descriptor. */
  readonly terminal?: { readonly device: string; readonly shared: number } | undefined;
  readonly fds: readonly (number | undefined)[];
}

const SETSIGDEF = 0x4;
const SETSIGMASK = 0x8;
const SETSID = isMac ? 0x400 : 0x80;

/**
 * Starts the leader of a new session. Unlike a fork, this returns only once the program has its terminal and is running,
 * so that an immediate Ctrl-C reaches it and a failure to start comes back as an errno.
 */
export function spawnLeader(request: SpawnRequest): number {
  const { file, argv, cwd, env, terminal, fds } = isMac && request.terminal ? throughHelper(request) : request;
  const attributes = Buffer.alloc(512);
  const actions = Buffer.alloc(512);
  const pid = new Int32Array(1);
  libc.attrInit(attributes);
  libc.actionsInit(actions);
  try {
    // Node ignores SIGPIPE, and a child would inherit that.
    libc.attrDefaultSignals(attributes, Buffer.alloc(128, 0xff));
    libc.attrSignalMask(attributes, Buffer.alloc(128));
    libc.attrFlags(attributes, SETSID | SETSIGDEF | SETSIGMASK);
    libc.actionsOpen(actions, 0, terminal?.device ?? '/dev/null', constants.O_RDWR, 0);
    if (terminal) libc.actionsDup(actions, terminal.shared, 0);
    libc.actionsDup(actions, 0, 1);
    libc.actionsDup(actions, 0, 2);
    for (const [target, fd] of fds.entries()) if (fd !== undefined) libc.actionsDup(actions, fd, target);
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

/** On macOS the terminal has to be opened by the new leader itself, and the helper finds it on its stdin. */
function throughHelper(request: SpawnRequest): SpawnRequest {
  const [stdin, stdout, stderr] = request.fds;
  const file = macSpawnHelper();
  const restoreStdin = stdin === undefined ? [] : ['/bin/sh', '-c', 'exec "$0" "$@" <&3 3<&-'];
  const argv = [file, '', ...restoreStdin, request.file, ...request.argv.slice(1)];
  return { ...request, file, argv, fds: [undefined, stdout, stderr, stdin] };
}
