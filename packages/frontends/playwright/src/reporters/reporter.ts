import type { FullConfig, FullResult, Reporter, Suite, TestError } from '@playwright/test/reporter';
import { Report, type ReporterOptions } from '#reporter';
import { ERROR_CONTEXT, hasDefaultExpectTitle } from '../internals.js';
import { projectFolder } from './project-folder.js';
import { reportedTest } from './reported-test.js';

/**
 * The Playwright reporter that writes Stagelight's HTML report. It reads only the tests' results and attachments, so it
 * also works with `merge-reports`.
 */
export class StagelightReporter implements Reporter {
  readonly #report: Report;
  readonly #errors: TestError[] = [];
  #config: FullConfig | undefined;
  #suite: Suite | undefined;

  /** Playwright creates the reporter, with the options from the config. */
  constructor(options: ReporterOptions = {}) {
    this.#report = new Report(options);
  }

  /** @internal */
  printsToStdio(): boolean {
    return false;
  }

  /** @internal */
  onBegin(config: FullConfig, suite: Suite): void {
    this.#config = config;
    this.#suite = suite;
  }

  /** @internal */
  onError(error: TestError): void {
    this.#errors.push(error);
  }

  /** @internal */
  async onEnd(result: FullResult): Promise<{ status: 'failed' } | undefined> {
    const tests = this.#suite?.allTests() ?? [];
    // A run that only lists tests must not replace the last report.
    if (!this.#config || (this.#errors.length === 0 && tests.every((test) => test.results.length === 0)))
      return undefined;
    const written = this.#report.write({
      runner: { errorAttachment: ERROR_CONTEXT, hasDefaultTitle: hasDefaultExpectTitle },
      folder: projectFolder(this.#config),
      startedAt: result.startTime.getTime(),
      duration: result.duration,
      status: result.status,
      errors: this.#errors,
      tests: tests.map(reportedTest),
      updateCommand: 'npx stagelight test --update',
    });
    return written ? undefined : { status: 'failed' };
  }

  /** @internal */
  async onExit(): Promise<void> {
    this.#report.openIfWanted();
  }
}
