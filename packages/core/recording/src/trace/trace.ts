// The data that a test hands to the reporter. All of it travels in attachments, since only those survive a merge of
// shards.
import type { Span, StoredGrid, Theme } from '#screen';
import type { ProfileChoice } from '../profile.js';

export const TRACE_VERSION = 1;

/** The names of our attachments. A leading underscore hides an attachment in Playwright's own reports. */
export const Attachment = {
  trace: '_stagelight-trace',
  /** Attached to the runner's step that it describes. Its text is an index into `Trace.steps`. */
  step: '_stagelight-step',
  /** Secrets are attached apart from the trace, since the reporter needs all of them before it reads any trace. */
  secrets: '_stagelight-secrets',
  snapshot: '_stagelight-snapshot',
  /** The only one of these attachments that is meant to be seen in Playwright's reports. */
  picture: 'Screen after this step',
} as const;

/** A moment in a recording, in terms that stay true when the recording is replayed elsewhere. */
export interface RecordedMoment {
  /** The index of an event. The moment is that event's end, unless `printed` places it within the event. */
  readonly event: number;
  /** The print number of a text's last cell, and the number of its first line, counting the rows that scrolled away. */
  readonly printed?: { readonly stamp: number; readonly line: number } | undefined;
}

/** A moment that a message names. The report turns those words of the message into a link. */
export interface CitedMoment extends RecordedMoment {
  /** The words in the message, such as `since 78 ms`. */
  readonly words: string;
}

export interface TraceTerminal {
  readonly name: string;
  /** The recording as asciicast, or null if recording was switched off. */
  readonly cast: string | null;
  /** True if the recording reached its size limit, and so ends before the final screen. */
  readonly truncated: boolean;
  readonly finalScreen: StoredGrid;
  readonly theme: Theme;
  /** Traces of earlier releases lack this field and the next two. */
  readonly profile?: ProfileChoice;
  /** The time that messages about this terminal call 0 ms, in milliseconds since 1970. */
  readonly zero?: number | undefined;
  readonly cited?: readonly CitedMoment[];
}

export interface TraceStep {
  readonly title: string;
  /** An index into `Trace.terminals`. */
  readonly terminal: number;
  /** The number of events that had been recorded when the step began. `after` is the number when it ended. */
  readonly before: number;
  after: number;
  /** The step's start, in milliseconds since 1970. `to` is its end. Traces from the first release have neither. */
  readonly from?: number;
  to?: number;
  /** The cells that the step's locator matched when the step ended. */
  spans: readonly Span[];
  /** The earlier moment that made the step fail, such as the one at which a forbidden text was shown. */
  evidence?: RecordedMoment | undefined;
}

/** A `run` command, stub call or server request during a test. Times are in milliseconds since 1970. */
export interface Activity {
  readonly kind: 'run' | 'stub' | 'request';
  readonly title: string;
  readonly from: number;
  readonly to: number;
  readonly outcome: string;
  readonly details: Readonly<Record<string, string>>;
}

/**
 * A secret as the first release described it to the reporter. It is no longer written, since a short secret can be
 * guessed from its hash.
 */
export interface SecretDigest {
  readonly length: number;
  readonly sha256: string;
}

/** The position of a secret in a source file. `file` is relative to the config's folder. */
export interface SecretPlace {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

/**
 * What the reporter needs to redact secrets in source code and the test's own output. Nothing here helps to guess a
 * secret.
 */
export interface SecretsRecord {
  readonly version: typeof TRACE_VERSION;
  /** Only records from the first release have digests. The list is now always empty. */
  readonly digests: readonly SecretDigest[];
  /** The secrets, encrypted with the test run's key, if the run had one. */
  readonly sealed?: string | undefined;
  /** The positions of the secrets in source files, so that a merge of shards can redact them without the key. */
  readonly places?: readonly SecretPlace[];
}

export interface Trace {
  readonly version: typeof TRACE_VERSION;
  readonly terminals: readonly TraceTerminal[];
  readonly steps: readonly TraceStep[];
  readonly activities: readonly Activity[];
}

export type SnapshotStatus = 'unchanged' | 'new' | 'updated' | 'failed';

/** Identifies an inline snapshot within its spec file. */
export interface InlineSite {
  readonly line: number;
  /** The index of the call among the file's calls of the matcher, counted from zero. */
  readonly index: number;
  /**
   * A hash of the spec without its inline snapshots, to detect edits. It starts with `tokens:`, except in the first
   * format of this record.
   */
  readonly outline: string;
}

export interface SnapshotRecord {
  readonly version: typeof TRACE_VERSION;
  /** The baseline's path, relative to the config's folder and with forward slashes. */
  readonly path: string;
  readonly kind: 'text' | 'frames' | 'image';
  readonly status: SnapshotStatus;
  /** The differences from the baseline, described in words. */
  readonly changes: readonly string[];
  /** The reason for the failure, when no comparison shows it. Records from the first release lack this field. */
  readonly reason?: string | undefined;
  /** Set for an inline snapshot that was or can be rewritten. `path` is then the spec file. */
  readonly inline?: InlineSite | undefined;
  /** The reason why the received content cannot be accepted as a baseline, if it cannot. */
  readonly unfit?: string | undefined;
  /** The names of the attachments that hold the expected content, the actual content and the diff. */
  readonly files: { readonly expected?: string; readonly actual?: string; readonly diff?: string };
}

export const MAX_DETAIL = 250_000;

/** Truncates a long text that the report would otherwise show in full, such as the output of a `run` command. */
export function cutDetail(text: string): string {
  return text.length > MAX_DETAIL ? `${text.slice(0, MAX_DETAIL)}\n[cut after ${MAX_DETAIL} characters]` : text;
}
