// What `stagelight accept` reads. It is kept in a report and among the test results, so another release may read it.
import type { InlineSite, SnapshotRecord } from './trace.js';

export const CHANGES_FILE = 'snapshot-changes.json';
export const CHANGES_VERSION = 1;

/** A snapshot that failed, with what it would take to pass. */
export interface SnapshotChange extends Pick<SnapshotRecord, 'path' | 'kind' | 'changes' | 'unfit'> {
  readonly test: string;
  readonly inline?: InlineSite | undefined;
  /** The baseline that the run had, if it had one, and what it received. Both are in base64. */
  readonly before?: string | undefined;
  readonly after: string;
}

export interface SnapshotChanges {
  readonly version: typeof CHANGES_VERSION;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  readonly changes: readonly SnapshotChange[];
}
