// The data that a test passes to the reporter in Vitest's `task.meta`. All of it must be serializable as JSON.
import type { SourceLocation } from '#assertions';
import type { TestStatus } from '#harness';

export const META_KEY = 'stagelight';

export interface StepRecord {
  readonly title: string;
  readonly location: SourceLocation | undefined;
  /** The index of the attachment that links this step to a trace, if there is one. */
  attachment?: number;
  /** When the step started, in milliseconds since 1970. */
  readonly startedAt: number;
  duration: number;
  error?: { message: string };
  readonly steps: StepRecord[];
}

export interface AttemptRecord {
  readonly status: TestStatus;
  readonly startedAt: number;
  readonly duration: number;
  /** The index of this attempt's first error. Vitest keeps the errors of all attempts in one list. */
  readonly firstError: number;
  readonly steps: readonly StepRecord[];
  /** The attempt's attachments. A `body` is plain text, and not base64. */
  readonly attachments: readonly { name: string; contentType: string; body?: string | undefined; path?: string }[];
  readonly annotations: readonly { type: string; description: string }[];
}
