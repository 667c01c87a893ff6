/** The environment variable that holds a process tree's tag. It identifies a descendant that has left the session. */
export const TAG_VARIABLE = 'STAGELIGHT_FAMILY';

/** Thrown where a sandbox forbids the listing of processes. Programs still run there, and only claims about them fail. */
export class ProcessesHidden extends Error {
  constructor(code: string) {
    super(
      `This system refuses to list processes (${code}), as the sandbox of a coding agent may. So what a program has ` +
        'started is not known. Run this outside the sandbox.',
    );
  }
}

/** Returns what `read` returns, or undefined if the processes are hidden. */
export function unlessHidden<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ProcessesHidden) return undefined;
    throw error;
  }
}

/** Where a process comes from, on a system that can hide its tag. */
export interface Descent {
  /** A number that no other process has had. A later process has a higher one. */
  readonly id: bigint;
  /** The id of the parent that started the process, even if that has ended. */
  readonly parentId: bigint;
  /** True for an orphan of this user that shows no sign of whose it is. */
  isUnidentified(): boolean;
}

export interface ProcessInfo {
  readonly pid: number;
  readonly parent: number;
  readonly session: number;
  readonly group: number;
  /** True if the process has exited and has not been reaped. */
  readonly isZombie: boolean;
  /**
   * True if the process has the file open on a descriptor other than stdin. Undefined if its open files cannot be
   * listed.
   */
  holds(path: string): boolean | undefined;
  /** True if one of the process's threads is running, ready to run or waiting for a disk. */
  isRunning(): boolean;
  /** Returns the milliseconds spent on a processor, with those of its children that have ended, and in waiting for one. */
  processorTime(): { readonly running: number; readonly waiting: number };
  hasTag(tag: string): boolean;
  readonly descent?: Descent;
  /** The short name of the executable, which even a zombie has. */
  readonly name: string;
  /** Returns the command line. It is empty in the middle of an `exec`, and once the process has begun to exit. */
  command(): string;
}

export interface ProcessTable {
  /** Returns every descendant of this process, including orphans. The list may contain other processes too. */
  ours(): ProcessInfo[];
  all(): ProcessInfo[];
  /** Returns what little is known of a session's processes where `ours` throws a `ProcessesHidden`. */
  inSession?(session: number): ProcessInfo[];
  /** Whether this process adopts orphans, and so learns how they end. */
  readonly adoptsOrphans: boolean;
  /** Returns the children of this process, including adopted ones, that have exited and are waiting to be reaped. */
  zombies(): ProcessInfo[];
  /** Calls `spawn` in such a way that the new process and its descendants carry the tag. Returns the new pid. */
  spawnWithTag(tag: string, spawn: () => number): number;
}

export function withDescendants(
  processes: readonly ProcessInfo[],
  isRoot: (info: ProcessInfo) => boolean,
): ProcessInfo[] {
  const children = new Map<number, ProcessInfo[]>();
  for (const info of processes) {
    if (!children.get(info.parent)?.push(info)) children.set(info.parent, [info]);
  }
  const found = new Set(processes.filter((info) => info.pid !== process.pid && isRoot(info)));
  for (const { pid } of found) for (const child of children.get(pid) ?? []) found.add(child);
  return [...found];
}

/** Signals exactly one process, which may have exited already. Returns false if the process belongs to another user. */
export function signalProcess(pid: number, signal: NodeJS.Signals): boolean {
  if (!(pid > 1)) throw new RangeError(`Refusing to signal pid ${pid}.`);
  try {
    return process.kill(pid, signal);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ESRCH' && code !== 'EPERM') throw error;
    return code === 'ESRCH';
  }
}

/** True if a process of this user has the pid. It works even where processes cannot be listed. */
export function processExists(pid: number): boolean {
  try {
    return pid > 1 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
