import { resolve } from 'node:path';
import { type CheckOutcome, CheckRunner, findingsByHarm, type LearntProgram } from '#checks';
import { CallSite } from '#harness';
import { describeExit } from '#recording';
import { Report, type ReportedTest } from '#reporter';
import { makeScratchFolder, removeFolder } from '#sandbox';
import { CHECK_OUTCOMES, CheckedTest } from '../checked-test.js';
import { cleanUpOnSignal } from '../signals.js';
import { styleIfColored } from '../style-if-colored.js';
import { ProgressLine, resultLine } from './progress.js';
import { type CheckRequest, jobsFor, parseRequest } from './request.js';

/** The name of the reference run in the progress line and the report. */
const REFERENCE_TITLE = 'its course';

function openingNotice({ title, start: { copy } }: CheckRequest): string {
  const where =
    copy === undefined
      ? 'in this folder. Pass --copy to give each run a copy of it'
      : 'each time in a copy of the folder, whose node_modules is shared';
  return `This runs ${styleIfColored('bold', title)} many times, for real, with a temporary home,\n${where}.\n`;
}

function describeReference({ exit, stages }: LearntProgram): string {
  const count = `${stages.length || 'no'} ${stages.length === 1 ? 'stage' : 'stages'} at which to disturb it`;
  const caveat = exit && exit.exitCode !== 0 ? ' If that is not its normal end, the checks say little.' : '';
  return `Left alone, it ${exit ? describeExit(exit) : 'did not end'}, with ${count}.${caveat}\n`;
}

/** One run of `stagelight check`: it runs the checks, several at once if it may, and writes the report. */
class CheckCommand {
  readonly #request: CheckRequest;
  readonly #folder = makeScratchFolder();
  readonly #openTests = new Set<CheckedTest>();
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
    const [reference, referenceTest] = await this.#asTest(REFERENCE_TITLE, (runner) => runner.learn(checks));
    this.#reported.set(
      REFERENCE_TITLE,
      referenceTest.toReportedTest(this.#request.title, {
        status: 'not judged',
        message: describeReference(reference),
      }),
    );
    this.#progress.end(REFERENCE_TITLE, false, () => console.error(describeReference(reference)));
    const results = new Map<string, CheckOutcome>();
    const queue = checks.values();
    const work = async (): Promise<void> => {
      for (const check of queue) {
        const [result, test] = await this.#asTest(check.name, (runner) => runner.runCheck(check, reference));
        results.set(check.name, result);
        this.#reported.set(check.name, test.toReportedTest(this.#request.title, result));
        this.#progress.end(check.name, true, () => (json ? console.error : console.log)(resultLine(result)));
      }
    };
    await Promise.all(Array.from({ length: jobsFor(this.#request, reference.ends) }, work));
    const all = checks.map(({ name }) => results.get(name) as CheckOutcome);
    report.write({
      folder: this.#request.start.projectFolder,
      startedAt,
      duration: Date.now() - startedAt,
      status: all.some(({ status }) => status === 'failed') ? 'failed' : 'passed',
      errors: [],
      tests: [...checks.map(({ name }) => name), REFERENCE_TITLE].map(
        (name) => this.#reported.get(name) as ReportedTest,
      ),
      countedOutcomes: CHECK_OUTCOMES,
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
    await Promise.allSettled([...this.#openTests].map((test) => test.close()));
    removeFolder(this.#folder);
  }

  /** Runs `body` as one test of the report. */
  async #asTest<T>(name: string, body: (runner: CheckRunner) => Promise<T>): Promise<[T, CheckedTest]> {
    // A signal is ending the process. This never resolves, so that nothing more is started or reported.
    if (this.#isStopped) return new Promise(() => {});
    const test = new CheckedTest(name, this.#request.start.projectFolder, this.#folder);
    this.#openTests.add(test);
    this.#progress.begin(name);
    const result = await body(new CheckRunner(test.context, this.#request.options, new CallSite()));
    this.#openTests.delete(test);
    await test.close();
    return [result, test];
  }
}

function printFindings(results: readonly CheckOutcome[]): void {
  for (const { name, status, message } of findingsByHarm(results)) {
    const heading = styleIfColored(status === 'failed' ? 'red' : 'yellow', `${name} ${status}`);
    console.log(`\n${heading}\n${message.replace(/^(?=.)/gm, '  ')}`);
  }
  const counts = CHECK_OUTCOMES.map(
    (wanted) => `${results.filter(({ status }) => status === wanted).length} ${wanted}`,
  );
  console.log(`\n${counts.join(', ')}`);
}

export async function check(args: string[]): Promise<void> {
  // If anything below throws, the exit code is 2, because 1 means that a check failed.
  process.exitCode = 2;
  const request = parseRequest(args);
  console.error(openingNotice(request));
  const command = new CheckCommand(request);
  cleanUpOnSignal(() => command.close());
  const results = await command.run().finally(() => command.close());
  if (request.json)
    console.log(JSON.stringify({ checks: results.map(({ name, status, message }) => ({ name, status, message })) }));
  else printFindings(results);
  if (request.spec) {
    request.spec.file.write(request.spec.source);
    console.error(`Wrote ${request.spec.file.path}`);
  }
  process.exitCode = Number(results.some(({ status }) => status === 'failed'));
}
