// What `stagelight accept` reads. It is kept in a report and among the test results, so another release may read it.
import type { InlineSite, SnapshotRecord } from './trace.js';

export const CHANGES_FILE = 'snapshot-changes.json';
export const CHANGES_VERSION = 1;
/** The folders of a project in which a run leaves its changes, unless the config says otherwise. */
export const USUAL_CHANGES_FOLDERS: readonly string[] = ['test-results', 'stagelight-report'];

/** This file lies beside the changes, and has a line for each that a later run has contradicted. */
export const OUTDATED_FILE = 'outdated-changes.txt';
export const outdatedLine = ({ startedAt }: SnapshotChanges, index: number): string => `${startedAt} ${index}`;

/** A snapshot that failed, with what it would take to pass. */
export interface SnapshotChange extends Pick<SnapshotRecord, 'path' | 'kind' | 'changes' | 'unfit'> {
  readonly test: string;
  readonly inline?: InlineSite | undefined;
  /** The baseline that the run had, if it had one, and what it received. Both are in base64. */
  readonly before?: string | undefined;
  readonly after: string;
  /** This is not stored. It is set on reading, if a later run has contradicted the change. */
  readonly isOutdated?: boolean;
}

export interface SnapshotChanges {
  readonly version: typeof CHANGES_VERSION;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  readonly changes: readonly SnapshotChange[];
}
