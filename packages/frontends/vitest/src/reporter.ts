// The reporter runs in Vitest's main process, where `vitest` itself must not be imported.

import { rmSync } from 'node:fs';
import type { TestError, UserConsoleLog } from 'vitest';
import type { Reporter, TestCase, TestModule, TestRunEndReason, Vitest } from 'vitest/node';
import { checkRunnerVersion } from '#harness/runner-version';
import type { Outcome } from '#recording';
import {
  Report,
  type ReportedAttempt,
  type ReportedError,
  type ReportedStep,
  type ReportedTest,
  type ReporterOptions,
} from '#reporter';
import { outputFolder } from './output-folder.js';
import { type AttemptRecord, META_KEY, type StepRecord } from './record.js';
import { skippedItself } from './reporter-internals.js';

const recordsOf = (test: TestCase): AttemptRecord[] | undefined => Reflect.get(test.meta(), META_KEY);

function reportedError({ message, diff, stacks }: TestError): ReportedError {
  const location = stacks?.find(({ file }) => !file.includes('/node_modules/'));
  return { message: [message, diff].filter(Boolean).join('\n\n'), location };
}

/**
 * Returns a test's outcome. Vitest also reports a test as skipped if a hook failed or the run was cut short before it.
 * Such a test is `not run` here.
 */
function outcomeOf(test: TestCase, wasMeantToRun: boolean): Outcome {
  const { state } = test.result();
  if (state === 'passed') return test.diagnostic()?.flaky ? 'flaky' : 'passed';
  if (state === 'failed') return 'failed';
  return wasMeantToRun && !skippedItself(test) ? 'not run' : 'skipped';
}

function attemptsOf(test: TestCase, outcome: Outcome, logs: readonly UserConsoleLog[]): ReportedAttempt[] {
  const errors = test.result().errors ?? [];
  const { duration = 0, startTime: startedAt = 0 } = test.diagnostic() ?? {};
  // A test with no record was skipped or does not use Stagelight. It gets one attempt, made from Vitest's own result.
  const status = outcome === 'flaky' ? 'passed' : outcome;
  const records = recordsOf(test) ?? [
    { status, startedAt, duration, firstError: 0, steps: [], attachments: [], annotations: [] },
  ];
  return records.map((record, index) => {
    const next = records[index + 1];
    const attachments = record.attachments.map((attachment) => ({
      ...attachment,
      body: attachment.body === undefined ? undefined : Buffer.from(attachment.body),
    }));
    const reportedStep = ({ attachment = -1, steps, ...step }: StepRecord): ReportedStep => ({
      ...step,
      category: 'test.step',
      startTime: new Date(step.startedAt),
      attachments: attachments.slice(attachment, attachment + 1),
      steps: steps.map(reportedStep),
    });
    const printed = (stream: string): string[] =>
      next ? [] : logs.flatMap(({ type, content }) => (type === stream ? [content] : []));
    const own = errors.slice(record.firstError, next?.firstError).map(reportedError);
    return {
      ...record,
      startTime: new Date(record.startedAt),
      // A hook can still fail the attempt after its record was made.
      status: record.status === 'passed' && own.length > 0 && !test.options.fails ? 'failed' : record.status,
      errors: test.options.fails ? [] : own,
      steps: record.steps.map(reportedStep),
      attachments,
      stdout: printed('stdout'),
      stderr: printed('stderr'),
    };
  });
}

function titlesOf({ name, parent }: Pick<TestCase, 'name' | 'parent'>): string[] {
  return parent.type === 'module' ? [name] : [...titlesOf(parent), name];
}

/** The Vitest reporter that writes Stagelight's HTML report. The report covers the files that have Stagelight tests. */
export class StagelightVitestReporter implements Reporter {
  readonly #report: Report;
  readonly #logs = new Map<string | undefined, UserConsoleLog[]>();
  readonly #meantToRun = new Set<string>();
  #vitest: Vitest | undefined;
  #startedAt = 0;

  /** Vitest creates the reporter, with the options from the config. */
  constructor(options: ReporterOptions = {}) {
    checkRunnerVersion('vitest');
    this.#report = new Report(options);
  }

  /** @internal */
  onInit(vitest: Vitest): void {
    this.#vitest = vitest;
    // Vitest records the line of each test only if this option is set.
    for (const { config } of [vitest, ...vitest.projects]) config.includeTaskLocation = true;
  }

  /** @internal */
  onTestRunStart(): void {
    this.#startedAt = Date.now();
    this.#logs.clear();
    this.#meantToRun.clear();
    // In watch mode, one process makes many runs, so the previous run's output has to be cleared.
    for (const { config } of this.#vitest?.projects ?? [])
      rmSync(outputFolder(config.root, process.pid), { recursive: true, force: true });
  }

  /** @internal */
  onTestModuleCollected({ children }: TestModule): void {
    for (const test of children.allTests()) if (test.result().state === 'pending') this.#meantToRun.add(test.id);
  }

  /** @internal */
  onUserConsoleLog(log: UserConsoleLog): void {
    if (!this.#logs.get(log.taskId)?.push(log)) this.#logs.set(log.taskId, [log]);
  }

  /** @internal */
  onTestRunEnd(modules: readonly TestModule[], unhandled: readonly TestError[], reason: TestRunEndReason): void {
    const ours = modules.filter(({ children }) => [...children.allTests()].some(recordsOf));
    // A run with no Stagelight tests must not replace the last report.
    if (!this.#vitest || ours.length === 0) return;
    const { root, watch } = this.#vitest.config;
    const groups = modules.flatMap((module) => [module, ...(ours.includes(module) ? module.children.allSuites() : [])]);
    const written = this.#report.write({
      folder: root,
      startedAt: this.#startedAt,
      duration: Date.now() - this.#startedAt,
      status: reason,
      errors: [...unhandled, ...groups.flatMap((group) => group.errors())].map(reportedError),
      tests: ours.flatMap(({ children }) => [...children.allTests()].map((test) => this.#reported(test))),
      updateCommand: 'npx vitest run -u',
    });
    if (!written) process.exitCode = 1;
    if (!watch) this.#report.openIfWanted();
  }

  #reported(test: TestCase): ReportedTest {
    const outcome = outcomeOf(test, this.#meantToRun.has(test.id));
    return {
      id: test.id,
      titles: titlesOf(test),
      tags: test.tags.map((tag) => tag.replace(/^@?/, '@')),
      project: test.project.name,
      location: { file: test.module.moduleId, line: test.location?.line ?? 1 },
      outcome,
      expectedStatus: test.options.fails ? 'failed' : 'passed',
      attempts: outcome === 'not run' ? [] : attemptsOf(test, outcome, this.#logs.get(test.id) ?? []),
    };
  }
}
