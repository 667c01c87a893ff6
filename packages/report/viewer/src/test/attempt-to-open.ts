import type { AttemptData } from '#recording';

/**
 * Returns the index of the attempt that a test's page opens on. That is the first failure, unless the last attempt failed
 * a snapshot: the gallery shows that one, and `accept` takes it.
 */
export function attemptToOpen(attempts: readonly Pick<AttemptData, 'failed' | 'snapshots'>[]): number {
  const last = attempts.at(-1);
  if (last?.failed && last.snapshots.some(({ status }) => status === 'failed')) return attempts.length - 1;
  return Math.max(
    0,
    attempts.findIndex(({ failed }) => failed),
  );
}
