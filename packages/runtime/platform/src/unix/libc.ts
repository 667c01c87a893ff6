import { createRequire } from 'node:module';
import { constants } from 'node:os';
import type Koffi from 'koffi';

export const isMac = process.platform === 'darwin';

/** With this variable set to anything, Linux takes macOS's code path, so that the project's tests can run it. */
export const actsAsMac: boolean = isMac || process.env.STAGELIGHT_SPAWN_HELPER !== undefined;

let koffi: typeof Koffi;

type Binder = <Args extends unknown[]>(prototype: string) => (...args: Args) => number;

/**
 * Returns a function that declares the functions of a C library. Each is bound at its first call, so that a process which
 * only lists or reports tests never loads koffi.
 */
export function bindIn(name: string): Binder {
  let library: ReturnType<typeof Koffi.load> | undefined;
  return (prototype) => {
    let bound: ((...args: unknown[]) => number) | undefined;
    return (...args) => {
      koffi ??= createRequire(import.meta.url)('koffi');
      library ??= koffi.load(name);
      bound ??= library.func(prototype);
      return bound(...args);
    };
  };
}

const bind = bindIn(isMac ? 'libSystem.B.dylib' : 'libc.so.6');

type Strings = (string | null)[];

export const libc = {
  read: bind<[number, Buffer, number]>('long read(int, void *, size_t)'),
  write: bind<[number, Buffer, number]>('long write(int, void *, size_t)'),
  /**
   * Closes a descriptor that `node:fs` did not open. In a worker thread, `closeSync` prints a warning for such a
   * descriptor.
   */
  close: bind<[number]>('int close(int)'),
  open: bind<[string, number]>('int open(const char *, int)'),
  ioctl: bind<[number, number, 'void *', Uint32Array]>('int ioctl(int, unsigned long, ...)'),
  pipe: bind<[Int32Array]>('int pipe(void *)'),
  pipe2: bind<[Int32Array, number]>('int pipe2(void *, int)'),
  poll: bind<[Int32Array, number, number]>('int poll(void *, unsigned long, int)'),
  fcntl: bind<[number, number, 'int', number]>('int fcntl(int, int, ...)'),
  tcgetattr: bind<[number, Uint32Array]>('int tcgetattr(int, void *)'),
  tcsetattr: bind<[number, number, Uint32Array]>('int tcsetattr(int, int, void *)'),
  waitpid: bind<[number, Int32Array, number]>('int waitpid(int, void *, int)'),
  getpgid: bind<[number]>('int getpgid(int)'),
  getsid: bind<[number]>('int getsid(int)'),
  prctl: bind<[number, number, number, number, number]>('int prctl(int, long, long, long, long)'),
  getrlimit: bind<[number, BigUint64Array]>('int getrlimit(int, void *)'),
  setrlimit: bind<[number, BigUint64Array]>('int setrlimit(int, void *)'),
  prlimit: bind<[number, number, BigUint64Array, null]>('int prlimit(int, int, void *, void *)'),
  spawn: bind<[Int32Array, string, Buffer, Buffer, Strings, Strings]>(
    'int posix_spawn(void *, const char *, void *, void *, const char **, const char **)',
  ),
  attrInit: bind<[Buffer]>('int posix_spawnattr_init(void *)'),
  attrDestroy: bind<[Buffer]>('int posix_spawnattr_destroy(void *)'),
  attrFlags: bind<[Buffer, number]>('int posix_spawnattr_setflags(void *, short)'),
  attrDefaultSignals: bind<[Buffer, Buffer]>('int posix_spawnattr_setsigdefault(void *, void *)'),
  attrSignalMask: bind<[Buffer, Buffer]>('int posix_spawnattr_setsigmask(void *, void *)'),
  actionsInit: bind<[Buffer]>('int posix_spawn_file_actions_init(void *)'),
  actionsDestroy: bind<[Buffer]>('int posix_spawn_file_actions_destroy(void *)'),
  actionsOpen: bind<[Buffer, number, string, number, number]>(
    'int posix_spawn_file_actions_addopen(void *, int, const char *, int, int)',
  ),
  actionsDup: bind<[Buffer, number, number]>('int posix_spawn_file_actions_adddup2(void *, int, int)'),
  actionsCloseFrom: bind<[Buffer, number]>('int posix_spawn_file_actions_addclosefrom_np(void *, int)'),
  actionsChdir: bind<[Buffer, string]>('int posix_spawn_file_actions_addchdir_np(void *, const char *)'),
};

// The entries are reversed so that EAGAIN wins over EWOULDBLOCK, which has the same number. libuv's own table is not
// used because it lacks ENOEXEC.
const ERRNO_NAMES = new Map(
  Object.entries(constants.errno)
    .reverse()
    .map(([name, number]) => [number, name]),
);

export function errnoName(errno = koffi.errno()): string {
  return ERRNO_NAMES.get(errno) ?? `errno ${errno}`;
}

export function systemError(call: string, errno?: number): Error {
  const code = errnoName(errno);
  return Object.assign(new Error(`${call} failed with ${code}`), { code });
}

const F_SETFD = 2;
const F_GETFL = 3;
const F_SETFL = 4;
const FD_CLOEXEC = 1;

export function closeOnExec(fd: number): number {
  libc.fcntl(fd, F_SETFD, 'int', FD_CLOEXEC);
  return fd;
}

export function duplicate(fd: number): number {
  const F_DUPFD_CLOEXEC = isMac ? 67 : 1030;
  const copy = libc.fcntl(fd, F_DUPFD_CLOEXEC, 'int', 0);
  if (copy < 0) throw systemError('Copying a descriptor');
  return copy;
}

/** Returns the number of bytes written, or undefined if no write can succeed any more. */
export function writeSome(fd: number, bytes: Buffer): number | undefined {
  const written = libc.write(fd, bytes, bytes.length);
  if (written >= 0) return written;
  return ['EAGAIN', 'EINTR'].includes(errnoName()) ? 0 : undefined;
}

export function fileFlagsOf(fd: number): number {
  return libc.fcntl(fd, F_GETFL, 'int', 0);
}

export function nonBlocking(fd: number): number {
  libc.fcntl(fd, F_SETFL, 'int', isMac ? 0x4 : 0x800);
  return fd;
}

/** Opens a real pipe. The pipes that Node gives a child are sockets, on which opening `/dev/stdout` fails. */
export function openPipe(): [read: number, write: number] {
  const ends = new Int32Array(2);
  // Linux can set close-on-exec atomically, which matters because another thread may start a child at any moment.
  const O_CLOEXEC = 0x80000;
  if ((isMac ? libc.pipe(ends) : libc.pipe2(ends, O_CLOEXEC)) < 0) throw systemError('pipe');
  if (isMac) ends.forEach(closeOnExec);
  return [ends[0] as number, ends[1] as number];
}

export function isReadable(fd: number): boolean {
  const POLLIN = 1;
  const request = Int32Array.of(fd, POLLIN);
  return libc.poll(request, 1, 0) > 0 && (((request[1] as number) >> 16) & POLLIN) !== 0;
}
