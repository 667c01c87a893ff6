// What the report needs to know of a run. Playwright's own objects have these shapes.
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
  /** What was thrown, if it was not an error. */
  readonly value?: string | undefined;
  readonly location?: ReportedLocation | undefined;
}

export interface ReportedStep {
  readonly title: string;
  readonly category: string;
  readonly startTime: Date;
  /** Negative if it never finished. */
  readonly duration: number;
  readonly location?: ReportedLocation | undefined;
  readonly error?: ReportedError | undefined;
  /** The very objects that its attempt lists. */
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
  /** Its groups, and then its own. */
  readonly titles: readonly string[];
  readonly project: string;
  readonly location: ReportedLocation;
  readonly outcome: Outcome;
  readonly expectedStatus: string;
  readonly attempts: readonly ReportedAttempt[];
}

/** What a runner adds to its results by itself. */
export interface RunnerHabits {
  /** The name of the attachment that holds the runner's own account of a failure. The page leaves it out. */
  readonly errorAttachment: string;
  /** Returns true if a step has the runner's title for a matcher, which ours then replaces. */
  hasDefaultTitle(step: Pick<ReportedStep, 'title'>): boolean;
}

export interface ReportedRun {
  readonly runner?: RunnerHabits;
  /** That of the config. */
  readonly folder: string;
  readonly startedAt: number;
  readonly duration: number;
  readonly status: string;
  /** Those outside any test. */
  readonly errors: readonly ReportedError[];
  readonly tests: readonly ReportedTest[];
  /** What the user runs to accept changed snapshots. */
  readonly updateCommand: string;
}
