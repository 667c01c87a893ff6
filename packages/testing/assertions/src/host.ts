import type { FailureDetails, FailureFacts } from '#driver';
import type { SnapshotRecord } from '#recording';
import type { SnapshotDefaults } from './snapshots/options.js';

/** `default` writes a missing baseline and fails, `missing` writes it and passes, and `changed` also replaces one. */
export type UpdateMode = 'default' | 'missing' | 'changed' | 'all' | 'none';

export interface SnapshotPath {
  readonly absolute: string;
  /** From the config's folder, with forward slashes. */
  readonly shown: string;
}

export interface SourceLocation {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** What snapshots need of the test that is running. */
export interface SnapshotHost {
  /** That of the config. */
  readonly projectFolder: string;
  readonly updateMode: UpdateMode;
  /** What the user runs to accept a change. */
  readonly updateCommand: string;
  readonly ignoresSnapshots: boolean;
  /** The file, the groups and the test. */
  readonly titlePath: readonly string[];
  /** Differs between tests, repeats and retries. */
  readonly attempt: string;
  /** Shared by the workers of a run, and cleared between runs. */
  readonly outputFolder: string;
  /** Counts the test's unnamed snapshots, from one. */
  nextNumber(): number;
  pathOf(segments: readonly string[]): SnapshotPath;
  attach(record: Omit<SnapshotRecord, 'version' | 'files'>, sides: SnapshotSides): void;
  extendTimeout(milliseconds: number): void;
  /** Present if the runner writes inline snapshots of its own. It puts a write off until the runner has made its own. */
  afterRunnerSnapshots?(write: () => Promise<void>): void;
}

export type SnapshotSides = Partial<Record<keyof SnapshotRecord['files'], Buffer | undefined>>;

/** All that an assertion needs of a runner. */
export interface AssertionHost {
  readonly isNot: boolean;
  /** In milliseconds, unless the call has its own. */
  readonly timeout: number;
  readonly snapshotDefaults: SnapshotDefaults;
  /** The folders whose paths snapshots mask. */
  readonly scratchFolders: readonly string[];
  /** Where the matcher was called. */
  location(): SourceLocation | undefined;
  /** Throws if no test is running. */
  snapshots(): SnapshotHost;
  /** Runs the assertion as a step of the test. */
  step(title: string, body: () => Promise<Verdict>): Promise<Verdict>;
}

/** The outcome of a matcher. */
export interface Verdict {
  /** True if the assertion holds. `.not` is allowed for already. */
  readonly met: boolean;
  /** The message of the failure, or empty if the assertion holds. */
  readonly message: string;
  /** @internal The same failure as data. */
  readonly details?: FailureDetails | undefined;
  /** @internal A new baseline was written. The test should go on, fail at its end, and not be retried against that file. */
  readonly wroteBaseline?: true;
}

/** Adds what a matcher measured to its verdict, if that is a failure. */
export function withFacts(verdict: Verdict, facts: () => FailureFacts): Verdict {
  return verdict.details ? { ...verdict, details: { ...verdict.details, facts: facts() } } : verdict;
}
