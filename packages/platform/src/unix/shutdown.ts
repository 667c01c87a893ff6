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
  const reaction = leader?.reaction(signal);
  const others = (): ProcessInfo[] => family.living().filter(({ pid }) => pid !== family.leader);
  const stop = async (awaited: () => ProcessInfo[]): Promise<void> => {
    // One that Ctrl-Z stopped cannot act on the first signal until it gets the second.
    for (const { pid } of awaited()) for (const each of [signal, 'SIGCONT'] as const) signalProcess(pid, each);
    while (awaited().length > 0 && performance.now() < deadline) await delay(POLL_INTERVAL);
  };
  // A wrapper that died of the signal would hang up on the others before they had finished.
  if (leader && (leaderIsShell || reaction === 'default' || reaction === undefined)) {
    signalProcess(leader.pid, 'SIGSTOP');
    await stop(others);
    // Where it is not known whether it handles the signal, it gets its turn last.
    if (leaderIsShell || reaction === 'default') return;
  }
  await stop(() => family.living());
}
