// What a test hands to the reporter. Only attachments survive a merge of shards, so all of it travels in them.
import type { Span, StoredGrid, Theme } from '#screen';

export const TRACE_VERSION = 1;

/** The leading underscore hides them in Playwright's own reports. */
export const Attachment = {
  trace: '_stagelight-trace',
  /** Its text is an index into `Trace.steps`, and it is attached to the step that it describes. */
  step: '_stagelight-step',
  /** Apart from the trace, since the reporter needs all of them before it reads any trace. */
  secrets: '_stagelight-secrets',
  snapshot: '_stagelight-snapshot',
  /** The one that is meant to be seen there. */
  picture: 'Screen after this step',
} as const;

export interface TraceTerminal {
  readonly name: string;
  /** Null if recording was switched off. */
  readonly cast: string | null;
  /** Whether the recording reached its cap, and so ends before the final screen. */
  readonly truncated: boolean;
  readonly finalScreen: StoredGrid;
  readonly theme: Theme;
}

export interface TraceStep {
  readonly title: string;
  /** An index into `Trace.terminals`. */
  readonly terminal: number;
  /** How many events had been recorded when it began and when it ended. */
  readonly before: number;
  after: number;
  /** The same two moments, in milliseconds since 1970. The first release has neither. */
  readonly from?: number;
  to?: number;
  /** What its locator matched at the end. */
  spans: readonly Span[];
}

/** Something that happened beside the terminals. Times are in milliseconds since 1970. */
export interface Activity {
  readonly kind: 'run' | 'stub' | 'request';
  readonly title: string;
  readonly from: number;
  readonly to: number;
  readonly outcome: string;
  readonly details: Readonly<Record<string, string>>;
}

/** How the first release told the reporter of a secret. A short one can be guessed from it. */
export interface SecretDigest {
  readonly length: number;
  readonly sha256: string;
}

/** Where a secret stands in a source file, which is named relative to the config's folder. */
export interface SecretPlace {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

/** Lets the reporter blank source code and the test's own output. Nothing in it helps to guess a secret. */
export interface SecretsRecord {
  readonly version: typeof TRACE_VERSION;
  /** Empty, but in the first release. */
  readonly digests: readonly SecretDigest[];
  /** The values, encrypted with the key of the run, if it had one. */
  readonly sealed?: string | undefined;
  /** For a merge that lacks the key. */
  readonly places?: readonly SecretPlace[];
}

export interface Trace {
  readonly version: typeof TRACE_VERSION;
  readonly terminals: readonly TraceTerminal[];
  readonly steps: readonly TraceStep[];
  readonly activities: readonly Activity[];
}

export type SnapshotStatus = 'unchanged' | 'new' | 'updated' | 'failed';

/** Which text of a spec a snapshot is. */
export interface InlineSite {
  readonly line: number;
  /** Counts the matcher's calls in the file, from zero. */
  readonly index: number;
  /** A digest of the rest of the spec. It starts with `tokens:`, unless the site is in its first format. */
  readonly outline: string;
}

export interface SnapshotRecord {
  readonly version: typeof TRACE_VERSION;
  /** Relative to the config's folder, with forward slashes. */
  readonly path: string;
  readonly kind: 'text' | 'frames' | 'image';
  readonly status: SnapshotStatus;
  /** The differences, in words. */
  readonly changes: readonly string[];
  /** Why it failed, where no comparison shows that. The first release has none. */
  readonly reason?: string | undefined;
  /** For a text in a spec that was or can be rewritten. `path` is then the spec. */
  readonly inline?: InlineSite | undefined;
  /** Why what was received would make no baseline. */
  readonly unfit?: string | undefined;
  /** The names of the attachments that hold each side. */
  readonly files: { readonly expected?: string; readonly actual?: string; readonly diff?: string };
}

export const MAX_DETAIL = 250_000;

/** Shortens a text that the report shows whole, such as the output of a run. */
export function cutDetail(text: string): string {
  return text.length > MAX_DETAIL ? `${text.slice(0, MAX_DETAIL)}\n[cut after ${MAX_DETAIL} characters]` : text;
}
