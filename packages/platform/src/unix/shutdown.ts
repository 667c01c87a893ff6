import { setTimeout as delay } from 'node:timers/promises';
import type { Shutdown } from '../platform.js';
import { type ProcessInfo, signalProcess } from './process-table.js';

const POLL_INTERVAL = 5;

interface Members {
  readonly leader: number;
  living(): ProcessInfo[];
}

/** Signals each member once, and waits for them to end. What they start meanwhile is part of their clean-up. */
export async function shutDown(family: Members, { signal, grace }: Shutdown, leaderIsShell: boolean): Promise<void> {
  const deadline = performance.now() + grace;
  const leader = family.living().find(({ pid }) => pid === family.leader);
  // A wrapper that died of the signal would hang up on the others before they had finished.
  const held = leaderIsShell || leader?.reaction(signal) === 'default' ? leader : undefined;
  if (held) signalProcess(held.pid, 'SIGSTOP');
  const awaited = (): ProcessInfo[] => family.living().filter(({ pid }) => pid !== held?.pid);
  // One that Ctrl-Z stopped cannot act on the first signal until it gets the second.
  for (const { pid } of awaited()) for (const each of [signal, 'SIGCONT'] as const) signalProcess(pid, each);
  while (awaited().length > 0 && performance.now() < deadline) await delay(POLL_INTERVAL);
}
