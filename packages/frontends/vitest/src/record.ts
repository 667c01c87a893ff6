// What a test hands to the reporter, in its `meta`. It has to survive JSON.
import type { SourceLocation } from '#assertions';
import type { TestStatus } from '#harness';

export const META_KEY = 'stagelight';

export interface StepRecord {
  readonly title: string;
  readonly location: SourceLocation | undefined;
  /** The index of the attachment that ties it to a trace, if it has one. */
  attachment?: number;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  duration: number;
  error?: { message: string };
  readonly steps: StepRecord[];
}

export interface AttemptRecord {
  readonly status: TestStatus;
  readonly startedAt: number;
  readonly duration: number;
  /** Vitest keeps one list of errors for all attempts. This is where those of this one start. */
  readonly firstError: number;
  readonly steps: readonly StepRecord[];
  /** Each body is text. */
  readonly attachments: readonly { name: string; contentType: string; body?: string | undefined; path?: string }[];
  readonly annotations: readonly { type: string; description: string }[];
}
