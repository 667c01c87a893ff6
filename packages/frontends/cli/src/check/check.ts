import { resolve } from 'node:path';
import { type CheckOutcome, CheckRunner, type ReferenceRun } from '#checks';
import { CallSite } from '#harness';
import { describeExit } from '#recording';
import { Report, type ReportedTest } from '#reporter';
import { makeScratchFolder, removeFolder } from '#sandbox';
import { tidyAtSignal } from '../signals.js';
import { tint } from '../tint.js';
import { CheckedTest } from './checked-test.js';
import { ProgressLine, resultLine } from './progress.js';
import { type CheckRequest, jobsFor, parseRequest } from './request.js';

const LEARNING = 'its course';

function notice({ title, start: { copy } }: CheckRequest): string {
  const where =
    copy === undefined
      ? 'in this folder. Pass --copy to give each run a copy of it'
      : 'each time in a copy of the folder, whose node_modules is shared';
  return `This runs ${tint('bold', title)} many times, for real, with a temporary home,\n${where}.\n`;
}

function describeCourse({ exit, points }: ReferenceRun): string {
  const stages = `${points.length || 'no'} ${points.length === 1 ? 'stage' : 'stages'} at which to disturb it`;
  const doubt = exit && exit.exitCode !== 0 ? ' If that is not its normal end, the checks say little.' : '';
  return `Left alone, it ${exit ? describeExit(exit) : 'did not end'}, with ${stages}.${doubt}\n`;
}

class Checkup {
  readonly #request: CheckRequest;
  readonly #folder = makeScratchFolder();
  readonly #open = new Set<CheckedTest>();
  readonly #reported = new Map<string, ReportedTest>();
  readonly #progress: ProgressLine;
  #isStopped = false;

  constructor(request: CheckRequest) {
    this.#request = request;
    this.#progress = new ProgressLine(request.checks.length);
  }

  async run(): Promise<CheckOutcome[]> {
    const { checks, json } = this.#request;
    const startedAt = Date.now();
    const report = new Report({ outputFolder: this.#request.report && resolve(this.#request.report), open: 'never' });
    const [course, learning] = await this.#asTest(LEARNING, (examiner) => examiner.learn());
    this.#reported.set(
      LEARNING,
      learning.reported(this.#request.title, { status: 'passed', message: describeCourse(course) }),
    );
    this.#progress.end(LEARNING, false, () => console.error(describeCourse(course)));
    const results = new Map<string, CheckOutcome>();
    const queue = checks.values();
    const work = async (): Promise<void> => {
      for (const check of queue) {
        const [result, test] = await this.#asTest(check.name, (examiner) => examiner.examine(check, course));
        results.set(check.name, result);
        this.#reported.set(check.name, test.reported(this.#request.title, result));
        this.#progress.end(check.name, true, () => (json ? console.error : console.log)(resultLine(result)));
      }
    };
    await Promise.all(Array.from({ length: jobsFor(this.#request, course.ends) }, work));
    const all = checks.map(({ name }) => results.get(name) as CheckOutcome);
    report.write({
      folder: this.#request.start.projectFolder,
      startedAt,
      duration: Date.now() - startedAt,
      status: all.some(({ status }) => status === 'failed') ? 'failed' : 'passed',
      errors: [],
      tests: [...checks.map(({ name }) => name), LEARNING].map((name) => this.#reported.get(name) as ReportedTest),
      updateCommand: '',
    });
    return all.map((result) => {
      const link = (result.status === 'failed' || result.status === 'warned') && report.linkTo(result.name);
      return link ? { ...result, message: `${result.message}\nRecording: ${link}` } : result;
    });
  }

  async close(): Promise<void> {
    this.#isStopped = true;
    this.#progress.stop();
    await Promise.allSettled([...this.#open].map((test) => test.close()));
    removeFolder(this.#folder);
  }

  async #asTest<T>(name: string, body: (examiner: CheckRunner) => Promise<T>): Promise<[T, CheckedTest]> {
    if (this.#isStopped) return new Promise(() => {});
    const test = new CheckedTest(name, this.#request.start.projectFolder, this.#folder);
    this.#open.add(test);
    this.#progress.begin(name);
    const result = await body(new CheckRunner(test.context, this.#request.options, new CallSite()));
    this.#open.delete(test);
    await test.close();
    return [result, test];
  }
}

function printFindings(results: readonly CheckOutcome[]): void {
  for (const wanted of ['warned', 'failed'] as const) {
    for (const { name, message } of results.filter(({ status }) => status === wanted))
      console.log(
        `\n${tint(wanted === 'failed' ? 'red' : 'yellow', `${name} ${wanted}`)}\n${message.replace(/^(?=.)/gm, '  ')}`,
      );
  }
  const counts = ['failed', 'warned', 'passed', 'skipped'].map(
    (wanted) => `${results.filter(({ status }) => status === wanted).length} ${wanted}`,
  );
  console.log(`\n${counts.join(', ')}`);
}

export async function check(args: string[]): Promise<void> {
  // Any error from here on is no finding, and 1 is kept for those.
  process.exitCode = 2;
  const request = parseRequest(args);
  console.error(notice(request));
  const checkup = new Checkup(request);
  tidyAtSignal(() => checkup.close());
  const results = await checkup.run().finally(() => checkup.close());
  if (request.json)
    console.log(JSON.stringify({ checks: results.map(({ name, status, message }) => ({ name, status, message })) }));
  else printFindings(results);
  if (request.spec) {
    request.spec.file.write(request.spec.source);
    console.error(`Wrote ${request.spec.file.path}`);
  }
  process.exitCode = Number(results.some(({ status }) => status === 'failed'));
}
