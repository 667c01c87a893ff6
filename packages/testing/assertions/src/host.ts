import type { FailureDetails, FailureFacts, TerminalState } from '#driver';
import type { SnapshotRecord } from '#recording';
import type { Secrets } from '#secrets';
import type { SnapshotDefaults } from './snapshots/options.js';

/** `default` writes a missing baseline and fails, `missing` writes it and passes, and `changed` also replaces one. */
export type UpdateMode = 'default' | 'missing' | 'changed' | 'all' | 'none';

export interface SnapshotPath {
  readonly absolute: string;
  /** The path for messages: relative to the config's folder, with forward slashes. */
  readonly shown: string;
}

export interface SourceLocation {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** What snapshots need of the test that is running. */
export interface SnapshotHost {
  /** The folder that the config file is in. */
  readonly projectFolder: string;
  readonly updateMode: UpdateMode;
  /** The command that updates baselines under this runner, for messages. */
  readonly updateCommand: string;
  readonly ignoresSnapshots: boolean;
  /** The name of the spec file, the titles of the test's groups, and its own title. */
  readonly titlePath: readonly string[];
  /** An id that differs between tests, repeats and retries. */
  readonly attempt: string;
  /** A folder that the workers of a run share, and that is cleared between runs. */
  readonly outputFolder: string;
  /** Returns the number of the test's next unnamed snapshot, starting at 1. */
  nextNumber(): number;
  pathOf(segments: readonly string[]): SnapshotPath;
  attach(record: Omit<SnapshotRecord, 'version' | 'files'>, sides: SnapshotSides): void;
  extendTimeout(milliseconds: number): void;
  /**
   * Delays a write to the spec until the runner has written its own inline snapshots. Only a runner that has those sets
   * it.
   */
  afterRunnerSnapshots?(write: () => Promise<void>): void;
}

export type SnapshotSides = Partial<Record<keyof SnapshotRecord['files'], Buffer | undefined>>;

/** All that an assertion needs of a runner. */
export interface AssertionHost {
  readonly isNot: boolean;
  /** How long the matcher waits, in milliseconds, unless the call has a `timeout` of its own. */
  readonly timeout: number;
  readonly snapshotDefaults: SnapshotDefaults;
  /** The folders whose paths snapshots mask. */
  readonly scratchFolders: readonly string[];
  /** Returns the place in the user's code that called the matcher. */
  location(): SourceLocation | undefined;
  /** Returns the running test's snapshot settings. Throws if no test is running. */
  snapshots(): SnapshotHost;
  /** Runs the assertion as a step of the test. */
  step(title: string, body: () => Promise<Verdict>): Promise<Verdict>;
}

/** What an assertion on a workspace needs of the test that the workspace belongs to. */
export interface WorkspaceOwner {
  readonly secrets: Secrets;
  readonly isOver: boolean;
  terminals(): readonly TerminalState[];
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
