// What the reporter hands to the report's page. Both come from one build, so this needs no version.
import type { Activity, SnapshotRecord, TraceStep, TraceTerminal } from './trace.js';

export type Outcome = 'failed' | 'flaky' | 'passed' | 'skipped' | 'interrupted' | 'not run';

export interface SourceExcerpt {
  readonly file: string;
  readonly line: number;
  /** The number of the first of `lines`. */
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
  /** In milliseconds since the attempt's `startedAt`. */
  readonly from: number;
  readonly to: number;
  readonly finished: boolean;
  readonly failed: boolean;
  readonly source: SourceExcerpt | undefined;
  /** Its terminal is an index into `AttemptData.terminals`. */
  readonly trace: TraceStep | undefined;
}

/** For an image, each side is the URL of a file; otherwise it is the text itself. */
export interface SnapshotData extends Omit<SnapshotRecord, 'version' | 'files'> {
  readonly sides: SnapshotRecord['files'];
}

export interface TerminalData extends TraceTerminal {
  /** For a run of a sweep, the index of the step that it is. */
  readonly run: number | undefined;
  readonly failed: boolean;
}

export interface AttemptData {
  readonly status: string;
  readonly failed: boolean;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  readonly duration: number;
  readonly errors: readonly ErrorData[];
  readonly steps: readonly StepData[];
  /** An index into `steps`: the one to open on, or -1. */
  readonly failingStep: number;
  readonly terminals: readonly TerminalData[];
  readonly activities: readonly Activity[];
  readonly snapshots: readonly SnapshotData[];
  /** Annotations, what the test printed and its own attachments of text. */
  readonly notes: readonly { readonly name: string; readonly text: string }[];
  readonly files: readonly { readonly name: string; readonly url: string }[];
}

/** In `data/<id>.js`, which is loaded when the test is opened. */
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
  readonly outcome: Outcome;
  readonly duration: number;
  /** The start of its first error. */
  readonly error: string | undefined;
}

/** In `data/snapshots.js`: those that are not unchanged. */
export type GalleryData = readonly { readonly testId: string; readonly snapshot: SnapshotData }[];

/** In `data/errors.js`, which is loaded for a search: all the messages of each test, by its id. */
export type ErrorsData = Readonly<Record<string, string>>;

/** Inside the page itself. */
export interface RunData {
  readonly startedAt: number;
  readonly duration: number;
  readonly status: string;
  readonly errors: readonly ErrorData[];
  readonly tests: readonly TestSummary[];
  readonly changedSnapshots: number;
  readonly updateCommand: string;
}
