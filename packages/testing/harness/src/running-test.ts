import type { SnapshotHost } from '#assertions';
import type { TerminalOptions } from '#driver';
import type { CallSite } from './call-site.js';

export type TestStatus = 'passed' | 'failed' | 'timedOut' | 'skipped' | 'interrupted';

/** It has either a body or a file. */
export interface TestFile {
  readonly name: string;
  readonly contentType: string;
  readonly body?: Buffer;
  readonly path?: string;
}

/** One attempt at a test, as a runner lends it. */
export interface RunningTest {
  /** That of the config. */
  readonly projectFolder: string;
  /** The spec and the config. */
  readonly sourceFiles: readonly string[];
  /** The config's own options, which those of a file or a test replace whole. */
  readonly configuredOptions: TerminalOptions;
  readonly title: string;
  readonly retry: number;
  /** In milliseconds, or 0 for none. */
  readonly timeout: number;
  /** So far. */
  readonly status: TestStatus;
  readonly expectedStatus: TestStatus;
  /** A soft assertion adds to this as it fails. */
  readonly errorCount: number;
  readonly firstError: string | undefined;
  readonly attachments: readonly TestFile[];
  /** Takes a PNG of the screen at the end of a step. It is there if someone looks at those, as in Playwright's UI mode. */
  readonly showPicture?: ((png: Buffer) => void) | undefined;
  extendTimeout(milliseconds: number): void;
  /** Stops the time-out, and gives the function that lets it run on. */
  stopClock(): () => void;
  /** Changes the errors, as plain data, before any reporter gets them. */
  rewriteErrors(rewrite: <T>(error: T) => T): void;
  /** Call it before the frame that made `site` has returned. The steps that begin during a group are its own. */
  step<T>(title: string, site: CallSite, body: () => Promise<T>, isGroup?: boolean): Promise<T>;
  /** Binds the attachment to the step that has just begun. */
  attach(attachment: TestFile): void;
  annotate(type: string, description: string): void;
  /** Where to write a file of this attempt. Its folder exists. */
  outputPath(name: string): string;
  /** Whether such a file will still be there for the reporter. */
  keepsFiles(failed: boolean): boolean;
  snapshots(): SnapshotHost;
}
