// The data that the reporter hands to the report's page. Both come from the same build, so the format needs no version.
import type { ProfileChoice } from '../profile.js';
import type { Activity, SnapshotRecord, TraceStep, TraceTerminal } from './trace.js';

/** Only `check` and `explore` have `warned`. The run in which `check` learns the program is `not judged`. */
export type Outcome = 'failed' | 'flaky' | 'warned' | 'passed' | 'skipped' | 'interrupted' | 'not run' | 'not judged';

export interface SourceExcerpt {
  readonly file: string;
  readonly line: number;
  /** The line number of the first entry in `lines`. */
  readonly from: number;
  readonly lines: readonly string[];
}

export interface ErrorData {
  readonly message: string;
  readonly source: SourceExcerpt | undefined;
}

export interface StepData {
  readonly title: string;
  readonly depth: number;
  /** The step's start, in milliseconds since the attempt's `startedAt`. `to` is its end. */
  readonly from: number;
  readonly to: number;
  readonly finished: boolean;
  readonly failed: boolean;
  readonly source: SourceExcerpt | undefined;
  /** What the step did on a terminal, if anything. Its `terminal` is an index into `AttemptData.terminals`. */
  readonly trace: TraceStep | undefined;
}

/**
 * A snapshot as the page shows it. `sides` has the expected, actual and diff: file URLs for an image, otherwise the
 * texts.
 */
export interface SnapshotData extends Omit<SnapshotRecord, 'version' | 'files'> {
  readonly sides: SnapshotRecord['files'];
}

export interface TerminalData extends TraceTerminal {
  /** If the terminal belongs to one run of a sweep, the index of that run's step in `AttemptData.steps`. */
  readonly run: number | undefined;
  readonly failed: boolean;
}

export interface AttemptData {
  readonly status: string;
  readonly failed: boolean;
  /** The start of the attempt, in milliseconds since 1970. */
  readonly startedAt: number;
  readonly duration: number;
  readonly errors: readonly ErrorData[];
  readonly steps: readonly StepData[];
  /** The index in `steps` of the step to select when the test is opened, or -1 for none. */
  readonly failingStep: number;
  readonly terminals: readonly TerminalData[];
  readonly activities: readonly Activity[];
  readonly snapshots: readonly SnapshotData[];
  /** The test's annotations, its console output and its own text attachments. */
  readonly notes: readonly { readonly name: string; readonly text: string }[];
  readonly files: readonly { readonly name: string; readonly url: string }[];
}

/** The content of `data/<id>.js`, which the page loads when a test is opened. */
export interface TestData {
  readonly attempts: readonly AttemptData[];
  readonly markdown: string | undefined;
}

export interface TestSummary {
  readonly id: string;
  readonly title: string;
  readonly file: string;
  readonly line: number;
  readonly project: string;
  /** The test's tags, each with its `@`, apart from those that are in its title. */
  readonly tags: readonly string[];
  /** The profile of the terminal that failed, or else of the first. Only a run of several projects has it. */
  readonly profile?: ProfileChoice | undefined;
  readonly outcome: Outcome;
  readonly duration: number;
  /** The beginning of the test's first error message. */
  readonly error: string | undefined;
}

/** The content of `data/snapshots.js`: the snapshots that are new, updated or failed. */
export type GalleryData = readonly {
  readonly testId: string;
  readonly attempt: number;
  readonly snapshot: SnapshotData;
}[];

/**
 * The content of `data/errors.js`, which the page loads for a search. For each test's id, it has the error messages, and
 * the place and the source of the lines that failed.
 */
export type ErrorsData = Readonly<Record<string, string>>;

/** The summary of the whole test run, which is embedded in the page's HTML. */
export interface RunData {
  readonly startedAt: number;
  readonly duration: number;
  readonly status: string;
  readonly errors: readonly ErrorData[];
  readonly tests: readonly TestSummary[];
  readonly changedSnapshots: number;
  readonly updateCommand: string;
  readonly acceptCommand: string;
  /** The outcomes that always get a count. Any other gets one only if a test has it. */
  readonly countedOutcomes: readonly Outcome[];
}
