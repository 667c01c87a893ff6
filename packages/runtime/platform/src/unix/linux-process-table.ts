import { existsSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { libc } from './libc.js';
import { followProc, listProc, readProc, reserveDescriptor } from './proc-files.js';
import { type ProcessInfo, type ProcessTable, TAG_VARIABLE } from './process-table.js';

const PR_SET_CHILD_SUBREAPER = 36;
/**
 * Child processes inherit this resource limit and Linux never enforces it, so it can carry a tag that survives `env
 * -i`.
 */
const RLIMIT_LOCKS = 10;

const MILLISECONDS_PER_TICK = 10;

function holds(pid: number, path: string): boolean | undefined {
  const hidden: string[] = [];
  const fds = listProc(`${pid}/fd`, hidden);
  return fds === hidden ? undefined : fds.some((fd) => fd !== '0' && followProc(`${pid}/fd/${fd}`, path) === path);
}

function inspect(pid: number, ifForbidden?: string): ProcessInfo[] {
  const stat = readProc(`${pid}/stat`, ifForbidden);
  if (!stat) return [];
  const nameEnd = stat.lastIndexOf(')');
  const fields = stat.slice(nameEnd + 2).split(' ');
  // A process whose main thread has exited shows as a zombie while its other threads still run. `fields[17]` is the
  // `num_threads` of proc(5).
  const ended = (fields[0] === 'Z' || fields[0] === 'X') && Number(fields[17]) <= 1;
  return [
    {
      pid,
      parent: Number(fields[1]),
      group: Number(fields[2]),
      session: Number(fields[3]),
      isZombie: ended,
      isRunning: () =>
        listProc(`${pid}/task`).some((thread) => /\) [RD] [^)]*$/.test(readProc(`${pid}/task/${thread}/stat`, ''))),
      // These fields are `utime`, `stime`, `cutime` and `cstime`.
      processorTime: () => ({
        running: MILLISECONDS_PER_TICK * fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0),
        waiting: Number(readProc(`${pid}/schedstat`, '').split(' ')[1] ?? 0) / 1e6,
      }),
      holds: (path) => holds(pid, path),
      hasTag: (tag) =>
        /^Max file locks +(\d+)/m.exec(readProc(`${pid}/limits`, ''))?.[1] === tag ||
        readProc(`${pid}/environ`, '').split('\0').includes(`${TAG_VARIABLE}=${tag}`),
      name: stat.slice(stat.indexOf('(') + 1, nameEnd),
      command: () => readProc(`${pid}/cmdline`).replaceAll('\0', ' ').trim(),
    },
  ];
}

const childrenOfThread = (thread: string): number[] => readProc(`${thread}/children`).match(/\d+/g)?.map(Number) ?? [];
const childrenOf = (pid: number): number[] =>
  listProc(`${pid}/task`).flatMap((thread) => childrenOfThread(`${pid}/task/${thread}`));

/**
 * The threads that can have our children. A child belongs to the thread that started it, and the kernel gives orphans
 * to the main thread.
 */
const OWN_THREADS = [`self/task/${process.pid}`, ...(isMainThread ? [] : ['thread-self'])];
const ownChildren = (): number[] => OWN_THREADS.flatMap(childrenOfThread);
/** True if /proc has the `children` files, which are a build option of the kernel. */
const listsChildren = existsSync(`/proc/${OWN_THREADS[0]}/children`);
/** False if this process could not become the subreaper that adopts orphans, as can happen under a CPU emulator. */
let getsOrphans = true;

/**
 * The process table of Linux. This process adopts orphans, so walking down from it finds every descendant without
 * reading all of `/proc`.
 */
export const procTable: ProcessTable = {
  adoptsOrphans: true,

  // Reading another user's process may be forbidden, and such a process is left out.
  all: () => listProc('').flatMap((name) => (/^\d+$/.test(name) ? inspect(Number(name), '') : [])),

  ours() {
    if (!listsChildren || !getsOrphans) return this.all();
    const pids = new Set(ownChildren());
    for (const pid of pids) for (const child of childrenOf(pid)) pids.add(child);
    // A process whose parent exited during the walk is now our own child, so our children are listed again.
    for (const child of ownChildren()) pids.add(child);
    return [...pids].flatMap((pid) => inspect(pid));
  },

  zombies() {
    const candidates = listsChildren ? ownChildren().flatMap((pid) => inspect(pid)) : this.all();
    return candidates.filter(({ parent, isZombie }) => parent === process.pid && isZombie);
  },

  spawnWithTag(tag, spawn) {
    reserveDescriptor();
    getsOrphans = libc.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) === 0;
    const limits = new BigUint64Array(2);
    libc.getrlimit(RLIMIT_LOCKS, limits);
    const tagged = BigUint64Array.of(BigInt(tag), limits[1] ?? 0n);
    // All threads share the limits. If a worker thread set the tag on this process, a child that the main thread
    // started meanwhile would inherit it. So a worker sets the tag on the child, after the spawn.
    if (!isMainThread) {
      const pid = spawn();
      libc.prlimit(pid, RLIMIT_LOCKS, tagged, null);
      return pid;
    }
    libc.setrlimit(RLIMIT_LOCKS, tagged);
    try {
      return spawn();
    } finally {
      libc.setrlimit(RLIMIT_LOCKS, limits);
    }
  },
};
