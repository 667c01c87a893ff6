/** Every child has this variable, so that a descendant can be recognised after it has left the session. */
export const TAG_VARIABLE = 'STAGELIGHT_FAMILY';

export interface ProcessInfo {
  readonly pid: number;
  readonly parent: number;
  readonly session: number;
  readonly group: number;
  /** True if the process has ended, and has not been collected. */
  readonly isZombie: boolean;
  /** Whether it has this file open, other than as its input. Undefined where the system does not tell. */
  holds(path: string): boolean | undefined;
  /** Whether one of its threads is running, or could be. */
  isRunning(): boolean;
  hasTag(tag: string): boolean;
  /** Its program's short name, which even a zombie has. Empty where the system does not tell. */
  readonly name: string;
  /** Empty in the middle of an `exec`, and once it has begun to end. */
  command(): string;
}

export interface ProcessTable {
  /** At least all that descends from this process, orphans included. */
  ours(): ProcessInfo[];
  all(): ProcessInfo[];
  /** Whether this process adopts orphans, and so learns how they end. */
  readonly adopts: boolean;
  /** The children of this process, adopted ones too, that have ended and wait to be collected. */
  zombies(): ProcessInfo[];
  /** Runs a spawn so that its descendants can be found again. */
  marking(tag: string, spawn: () => number): number;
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

/** Signals exactly one process, which may have ended already. Gives false if it belongs to another user. */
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
