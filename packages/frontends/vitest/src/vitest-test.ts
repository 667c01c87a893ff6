import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { conventionalPath, type SnapshotHost } from '#assertions';
import type { TerminalOptions } from '#driver';
import {
  attachEvidence,
  type CallSite,
  PendingCalls,
  type RunningTest,
  type TestFile,
  type TestStatus,
} from '#harness';
import { Attachment } from '#recording';
import { Deadline } from './deadline.js';
import { afterInlineSnapshots, errorsOf, projectRoot, type Task, updateState } from './internals.js';
import { outputFolder, removeEndedRuns } from './output-folder.js';
import { type AttemptRecord, META_KEY } from './record.js';
import { Steps } from './steps.js';

/** A matcher waits this many milliseconds by default, as it does under Playwright. */
export const DEFAULT_EXPECT_TIMEOUT = 5000;

const latest = new WeakMap<Task, VitestTest>();
const tidiedRoots = new Set<string>();

const attemptOf = ({ result }: Task): string => `${result?.repeatCount ?? 0}-${result?.retryCount ?? 0}`;

export class VitestTest implements RunningTest {
  readonly task: Task;
  readonly projectFolder: string;
  readonly sourceFiles: readonly string[];
  readonly title: string;
  readonly retry: number;
  readonly expectedStatus: TestStatus;
  readonly attachments: TestFile[] = [];
  readonly deadline: Deadline = new Deadline();
  readonly steps: Steps = new Steps();
  readonly calls: PendingCalls = new PendingCalls(this);
  configuredOptions: TerminalOptions = {};
  expectTimeout: number = DEFAULT_EXPECT_TIMEOUT;
  readonly #attempt: string;
  readonly #firstError: number;
  readonly #startedAt = performance.now();
  readonly #annotations: { type: string; description: string }[] = [];
  #unnamedSnapshots = 0;

  private constructor(task: Task) {
    this.task = task;
    this.title = task.name;
    this.projectFolder = projectRoot();
    this.sourceFiles = [resolve(task.file.filepath)];
    this.retry = task.result?.retryCount ?? 0;
    this.expectedStatus = task.fails ? 'failed' : 'passed';
    this.#attempt = attemptOf(task);
    this.#firstError = errorsOf(task).length;
  }

  /** Returns the current attempt at a test. Each retry and each repeat gets a new object. */
  static of(task: Task): VitestTest {
    const known = latest.get(task);
    const test = known && known.#attempt === attemptOf(task) ? known : new VitestTest(task);
    latest.set(task, test);
    return test;
  }

  get timeout(): number {
    return this.deadline.timeout;
  }

  get status(): TestStatus {
    const { result } = this.task;
    if (this.deadline.passed) return 'timedOut';
    if (this.errorCount > 0) return 'failed';
    return result?.state === 'skip' ? 'skipped' : 'passed';
  }

  get errorCount(): number {
    return errorsOf(this.task).length - this.#firstError;
  }

  get firstError(): string | undefined {
    return errorsOf(this.task)[this.#firstError]?.message;
  }

  stopClock(): () => void {
    return this.deadline.stop();
  }

  extendTimeout(milliseconds: number): void {
    this.deadline.extend(milliseconds);
  }

  rewriteErrors(rewrite: <T>(error: T) => T): void {
    for (const error of errorsOf(this.task).slice(this.#firstError)) Object.assign(error, rewrite(error));
    this.steps.top.splice(0, Infinity, ...rewrite([...this.steps.top]));
  }

  step<T>(title: string, site: CallSite, body: () => Promise<T>, isGroup?: boolean): Promise<T> {
    return this.steps.run(title, site, body, isGroup);
  }

  attach(attachment: TestFile): void {
    const index = this.attachments.push(attachment) - 1;
    if (attachment.name === Attachment.step && this.steps.latest) this.steps.latest.attachment = index;
  }

  annotate(type: string, description: string): void {
    this.#annotations.push({ type, description });
  }

  outputPath(name: string): string {
    const folder = join(this.#outputFolder(), `${this.task.id}-${this.#attempt}`);
    mkdirSync(folder, { recursive: true });
    return join(folder, name);
  }

  keepsFiles(): boolean {
    return true;
  }

  snapshots(): SnapshotHost {
    const { file, fullName } = this.task;
    const titles: string[] = [];
    for (let task: Task | Task['suite'] = this.task; task; task = task.suite) titles.unshift(task.name);
    return {
      projectFolder: this.projectFolder,
      // With `CI` set, our `default` mode also writes nothing, and its message explains that CI is the reason.
      updateMode: ({ all: 'changed', new: 'missing', none: process.env.CI ? 'default' : 'none' } as const)[
        updateState()
      ],
      updateCommand: 'npx vitest run -u',
      ignoresSnapshots: false,
      titlePath: [file.name, ...titles],
      attempt: `${file.projectName} ${fullName} ${this.#attempt}`,
      outputFolder: this.#outputFolder(),
      nextNumber: () => ++this.#unnamedSnapshots,
      pathOf: (segments) => conventionalPath(this.projectFolder, file.name, file.projectName ?? '', segments),
      attach: (record, sides) => attachEvidence(this, record, sides),
      extendTimeout: (milliseconds) => this.extendTimeout(milliseconds),
      afterRunnerSnapshots: afterInlineSnapshots,
    };
  }

  /** Stores this attempt in the task's `meta`, which Vitest passes on to our reporter. */
  report(): void {
    const record: AttemptRecord = {
      status: this.status,
      startedAt: performance.timeOrigin + this.#startedAt,
      duration: performance.now() - this.#startedAt,
      firstError: this.#firstError,
      steps: this.steps.top,
      attachments: this.attachments.map((attachment) => ({ ...attachment, body: attachment.body?.toString() })),
      annotations: this.#annotations,
    };
    const { meta } = this.task;
    Reflect.set(meta, META_KEY, [...(Reflect.get(meta, META_KEY) ?? []), record]);
  }

  #outputFolder(): string {
    const root = this.projectFolder;
    if (!tidiedRoots.has(root)) removeEndedRuns(root);
    tidiedRoots.add(root);
    return outputFolder(root, isMainThread ? process.ppid : process.pid);
  }
}
