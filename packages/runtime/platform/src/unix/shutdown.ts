import { setTimeout as delay } from 'node:timers/promises';
import type { Shutdown } from '../platform.js';
import { type ProcessInfo, signalProcess } from './process-table.js';

const POLL_INTERVAL = 5;

interface Members {
  readonly program: number;
  living(): ProcessInfo[];
}

/**
 * Signals each process once, and waits for all of them to exit. Processes that start meanwhile count as part of the
 * clean-up, and are not signalled.
 */
export async function shutDown(
  processTree: Members,
  { signal, grace }: Shutdown,
  programIsShell: boolean,
): Promise<void> {
  const deadline = performance.now() + grace;
  const isShell = ({ pid }: ProcessInfo): boolean => programIsShell && pid === processTree.program;
  const awaited = (): ProcessInfo[] => processTree.living().filter((member) => !isShell(member));
  // An interactive shell is suspended, so that it runs no further command when its job ends.
  for (const { pid } of processTree.living().filter(isShell)) signalProcess(pid, 'SIGSTOP');
  // A process that Ctrl-Z suspended cannot handle the signal until it gets SIGCONT.
  for (const { pid } of awaited()) for (const each of [signal, 'SIGCONT'] as const) signalProcess(pid, each);
  while (awaited().length > 0 && performance.now() < deadline) await delay(POLL_INTERVAL);
}
