// A report can be in any folder, and can be copied or zipped, so a later run cannot find it to mark its snapshot changes
// as outdated. The project's cache keeps track of them instead:
//
// 1. A reporter leaves a marker file for each change that it lists.
// 2. A snapshot assertion that gets another result removes the marker, and logs the change as outdated.
// 3. `accept` refuses the changes in that log.
//
// A cache that cannot be read or written must not fail a run, so errors are ignored here.
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { type InlineSite, outdatedLine, type SnapshotChanges } from '#recording';

/** The result that a snapshot assertion has just got. */
export interface SnapshotResult {
  /** The baseline file or the spec, relative to the project's folder. */
  readonly path: string;
  /** What a failed snapshot received, in base64. Undefined if the snapshot did not fail, or received nothing. */
  readonly received: string | undefined;
  /** Finds the call of an inline snapshot. That parses the spec, so it is only done when a change may be affected. */
  site(): InlineSite | undefined;
}

/** The content of a marker file. */
interface Marker {
  /** The line to log once the change is outdated. */
  readonly line: string;
  readonly inline: InlineSite | undefined;
  /** A hash of the content that `accept` would write. */
  readonly after: string;
}

interface ProjectCache {
  readonly folder: string;
  /** The project's folder, relative to the cache. Several projects can share one `node_modules`. */
  readonly project: string;
}

const caches = new Map<string, ProjectCache>();

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** Uses the nearest `node_modules`, because a runner empties `test-results` before each run. */
function findCache(projectFolder: string): ProjectCache {
  const project = realpathSync(projectFolder);
  let owner = project;
  while (!existsSync(join(owner, 'node_modules')) && owner !== dirname(owner)) owner = dirname(owner);
  const nearest = join(owner, 'node_modules');
  const modules = existsSync(nearest) ? realpathSync(nearest) : join(project, 'node_modules');
  const folder = join(modules, '.cache', 'stagelight', 'snapshot-changes');
  return { folder, project: relative(folder, project) };
}

/** Returns the folder that holds the markers of one baseline file or spec. It exists only while there are some. */
function markerFolder(projectFolder: string, path: string): string {
  const cache = caches.get(projectFolder) ?? findCache(projectFolder);
  caches.set(projectFolder, cache);
  return join(cache.folder, hashOf(join(cache.project, path)));
}

const outdatedLog = (markers: string): string => `${markers}.outdated`;

function ignoringErrors<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Leaves a marker for each change in a run's list, so that later runs can outdate it. */
export function addPendingChanges(projectFolder: string, list: SnapshotChanges): void {
  for (const [index, { path, inline, after }] of list.changes.entries()) {
    ignoringErrors(() => {
      const folder = markerFolder(projectFolder, path);
      const marker: Marker = { line: outdatedLine(list, index), inline, after: hashOf(after) };
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, hashOf(marker.line)), JSON.stringify(marker));
    });
  }
}

function isOutdatedBy({ inline, after }: Marker, result: SnapshotResult): boolean {
  const site = result.site();
  // The spec's code has changed, so the marker's call may be gone, and then nothing else would ever remove the marker.
  if (inline && site && inline.outline !== site.outline) return true;
  return inline?.index === site?.index && (result.received === undefined || hashOf(result.received) !== after);
}

/** Logs the pending changes that a result contradicts. If the file has none, this costs one look at the disk. */
export function outdatePendingChanges(projectFolder: string, result: SnapshotResult): void {
  ignoringErrors(() => {
    const folder = markerFolder(projectFolder, result.path);
    if (!existsSync(folder)) return;
    for (const file of readdirSync(folder).map((name) => join(folder, name))) {
      const marker = ignoringErrors((): Marker => JSON.parse(readFileSync(file, 'utf8')));
      if (!marker || !isOutdatedBy(marker, result)) continue;
      appendFileSync(outdatedLog(folder), `${marker.line}\n`);
      rmSync(file, { force: true });
    }
    // This fails, as it should, while other markers are left.
    rmdirSync(folder);
  });
}

/** Returns an `outdatedLine` for each change of a baseline file or spec that a later run has contradicted. */
export function outdatedLinesOf(projectFolder: string, path: string): string[] {
  return ignoringErrors(() => readFileSync(outdatedLog(markerFolder(projectFolder, path)), 'utf8').split('\n')) ?? [];
}
