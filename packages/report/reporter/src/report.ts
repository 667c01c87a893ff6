import { createHash } from 'node:crypto';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { addPendingChanges } from '#assertions/pending-changes';
import { ensureKey } from '#harness/secret-encryption';
import { hostConsole } from '#headed/console';
import type { ErrorData, ErrorsData, GalleryData, Outcome, TestData, TestSummary } from '#recording';
import { AttemptConverter } from './attempts.js';
import { redactChange, snapshotChanges } from './changes.js';
import { describeFailure } from './markdown.js';
import { openInBrowser } from './open.js';
import { DEFAULT_FOLDER, ReportFolder } from './report-folder.js';
import { ReportRedactor } from './report-redactor.js';
import type { ReportedRun } from './reported.js';
import { SourceReader } from './sources.js';

const OUTCOMES_OF_TESTS: readonly Outcome[] = ['failed', 'flaky', 'passed', 'skipped'];

/** The options of Stagelight's reporter, under Playwright or Vitest. */
export interface ReporterOptions {
  /** The folder to write the report to, relative to the config's folder. The default is `stagelight-report`. */
  readonly outputFolder?: string;
  /**
   * When to open the report in a browser. The default, `on-failure`, opens it after a failed run in an interactive
   * terminal. It is never opened if `CI` is set.
   */
  readonly open?: 'always' | 'never' | 'on-failure';
}

/**
 * Writes the HTML report for any runner. Create it before the workers start, because they inherit the environment
 * variables that it sets.
 */
export class Report {
  readonly #options: Required<ReporterOptions>;
  #page: string | undefined;
  #failed = false;

  constructor({ outputFolder = DEFAULT_FOLDER, open = 'on-failure' }: ReporterOptions = {}) {
    if (!['always', 'never', 'on-failure'].includes(open)) {
      throw new TypeError(
        `The Stagelight reporter's open is ${JSON.stringify(open)}; it must be 'always', 'never' or 'on-failure'.`,
      );
    }
    this.#options = { outputFolder, open };
    ensureKey();
    hostConsole();
  }

