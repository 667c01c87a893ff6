import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { FullConfig, FullResult, Reporter, Suite, TestCase } from '@playwright/test/reporter';
import { addPendingChanges } from '#assertions/pending-changes';
import { CHANGES_FILE } from '#recording';
import { snapshotChanges } from '#reporter';
import { projectFolder } from './project-folder.js';
import { reportedTest } from './reported-test.js';

/** What `--watch` needs to know about a run. It is written to the file that `STAGELIGHT_WATCH` names. */
export interface WatchedRun {
  readonly rootDir: string;
  readonly projectFolder: string;
  readonly outputFolders: readonly string[];
  readonly specs: readonly string[];
  /** The failed tests, as lines for Playwright's `--test-list`. */
  readonly failures: readonly string[];
}

/**
 * Returns a test's line for `--test-list`. If a title cannot be written in that format, the line names the enclosing
 * group or file.
 */
function listLine(test: TestCase, rootDir: string): string {
  const titles = test.titlePath().slice(3);
  const odd = titles.findIndex((title) => !/^[^\s›]([^\n›]*[^\s›])?$/.test(title));
  return [relative(rootDir, test.location.file), ...titles.slice(0, odd < 0 ? undefined : odd)].join(' › ');
}

/**
 * A reporter that saves what `accept` and `--watch` need from a run. `stagelight test` adds it, whichever reporters the
 * config has.
 */
export class LastRun implements Reporter {
  #config: FullConfig | undefined;
  #tests: TestCase[] = [];

  printsToStdio(): boolean {
    return false;
  }

  onBegin(config: FullConfig, suite: Suite): void {
    this.#config = config;
    this.#tests = suite.allTests();
  }

  onEnd({ startTime }: FullResult): void {
    const tests = this.#tests;
    if (!this.#config || tests.every(({ results }) => results.length === 0)) return;
    const { rootDir, projects } = this.#config;
    const folder = projectFolder(this.#config);
    const outputFolders = projects.map(({ outputDir }) => outputDir);
    const failed = tests.filter((test) => test.outcome() === 'unexpected');
    const changes = snapshotChanges(failed.map(reportedTest), startTime.getTime());
    addPendingChanges(folder, changes);
    for (const output of new Set(outputFolders)) {
      mkdirSync(output, { recursive: true });
      writeFileSync(join(output, CHANGES_FILE), JSON.stringify(changes));
    }
    if (!process.env.STAGELIGHT_WATCH) return;
    const run: WatchedRun = {
      rootDir,
      projectFolder: folder,
      outputFolders,
      specs: [...new Set(tests.map(({ location }) => location.file))],
      failures: failed.map((test) => listLine(test, rootDir)),
    };
    writeFileSync(process.env.STAGELIGHT_WATCH, JSON.stringify(run));
  }
}

// Playwright loads a reporter by its default export.
export default LastRun;
