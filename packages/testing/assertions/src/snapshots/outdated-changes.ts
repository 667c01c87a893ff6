// A run without Stagelight's reporters leaves an earlier run's list of snapshot changes in place. So each snapshot
// assertion marks the listed changes that its own result contradicts, and `accept` then refuses them.
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  CHANGES_FILE,
  type InlineSite,
  OUTDATED_FILE,
  outdatedLine,
  type SnapshotChanges,
  type SnapshotRecord,
  USUAL_CHANGES_FOLDERS,
} from '#recording';
import { outdatePendingChanges, type SnapshotResult } from './pending-changes.js';

const lists = new Map<string, { readonly writtenAt: number; readonly list: SnapshotChanges }>();

function readList(folder: string): SnapshotChanges | undefined {
  const file = join(folder, CHANGES_FILE);
  const writtenAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (writtenAt === undefined) return undefined;
  if (lists.get(file)?.writtenAt !== writtenAt)
    lists.set(file, { writtenAt, list: JSON.parse(readFileSync(file, 'utf8')) });
  return lists.get(file)?.list;
}

/** Marks the list in a folder. This also covers a list that the cache does not know, such as one unpacked from CI. */
function outdateListedChanges(folder: string, { path, received, site }: SnapshotResult): void {
  try {
    const list = readList(folder);
    const lines = list?.changes.flatMap((change, index) => {
      const isSameSnapshot = change.path === path && change.inline?.index === site()?.index;
      return isSameSnapshot && change.after !== received ? [`${outdatedLine(list, index)}\n`] : [];
    });
    if (lines?.length) appendFileSync(join(folder, OUTDATED_FILE), lines.join(''));
  } catch {
    // A damaged or read-only list must not fail a test. `accept` reports the damage.
  }
}

/**
 * Marks the changes of earlier runs that a snapshot's result contradicts. `actual` is what a failed snapshot received.
 * `site` finds the call of an inline snapshot, which is slow.
 */
export function outdateChanges(
  projectFolder: string,
  { path, status }: Pick<SnapshotRecord, 'path' | 'status'>,
  actual: Buffer | undefined,
  site: () => InlineSite | undefined,
): void {
  const result = { path, received: status === 'failed' ? actual?.toString('base64') : undefined, site };
  outdatePendingChanges(projectFolder, result);
  for (const name of USUAL_CHANGES_FOLDERS) outdateListedChanges(join(projectFolder, name), result);
}
