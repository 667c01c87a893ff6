// The format of the file that `stagelight accept` reads. The file is kept in a report and among the test results, so a
// different release may read it.
import type { InlineSite, SnapshotRecord } from './trace.js';

export const CHANGES_FILE = 'snapshot-changes.json';
export const CHANGES_VERSION = 1;
/** The project folders in which a test run leaves its changes file, unless the config names others. */
export const USUAL_CHANGES_FOLDERS: readonly string[] = ['test-results', 'stagelight-report'];

/** A file beside the changes file, with one line for each change that a later test run has made obsolete. */
export const OUTDATED_FILE = 'outdated-changes.txt';
export const outdatedLine = ({ startedAt }: SnapshotChanges, index: number): string => `${startedAt} ${index}`;

/** A snapshot that failed, with the content that would make it pass. */
export interface SnapshotChange extends Pick<SnapshotRecord, 'path' | 'kind' | 'changes' | 'unfit'> {
  readonly test: string;
  readonly inline?: InlineSite | undefined;
  /** The baseline at the time of the run, if there was one. `after` is what the test received. Both are in base64. */
  readonly before?: string | undefined;
  readonly after: string;
  /** True if a later test run has made the change obsolete. This is set when the file is read, and is not stored. */
  readonly isOutdated?: boolean;
}

export interface SnapshotChanges {
  readonly version: typeof CHANGES_VERSION;
  /** The start of the test run, in milliseconds since 1970. */
  readonly startedAt: number;
  readonly changes: readonly SnapshotChange[];
}
