// A run without Stagelight's reporters leaves an earlier run's list of changes in place. So each snapshot assertion
// strikes out what that list says of it, unless it got the same result, and `accept` then refuses those changes.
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

const lists = new Map<string, { readonly writtenAt: number; readonly list: SnapshotChanges }>();

function readList(folder: string): SnapshotChanges | undefined {
  const file = join(folder, CHANGES_FILE);
  const writtenAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (writtenAt === undefined) return undefined;
  if (lists.get(file)?.writtenAt !== writtenAt)
    lists.set(file, { writtenAt, list: JSON.parse(readFileSync(file, 'utf8')) });
  return lists.get(file)?.list;
}

/** `actual` is what a failed snapshot received. `siteOf` finds the call of an inline snapshot, which is slow. */
export function outdateChanges(
  projectFolder: string,
  { path, status }: Pick<SnapshotRecord, 'path' | 'status'>,
  actual: Buffer | undefined,
  siteOf: () => InlineSite | undefined,
): void {
  const received = status === 'failed' ? actual?.toString('base64') : undefined;
  for (const folder of USUAL_CHANGES_FOLDERS.map((name) => join(projectFolder, name))) {
    try {
      const list = readList(folder);
      const lines = list?.changes.flatMap((change, index) => {
        const isSameSnapshot = change.path === path && change.inline?.index === siteOf()?.index;
        return isSameSnapshot && change.after !== received ? [`${outdatedLine(list, index)}\n`] : [];
      });
      if (lines?.length) appendFileSync(join(folder, OUTDATED_FILE), lines.join(''));
    } catch {
      // A damaged or read-only list must not fail a test. `accept` reports the damage.
    }
  }
}
