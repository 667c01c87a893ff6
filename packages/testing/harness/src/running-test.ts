import type { SnapshotHost } from '#assertions';
import type { TerminalOptions } from '#driver';
import type { CallSite } from './call-site.js';

export type TestStatus = 'passed' | 'failed' | 'timedOut' | 'skipped' | 'interrupted';

/** An attachment of a test. It has either a `body` or a `path`. */
export interface TestFile {
  readonly name: string;
  readonly contentType: string;
  readonly body?: Buffer;
  readonly path?: string;
}

/**
 * One attempt at a test. Each runner's adapter implements this, and the harness knows nothing else about the runner.
 */
export interface RunningTest {
  /** The folder that the config file is in. */
  readonly projectFolder: string;
  /** The paths of the spec file and the config file. */
  readonly sourceFiles: readonly string[];
  /** The terminal options in the config. A file or a test that sets its own replaces them entirely. */
  readonly configuredOptions: TerminalOptions;
  readonly title: string;
  readonly retry: number;
  /** The test's timeout in milliseconds. 0 means no limit. */
  readonly timeout: number;
  /** The test's status so far. It is `passed` until something fails. */
  readonly status: TestStatus;
  readonly expectedStatus: TestStatus;
  /** The number of errors so far. A soft assertion adds one at the moment that it fails. */
  readonly errorCount: number;
  readonly firstError: string | undefined;
  readonly attachments: readonly TestFile[];
  /**
   * Receives a PNG of the screen at the end of each step. It is set only if the runner shows those, as Playwright's UI
   * mode does.
   */
  readonly showPicture?: ((png: Buffer) => void) | undefined;
  extendTimeout(milliseconds: number): void;
  /** Stops the countdown to the test's timeout, and returns the function that resumes it. */
  stopClock(): () => void;
  /** Changes the errors, as plain data, before any reporter gets them. */
  rewriteErrors(rewrite: <T>(error: T) => T): void;
  /** Runs `body` as a step. With `isGroup`, the steps that begin meanwhile become its children. */
  step<T>(title: string, site: CallSite, body: () => Promise<T>, isGroup?: boolean): Promise<T>;
  /** Binds the attachment to the step that has just begun. */
  attach(attachment: TestFile): void;
  annotate(type: string, description: string): void;
  /** Returns the path at which to write a file of this attempt, in a folder that exists. */
  outputPath(name: string): string;
  /** True if the runner keeps the files at `outputPath` until the reporter has read them. */
  keepsFiles(failed: boolean): boolean;
  snapshots(): SnapshotHost;
}