  /** Writes the report and prints a summary. If that fails, prints the reason and returns false. */
  write(run: ReportedRun): boolean {
    try {
      const folder = new ReportFolder(resolve(run.folder, this.#options.outputFolder));
      const gallery = writeFiles(folder, run);
      this.#page = join(folder.path, 'index.html');
      this.#failed = run.status === 'failed' || run.status === 'timedout';
      // The summary goes to stderr, because another reporter may be writing JSON to stdout.
      console.error(summarize(gallery, folder.path, run.updateCommand));
      return true;
    } catch (error) {
      console.error(`\nThe Stagelight report was not written: ${(error as Error).message}`);
      return false;
    }
  }

  /** Returns the URL of a test's page, or undefined if the report has not been written. */
  linkTo(testId: string): string | undefined {
    return this.#page && `${pathToFileURL(this.#page).href}#?test=${pageId(testId)}`;
  }

  openIfWanted(): void {
    const { open } = this.#options;
    const wanted =
      open === 'always' || (open === 'on-failure' && this.#failed && process.stdin.isTTY && process.stdout.isTTY);
    if (wanted && this.#page && !process.env.CI && !process.env.STAGELIGHT_WATCH)
      openInBrowser(pathToFileURL(this.#page).href);
  }
}

const pageId = (testId: string): string => createHash('sha256').update(testId).digest('hex').slice(0, 16);

function searchableText({ message, source }: ErrorData): string {
  return source ? `${message}\n${source.file}:${source.line} ${source.lines[source.line - source.from]}` : message;
}

const shownPathOf = (folder: string): string => relative(process.cwd(), folder) || '.';

function acceptCommandFor(folder: string): string {
  const shown = shownPathOf(folder);
  return `npx stagelight accept${shown === DEFAULT_FOLDER ? '' : ` --report ${shown}`}`;
}

function writeFiles(
  folder: ReportFolder,
  { folder: project, tests, errors, runner, countedOutcomes = OUTCOMES_OF_TESTS, ...run }: ReportedRun,
): GalleryData {
  const redactor = ReportRedactor.of(project, tests);
  const sources = new SourceReader(project, redactor);
  const converter = new AttemptConverter(folder, sources, redactor, runner);
  const gallery: GalleryData[number][] = [];
  const messages: Record<string, string> = {};
  const hasProjects = tests.some((test) => test.project !== tests[0]?.project);
  folder.prepare();
  const summaries = tests.map((test): TestSummary => {
    const attempts = test.attempts.map((attempt) => converter.attempt(test, attempt));
    const failure = attempts.find((attempt) => attempt.failed);
    const { terminals = [] } = failure ?? attempts.at(-1) ?? {};
    const title = redactor.clean(test.titles.join(' › '));
    const [firstError] = (test.outcome === 'warned' ? attempts[0] : failure)?.errors ?? [];
    const summary = {
      id: pageId(test.id),
      title,
      tags: (test.tags ?? []).map((tag) => redactor.clean(tag)).filter((tag) => !title.split(/\s/).includes(tag)),
      file: test.command ? redactor.clean(test.command) : sources.name(test.location.file),
      line: test.location.line,
      project: test.project,
      profile: hasProjects ? (terminals.find(({ failed }) => failed) ?? terminals[0])?.profile : undefined,
      outcome: test.outcome,
      duration: test.attempts.reduce((sum, attempt) => sum + Math.max(0, attempt.duration), 0),
      error: firstError?.message.split('\n', 1)[0]?.slice(0, 200),
    };
    const errorMessages = attempts.flatMap((attempt) => attempt.errors.map(searchableText));
    if (errorMessages.length > 0) messages[summary.id] = errorMessages.join('\n');
    const markdown = failure && describeFailure(summary, failure);
    if (markdown) folder.writeFailure(summary.title, summary.id, markdown);
    folder.writeData(summary.id, { attempts, markdown } satisfies TestData);
    // A baseline that any attempt wrote is on disk, so it is listed. A failed snapshot is listed only if the last
    // attempt failed.
    for (const [attempt, { snapshots, failed }] of attempts.entries()) {
      const changed = snapshots.filter(({ status }) =>
        status === 'failed' ? failed && attempt === attempts.length - 1 : status !== 'unchanged',
      );
      gallery.push(...changed.map((snapshot) => ({ testId: summary.id, attempt, snapshot })));
    }
    return summary;
  });
  folder.writeData('snapshots', gallery);
  // A run that cannot have snapshots, such as `check`, writes no list. `accept` reads the newest list, so an empty one
  // would hide the changes of the last test run.
  if (run.updateCommand) {
    const found = snapshotChanges(tests, run.startedAt);
    addPendingChanges(project, found);
    folder.writeChanges({ ...found, changes: found.changes.map((change) => redactChange(change, redactor)) });
  }
  folder.writeData('errors', messages satisfies ErrorsData);
  folder.writePage({
    ...run,
    errors: errors.map((error) => converter.error(error)),
    tests: summaries,
    acceptCommand: acceptCommandFor(folder.path),
    countedOutcomes,
    changedSnapshots: gallery.length,
  });
  return gallery;
}

function summarize(gallery: GalleryData, folder: string, updateCommand: string): string {
  const count = (wanted: string): number =>
    new Set(
      gallery.flatMap(({ snapshot }) =>
        snapshot.status === wanted ? [`${snapshot.path} ${snapshot.inline?.index}`] : [],
      ),
    ).size;
  const shown = shownPathOf(folder);
  const lines = [
    gallery.length > 0 && `Snapshots: ${count('new')} written, ${count('updated')} updated, ${count('failed')} failed`,
    count('failed') > 0 && `To accept them: ${updateCommand}`,
    count('failed') > 0 && `Or, with no new run: ${acceptCommandFor(folder)}`,
    `Report: ${join(shown, 'index.html')} (or: npx stagelight show-report${shown === DEFAULT_FOLDER ? '' : ` ${shown}`})`,
  ];
  return lines.flatMap((line) => (line ? [`\n  ${line}`] : [])).join('');
}
