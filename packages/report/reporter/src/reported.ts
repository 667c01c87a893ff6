// The input of the report: a run's results, from any runner. Playwright's own objects fit these types.
import type { Outcome } from '#recording';

export interface ReportedLocation {
  readonly file: string;
  readonly line: number;
}

export interface ReportedAttachment {
  readonly name: string;
  readonly contentType: string;
  readonly body?: Buffer | undefined;
  readonly path?: string | undefined;
}

export interface ReportedError {
  readonly message?: string | undefined;
  /** The value that was thrown, if it was not an `Error`. */
  readonly value?: string | undefined;
  readonly location?: ReportedLocation | undefined;
}

export interface ReportedStep {
  readonly title: string;
  readonly category: string;
  readonly startTime: Date;
  /** The duration in milliseconds. It is negative if the step never finished. */
  readonly duration: number;
  readonly location?: ReportedLocation | undefined;
  readonly error?: ReportedError | undefined;
  /**
   * The step's attachments. They must be the same objects as in the attempt's `attachments`, as they are looked up by
   * identity.
   */
  readonly attachments: readonly ReportedAttachment[];
  readonly steps: readonly ReportedStep[];
}

export interface ReportedAttempt {
  readonly status: string;
  readonly startTime: Date;
  readonly duration: number;
  readonly errors: readonly ReportedError[];
  readonly steps: readonly ReportedStep[];
  readonly attachments: readonly ReportedAttachment[];
  readonly annotations: readonly { readonly type: string; readonly description?: string | undefined }[];
  readonly stdout: readonly (string | Buffer)[];
  readonly stderr: readonly (string | Buffer)[];
}

export interface ReportedTest {
  readonly id: string;
  /** The titles of the test's groups, followed by its own title. */
  readonly titles: readonly string[];
  readonly project: string;
  /** The test's tags, each with its `@`. */
  readonly tags?: readonly string[];
  readonly location: ReportedLocation;
  /** For a result of `check` or `explore`, the command line. The report shows it in place of a spec's file name. */
  readonly command?: string;
  readonly outcome: Outcome;
  readonly expectedStatus: string;
  readonly attempts: readonly ReportedAttempt[];
}

/** Describes what a runner adds to its results by itself, so that the report can leave it out or replace it. */
export interface RunnerConventions {
  /** The name of the attachment that holds the runner's own account of a failure. The page leaves it out. */
  readonly errorAttachment: string;
  /** True if a step has the runner's default title for a matcher. The report then shows Stagelight's title instead. */
  hasDefaultTitle(step: Pick<ReportedStep, 'title'>): boolean;
}

export interface ReportedRun {
  readonly runner?: RunnerConventions;
  /** The project's folder, which holds the config. */
  readonly folder: string;
  readonly startedAt: number;
  readonly duration: number;
  readonly status: string;
  /** The errors that happened outside any test. */
  readonly errors: readonly ReportedError[];
  readonly tests: readonly ReportedTest[];
  /** The outcomes that the report always counts. The default is those of a test runner. */
  readonly countedOutcomes?: readonly Outcome[];
  /** The command that the user runs to accept changed snapshots. It is empty for a run that cannot have snapshots. */
  readonly updateCommand: string;
}
