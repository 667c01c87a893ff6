import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unzipSync } from 'fflate';
import { outdatedLinesOf } from '#assertions/pending-changes';
import {
  CHANGES_FILE,
  CHANGES_VERSION,
  OUTDATED_FILE,
  outdatedLine,
  type SnapshotChanges,
  USUAL_CHANGES_FOLDERS,
} from '#recording';

function parse(bytes: Uint8Array, source: string): SnapshotChanges {
  let data: SnapshotChanges;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
    if (!Array.isArray(data.changes)) throw new Error('it lists no changes');
  } catch (error) {
    throw new Error(`${CHANGES_FILE} in ${source} is damaged: ${(error as Error).message}. Get it again.`);
  }
  if (data.version === CHANGES_VERSION) return data;
  throw new Error(`${source} is in version ${data.version} of the format. Upgrade Stagelight to accept from it.`);
}

function inZip(file: string): Uint8Array[] {
  try {
    return Object.values(unzipSync(readFileSync(file), { filter: ({ name }) => basename(name) === CHANGES_FILE }));
  } catch {
    throw new Error(`${file} is neither a folder nor a zip. Name the report's folder, or the zip that holds it.`);
  }
}

/** Flags the changes that a later run has contradicted, according to the project's cache or a file beside the list. */
function markOutdated(project: string, source: string, list: SnapshotChanges): SnapshotChanges {
  const file = join(source, OUTDATED_FILE);
  const paths = new Set(list.changes.map(({ path }) => path));
  const lines = new Set([
    ...(existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []),
    ...[...paths].flatMap((path) => outdatedLinesOf(project, path)),
  ]);
  const changes = list.changes.map((change, index) =>
    lines.has(outdatedLine(list, index)) ? { ...change, isOutdated: true } : change,
  );
  return { ...list, changes };
}

function readFrom(source: string): SnapshotChanges[] {
  if (statSync(source, { throwIfNoEntry: false })?.isFile()) return inZip(source).map((bytes) => parse(bytes, source));
  const file = join(source, CHANGES_FILE);
  return existsSync(file) ? [parse(readFileSync(file), source)] : [];
}

/**
 * Reads the snapshot changes from a report's folder or zip. With no report, reads those of the project's latest run.
 */
export function readChanges(project: string, report: string | undefined): SnapshotChanges {
  const sources = report === undefined ? USUAL_CHANGES_FOLDERS.map((name) => join(project, name)) : [report];
  const [latest] = sources
    .flatMap((source) => readFrom(source).map((list) => markOutdated(project, source, list)))
    .sort((a, b) => b.startedAt - a.startedAt);
  if (latest) return latest;
  throw new Error(
    report === undefined
      ? `There are no results in ${project}. Run the tests first, or name a report with --report.`
      : `${report} has no ${CHANGES_FILE}. Name the folder or zip of a report that this release wrote.`,
  );
}
