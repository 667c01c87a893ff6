import { join, posix, relative, sep } from 'node:path';
import { type TestInfo, test } from '@playwright/test';
import type { SnapshotHost, SnapshotPath } from '#assertions';
import type { TerminalOptions } from '#driver';
import {
  attachEvidence,
  type CallSite,
  type RunningTest,
  type StagelightOptions,
  type TestFile,
  type TestStatus,
} from '#harness';
import { Attachment } from '#recording';
import { escapeRegExp } from '#screen';
import { configFolder } from './config-folder.js';
import { attach, countErrors, rewriteErrors, showInPane } from './internals.js';

export const SNAPSHOT_TEMPLATE = 'snapshots/{testFilePath}/{arg}{-projectName}{ext}';

/**
 * The number of unnamed snapshots in each test. We count them, because `snapshotPath` does not advance Playwright's
 * counter.
 */
const unnamedCounts = new WeakMap<TestInfo, number>();

export class PlaywrightTest implements RunningTest {
  readonly projectFolder: string;
  readonly sourceFiles: readonly string[];
  readonly configuredOptions: TerminalOptions;
  readonly title: string;
  readonly retry: number;
  readonly showPicture: RunningTest['showPicture'];
  #stopped: { readonly timeout: number; readonly at: number; holders: number } | undefined;
  readonly #info: TestInfo;

  constructor(info: TestInfo, isInUi = false) {
    this.title = info.titlePath.slice(1).join(' › ');
    if (isInUi) this.showPicture = (png) => showInPane(info, Attachment.picture, png);
    this.#info = info;
    this.projectFolder = configFolder(info.config);
    this.sourceFiles = [info.file, info.config.configFile ?? info.file];
    this.configuredOptions = (info.project.use as Partial<StagelightOptions>).terminalOptions ?? {};
    this.retry = info.retry;
  }

  get timeout(): number {
    return this.#info.timeout;
  }

  get status(): TestStatus {
    return this.#info.status ?? 'passed';
  }

  get expectedStatus(): TestStatus {
    return this.#info.expectedStatus;
  }

  get errorCount(): number {
    return countErrors(this.#info);
  }

  get firstError(): string | undefined {
    return this.#info.errors[0]?.message;
  }

  get attachments(): readonly TestFile[] {
    return this.#info.attachments;
  }

  extendTimeout(milliseconds: number): void {
    if (this.timeout > 0) this.#info.setTimeout(this.timeout + milliseconds);
  }

  stopClock(): () => void {
    this.#stopped ??= { timeout: this.timeout, at: performance.now(), holders: 0 };
    const stopped = this.#stopped;
    stopped.holders++;
    this.#info.setTimeout(0);
    return () => {
      if (--stopped.holders > 0) return;
      this.#stopped = undefined;
      if (stopped.timeout > 0) this.#info.setTimeout(Math.ceil(stopped.timeout + performance.now() - stopped.at));
    };
  }

  rewriteErrors(rewrite: <T>(error: T) => T): void {
    rewriteErrors(this.#info, rewrite);
  }

  step<T>(title: string, site: CallSite, body: () => Promise<T>): Promise<T> {
    return test.step(title, body, { location: site.locate() });
  }

  attach(attachment: TestFile): void {
    attach(this.#info, attachment);
  }

  annotate(type: string, description: string): void {
    this.#info.annotations.push({ type, description });
  }

  outputPath(name: string): string {
    return this.#info.outputPath(name);
  }

  keepsFiles(failed: boolean): boolean {
    const { preserveOutput } = this.#info.config;
    return preserveOutput === 'always' || (preserveOutput === 'failures-only' && failed);
  }

  snapshots(): SnapshotHost {
    const info = this.#info;
    return {
      projectFolder: this.projectFolder,
      updateMode: info.config.updateSnapshots,
      updateCommand: 'npx stagelight test --update',
      ignoresSnapshots: info.project.ignoreSnapshots,
      titlePath: info.titlePath,
      attempt: `${info.testId} ${info.repeatEachIndex} ${info.retry}`,
      outputFolder: info.project.outputDir,
      nextNumber() {
        const number = (unnamedCounts.get(info) ?? 0) + 1;
        unnamedCounts.set(info, number);
        return number;
      },
      pathOf: (segments) => this.#snapshotPath(segments),
      attach: (record, sides) => attachEvidence(this, record, sides),
      extendTimeout: (milliseconds) => this.extendTimeout(milliseconds),
    };
  }

  #snapshotPath(segments: readonly string[]): SnapshotPath {
    const info = this.#info;
    const folder = this.projectFolder;
    let absolute = info.snapshotPath(...segments);
    // With no template in the config, Playwright's default would add the platform to the name.
    if (absolute.startsWith(info.snapshotDir + sep)) {
      const file = relative(info.snapshotDir, absolute).replace(
        new RegExp(`-${escapeRegExp(info.snapshotSuffix)}(?=\\.\\w+$)`),
        '',
      );
      absolute = join(folder, 'snapshots', relative(info.project.testDir, info.file), file);
    }
    return { absolute, shown: relative(folder, absolute).replaceAll(sep, posix.sep) };
  }
}
