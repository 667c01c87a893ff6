import type { FullConfig, FullResult, Reporter, Suite, TestCase, TestError } from '@playwright/test/reporter';
import type { Outcome } from '#trace';
import { projectFolder } from './project-folder.js';
import { Report, type ReporterOptions } from './report.js';
import type { ReportedTest } from './reported.js';

const OUTCOMES: Record<ReturnType<TestCase['outcome']>, Outcome> = {
  expected: 'passed',
  unexpected: 'failed',
  flaky: 'flaky',
  skipped: 'skipped',
};

/** Playwright calls all of these skipped. */
function outcomeOf(test: TestCase): Outcome {
  const outcome = OUTCOMES[test.outcome()];
  if (outcome !== 'skipped') return outcome;
  if (test.results.some(({ status }) => status === 'interrupted')) return 'interrupted';
  return test.expectedStatus === 'skipped' ? outcome : 'not run';
}

function reported(test: TestCase): ReportedTest {
  const { id, location, expectedStatus, results, repeatEachIndex } = test;
  const [, project = '', , ...titles] = test.titlePath();
  if (repeatEachIndex) titles.push(`${titles.pop()} (repeat ${repeatEachIndex})`);
  const outcome = outcomeOf(test);
  return { id, titles, project, location, outcome, expectedStatus, attempts: outcome === 'not run' ? [] : results };
}

/** Writes the HTML report, from attachments alone, so that it also serves `merge-reports`. */
export class StagelightReporter implements Reporter {
  readonly #report: Report;
  readonly #errors: TestError[] = [];
  #config: FullConfig | undefined;
  #suite: Suite | undefined;

  /** Playwright calls this, with the options from the config. */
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
      folder: projectFolder(this.#config),
      startedAt: result.startTime.getTime(),
      duration: result.duration,
      status: result.status,
      errors: this.#errors,
      tests: tests.map(reported),
      updateCommand: 'npx stagelight test --update',
    });
    return written ? undefined : { status: 'failed' };
  }

  /** @internal */
  async onExit(): Promise<void> {
    this.#report.openIfWanted();
  }
}
