import { procTable } from '../linux-process-table.js';
import { followProc, readProc } from '../proc-files.js';
import { ProcessesHidden, type ProcessInfo } from '../process-table.js';
import type { MacKernel } from './kernel.js';

const SYSTEM_PROGRAM = /^(\/usr)?\/bin\//;

/**
 * Plays the kernel of macOS on Linux, so that the code above it can be tested there. In the mode `sandboxed` it refuses
 * to list processes, and in the mode `restricted` it hides the environment of the system's programs. Unlike macOS, it
 * forgets who started an orphan.
 */
export function imitatedKernel(mode: string): MacKernel {
  let listed = new Map<number, ProcessInfo>();
  const strings = (path: string): string[] => readProc(path, '').split('\0').slice(0, -1);
  const idOf = (pid: number): bigint => {
    if (pid <= 1) return BigInt(pid);
    const startTime = readProc(`${pid}/stat`, '').split(') ').at(-1)?.split(' ')[19];
    return (BigInt(startTime ?? 0) << 32n) + BigInt(pid);
  };
  /** On Linux, an orphan goes to any ancestor that adopts orphans, as the worker of an outer test does. */
  const parentOf = (pid: number): number => {
    const parent = listed.get(pid)?.parent ?? 0;
    for (let ancestor = listed.get(process.ppid); ancestor; ancestor = listed.get(ancestor.parent))
      if (ancestor.pid === parent) return 1;
    return parent;
  };
  return {
    pids() {
      if (mode === 'sandboxed') throw new ProcessesHidden('EPERM');
      listed = new Map(procTable.all().map((info) => [info.pid, info]));
      return [...listed.keys()];
    },
    pidsInSession: (session) =>
      procTable.all().flatMap((info) => (info.session === session && !info.isZombie ? [info.pid] : [])),
    identity: (pid) => ({ id: idOf(pid), parentId: idOf(parentOf(pid)) }),
    status(pid) {
      const info = listed.get(pid);
      return (
        info && {
          ...info,
          parent: parentOf(pid),
          user: Number(/^Uid:\s+\d+\s+(\d+)/m.exec(readProc(`${pid}/status`, ''))?.[1]),
        }
      );
    },
    invocation(pid) {
      const file = followProc(`${pid}/exe`, '');
      const isHidden = mode === 'restricted' && SYSTEM_PROGRAM.test(file);
      return file
        ? { file, args: strings(`${pid}/cmdline`), variables: isHidden ? [] : strings(`${pid}/environ`) }
        : undefined;
    },
    usage(pid) {
      const info = listed.get(pid);
      return info && { processorTime: info.processorTime().running, runningThreads: Number(info.isRunning()) };
    },
  };
}
