import { resolve } from 'node:path';
import { printTests, type TestSteps } from '#codegen';
import { Explorer, testFor } from '#explore';
import { CallSite, type Finding } from '#harness';
import { Report, type ReportedTest } from '#reporter';
import { makeScratchFolder, removeFolder } from '#sandbox';
import { CheckedTest } from '../checked-test.js';
import { cleanUpOnSignal } from '../signals.js';
import { styleIfColored } from '../style-if-colored.js';
import { describeCounts, ProgressDisplay } from './progress.js';
import { type ExploreRequest, parseRequest } from './request.js';

function openingNotice({ title, start, options: { unconfined, seed } }: ExploreRequest): string {
  const where = start.copy === undefined ? 'an empty folder' : 'a copy of the folder';
  const limits = unconfined
    ? 'It is not confined: it can change any of your files, signal your processes and connect out.'
    : 'It cannot write elsewhere, signal other processes or connect out.\nIt can still read your files, change their permissions and use Unix sockets.';
  return `Exploring ${styleIfColored('bold', title)} with --seed ${seed}, in ${where}. Ctrl-C stops early.\n${limits}\n`;
}

const headingOf = ({ kind, isWarning }: Finding): string =>
  styleIfColored(isWarning ? 'yellow' : 'red', isWarning ? `! ${kind} (warning)` : `✗ ${kind}`);

/** One run of `stagelight explore`: it explores, and then writes the report and the spec. */
class ExploreCommand {
  readonly explorer: Explorer;
  readonly #request: ExploreRequest;
  readonly #folder = makeScratchFolder();
  readonly #openTests = new Set<CheckedTest>();
  #progress: ProgressDisplay | undefined;

  constructor(request: ExploreRequest) {
    this.#request = request;
    this.explorer = new Explorer(this.#openTest('exploring').context, new CallSite(), request.options);
  }

  async run(): Promise<Finding[]> {
    const { explorer } = this;
    const startedAt = Date.now();
    const progress = new ProgressDisplay(explorer);
    this.#progress = progress;
    explorer.onFault = ({ symptom }) => progress.print(`Found: ${symptom.summary.split('\n', 1)[0]}`);
    await explorer.explore('Pass --unconfined if its random input can do no harm.');
    progress.stop();
    if (explorer.earlyEnd) console.error(`Exploring ended early. ${explorer.earlyEnd}`);
    const findings = await this.#report(startedAt);
    await this.#saveSpec().catch((error) => console.error(`The spec could not be written: ${error.message}`));
    return findings;
  }

  async close(): Promise<void> {
    this.#progress?.stop();
    await Promise.allSettled([...this.#openTests].map((test) => test.close()));
    removeFolder(this.#folder);
  }

  #openTest(title: string): CheckedTest {
    const test = new CheckedTest(title, this.#request.start.projectFolder, this.#folder);
    this.#openTests.add(test);
    return test;
  }

  /** Writes a report with one test for each finding, and returns the findings with their links. */
  async #report(startedAt: number): Promise<Finding[]> {
    const { explorer } = this;
    const { title, start, report: folder } = this.#request;
    const { findings } = explorer.result;
    if (findings.length === 0) return [];
    const report = new Report({ outputFolder: folder && resolve(folder), open: 'never' });
    const tests: ReportedTest[] = [];
    for (const [index, fault] of explorer.list.faults.entries()) {
      const { kind, isWarning, message } = findings[index] as Finding;
      const test = this.#openTest(`${index + 1}. ${kind}`);
      await explorer.record(fault, test.context);
      this.#openTests.delete(test);
      await test.close();
      tests.push(test.toReportedTest(title, { status: isWarning ? 'warned' : 'failed', message }));
    }
    const status = findings.some(({ isWarning }) => !isWarning) ? 'failed' : 'passed';
    report.write({
      folder: start.projectFolder,
      startedAt,
      duration: Date.now() - startedAt,
      status,
      errors: [],
      tests,
      countedOutcomes: ['failed', 'warned'],
      updateCommand: '',
    });
    return findings.map((finding, index) => {
      const link = report.linkTo((tests[index] as ReportedTest).id);
      return link ? { ...finding, message: `${finding.message}\nRecording: ${link}` } : finding;
    });
  }

  async #saveSpec(): Promise<void> {
    const { spec, start } = this.#request;
    if (!spec) return;
    const tests: TestSteps[] = [];
    for (const fault of this.explorer.list.faults) {
      if (fault.symptom.kind === 'refused') continue;
      const test = await testFor(this.explorer, fault, start);
      if (test.remark) console.error(`Of the test "${test.title}": ${test.remark}`);
      const isTaken = tests.some(({ title }) => title === test.title);
      tests.push(isTaken ? { ...test, title: `${test.title} (${tests.length + 1})` } : test);
    }
    if (tests.length > 0) spec.file.write(printTests(tests, spec.vitest));
    console.error(tests.length > 0 ? `Wrote ${spec.file.path}` : `There is no finding to write to ${spec.file.path}.`);
  }
}

export async function explore(args: string[]): Promise<void> {
  // If anything below throws, the exit code is 2, because 1 means that something was found.
  process.exitCode = 2;
  const request = parseRequest(args);
  console.error(openingNotice(request));
  const command = new ExploreCommand(request);
  const { explorer } = command;
  let isKilled = false;
  const tidy = (): Promise<void> => {
    isKilled = true;
    return command.close();
  };
  cleanUpOnSignal(tidy, () => explorer.stop());
  // Closing fails the run that is under way. The signal is about to end this process, so that is not reported.
  const never = new Promise<never>(() => {});
  const findings = await command
    .run()
    .catch((error) => (isKilled ? never : Promise.reject(error)))
    .finally(() => command.close());
  const { seed, counts } = explorer.result;
  if (request.json) console.log(JSON.stringify({ findings, seed, counts }));
  else for (const each of findings) console.log(`\n${headingOf(each)}\n${each.message.replace(/^(?=.)/gm, '  ')}`);
  for (const summary of explorer.list.unconfirmed) console.error(`\nSeen, but not reproduced: ${summary}`);
  (request.json ? console.error : console.log)(`\n${describeCounts(explorer)}`);
  process.exitCode = Number(findings.some(({ isWarning }) => !isWarning));
}
