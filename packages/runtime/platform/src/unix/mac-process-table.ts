import { spawnSync } from 'node:child_process';
import { libc } from './libc.js';
import { holdsByLsof } from './lsof.js';
import { type ProcessInfo, type ProcessTable, TAG_VARIABLE } from './process-table.js';

function ps(...args: string[]): string {
  const { stdout, stderr, status, error } = spawnSync('/bin/ps', args, { encoding: 'utf8', maxBuffer: Infinity });
  // ps exits with 1 and prints nothing if the process that it was asked about no longer exists.
  if (status === 0 || (status === 1 && args.includes('-p') && !stderr)) return stdout;
  const cause = error?.message ?? (stderr.trim() || 'ps failed');
  throw new Error(`The process table cannot be read, so what is running is not known: ${cause}.`);
}

/** Converts a time such as `1:02.50` to milliseconds. */
const parseProcessorTime = (text: string): number =>
  1000 * text.split(':').reduce((seconds, part) => 60 * seconds + Number(part), 0);

function all(): ProcessInfo[] {
  // The `e` appends each process's environment to its command.
  const listing = ps('axeww', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid=', '-o', 'stat=', '-o', 'command=');
  return [...listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\S+) +(.*)$/gm)].map(
    ([, pid = '', parent, group, state = '', rest = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      session: libc.getsid(Number(pid)),
      isRunning: () => /^[RUD]/.test(state),
      processorTime: () => ({ running: parseProcessorTime(ps('-o', 'time=', '-p', pid)), waiting: 0 }),
      isZombie: state.startsWith('Z'),
      holds: holdsByLsof(Number(pid)),
      hasTag: (tag) => `${rest} `.includes(` ${TAG_VARIABLE}=${tag} `),
      name: '',
      command: () => ps('-ww', '-o', 'command=', '-p', pid).trim(),
    }),
  );
}

/**
 * The process table for systems without `/proc`, such as macOS. Orphans are adopted by init there, and not by this
 * process.
 */
export const psTable: ProcessTable = {
  adoptsOrphans: false,
  all,
  ours: all,
  zombies: () => [],
  spawnWithTag: (_, spawn) => spawn(),
};
