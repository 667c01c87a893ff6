import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { SnapshotHost } from '#assertions';
import { type CallSite, PendingCalls, type RunningTest, TestContext, type TestFile, type TestStatus } from '#harness';
import { Attachment, type Outcome } from '#recording';
import type { ReportedStep, ReportedTest } from '#reporter';
import { removeFolder } from '#sandbox';

type Step = { -readonly [Key in keyof ReportedStep]: ReportedStep[Key] } & { steps: Step[]; attachments: TestFile[] };

/** The outcomes that `check` counts, in the order in which it prints them. */
export const CHECK_OUTCOMES: readonly Outcome[] = ['failed', 'warned', 'passed', 'skipped'];

/** Stands in for a test runner's test, so that `check` and `explore` can show their results in the ordinary report. */
export class CheckedTest implements RunningTest {
  readonly title: string;
  readonly projectFolder: string;
  readonly context: TestContext;
  readonly sourceFiles = [];
  readonly configuredOptions = {};
  readonly retry = 0;
  readonly timeout = 0;
  readonly errorCount = 0;
  readonly firstError = undefined;
  readonly expectedStatus = 'passed';
  readonly attachments: TestFile[] = [];
  status: TestStatus = 'passed';
  readonly #outputFolder: string;
  readonly #startTime = new Date();
  readonly #steps: Step[] = [];
  #currentGroup: Step | undefined;
  #latestStep: Step | undefined;

  constructor(title: string, projectFolder: string, outputFolder: string) {
    this.title = title;
    this.projectFolder = projectFolder;
    this.#outputFolder = join(outputFolder, title);
    this.context = new TestContext(
      this,
      { terminalOptions: {}, snapshotOptions: {}, recording: 'always' },
      new PendingCalls(this),
    );
  }

  async step<T>(title: string, _: CallSite, body: () => Promise<T>, isGroup = false): Promise<T> {
    const step: Step = {
      title,
      category: 'test.step',
      startTime: new Date(),
      duration: -1,
      attachments: [],
      steps: [],
    };
    (isGroup ? this.#steps : (this.#currentGroup?.steps ?? this.#steps)).push(step);
    this.#latestStep = step;
    if (isGroup) this.#currentGroup = step;
    try {
      return await body();
    } catch (error) {
      step.error = { message: (error as Error).message };
      throw error;
    } finally {
      step.duration = Date.now() - step.startTime.getTime();
    }
  }

  attach(attachment: TestFile): void {
    this.attachments.push(attachment);
    if (attachment.name === Attachment.step) this.#latestStep?.attachments.push(attachment);
  }

  outputPath(name: string): string {
    mkdirSync(this.#outputFolder, { recursive: true });
    return join(this.#outputFolder, name);
  }

  snapshots(): SnapshotHost {
    throw new Error('A check has no snapshots.');
  }

  readonly keepsFiles = (): boolean => true;
  readonly stopClock = (): (() => void) => () => {};
  extendTimeout(): void {}
  rewriteErrors(): void {}
  annotate(): void {}

  /** Ends the test's programs and removes their folders, even those that a failed test would keep. */
  async close(): Promise<void> {
    try {
      await this.context.close();
    } finally {
      for (const folder of this.context.scratchFolders) removeFolder(folder);
    }
  }

  /** Returns this test as the report shows it. */
  toReportedTest(command: string, { status: outcome, message }: { status: Outcome; message: string }): ReportedTest {
    const isFinding = outcome === 'failed' || outcome === 'warned';
    const attempt = {
      status: outcome,
      startTime: this.#startTime,
      duration: this.#steps.reduce((sum, { duration }) => sum + Math.max(0, duration), 0),
      errors: isFinding ? [{ message }] : [],
      steps: this.#steps,
      attachments: this.attachments,
      annotations: isFinding ? [] : [{ type: outcome, description: message }],
      stdout: [],
      stderr: [],
    };
    return {
      id: this.title,
      titles: [this.title],
      project: '',
      location: { file: this.projectFolder, line: 0 },
      command,
      outcome,
      expectedStatus: outcome === 'failed' ? 'passed' : outcome,
      attempts: [attempt],
    };
  }
}
