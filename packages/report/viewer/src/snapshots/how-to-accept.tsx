import type { JSX } from 'preact';
import type { SnapshotData } from '#recording';
import { run } from '../data.js';
import { Command } from '../widgets.js';

/** Names the commands that turn failed snapshots into baselines. It shows nothing if none has anything to accept. */
export function HowToAccept({ snapshots }: { snapshots: readonly SnapshotData[] }): JSX.Element | null {
  const canBeAccepted = ({ status, sides, unfit }: SnapshotData): boolean =>
    status === 'failed' && sides.actual !== undefined && !unfit;
  if (!snapshots.some(canBeAccepted)) return null;
  return (
    <p>
      To accept the failed snapshots as they are shown here:{' '}
      <code>
        <Command>{run.acceptCommand}</Command>
      </code>
      . Or run the tests again:{' '}
      <code>
        <Command>{run.updateCommand}</Command>
      </code>
    </p>
  );
}
