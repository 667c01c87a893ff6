import { resolve } from 'node:path';
import { masks } from '#assertions';
import { drawScreen, MIB, type TerminalOptions } from '#driver';
import {
  type CallSite,
  type CheckResult,
  type ConventionOptions,
  ProgramRunner,
  type RunSettings,
  type TestContext,
} from '#harness';
import type { Workspace } from '#sandbox';
import { VARYING } from '#screen';
import type { Check, CheckCase } from './check.js';
import { CheckRun, type RunPlan } from './check-run.js';
import { copyFolder } from './copy-folder.js';
import { DURATIONS, type Durations } from './durations.js';
import { DEFAULT_TIMEOUT } from './options.js';
import { learnReference, type ReferenceRun } from './reference-run.js';
import { type CheckVerdict, confirmFinding, formatVerdict, isFinding, overallVerdict, skipped } from './verdicts.js';

export interface CheckOutcome extends CheckResult {
  /** The first line of `message`. */
  readonly summary: string;
}

const MAX_OUTPUT = 16 * MIB;
/** Without these masks, each step of a counter or a progress bar would become a stage. */
const STAGE_MASKS = [masks.duration, masks.spinner, { match: VARYING.progress, replace: '…' }];

/** Runs checks on one program: `learn` makes the reference run, and `runCheck` then makes the runs of one check. */
export class CheckRunner {
  readonly #context: TestContext;
  readonly #options: ConventionOptions;
  readonly #durations: Durations;
  readonly #runner: ProgramRunner;

  constructor(context: TestContext, options: ConventionOptions, site: CallSite, durations: Durations = DURATIONS) {
    this.#context = context;
    this.#options = options;
    this.#durations = durations;
    this.#runner = new ProgramRunner(context, site, {
      masks: STAGE_MASKS,
      closeReason: 'its run was over',
      startGrace: durations.wrapUp,
    });
  }

  /** Runs the program undisturbed. Throws if it cannot be started, or if the user's `start` or `quit` fails. */
  learn(): Promise<ReferenceRun> {
    const { timeout = DEFAULT_TIMEOUT, quit } = this.#options;
    const plan = { condition: {}, timeout, exitTimeout: timeout, ends: true, inputCount: 0 };
    return this.#run({ title: 'Learn its course' }, plan, (run) => learnReference(run, timeout, quit !== undefined));
  }

  /** Runs the cases of a check, up to the first that fails. */
  async runCheck(check: Check, reference: ReferenceRun): Promise<CheckOutcome> {
    const { secrets } = this.#context;
    const verdict = await this.#judgeCheck(check, reference);
    const summary = secrets.blank(verdict.message || check.convention);
    return {
      name: check.name,
      status: verdict.status,
      summary,
      message: secrets.blankMessage(formatVerdict({ ...verdict, message: summary })),
    };
  }

  async #judgeCheck(check: Check, reference: ReferenceRun): Promise<CheckVerdict> {
    if (check.needsUnix && process.platform === 'win32') return skipped('Windows has no such thing.');
    const cases = check.cases(reference);
    if (typeof cases === 'string') return skipped(cases);
    const verdicts: CheckVerdict[] = [];
    for (const checkCase of cases) {
      const title = `${check.name}: ${checkCase.title}`;
      const first = await this.#judgeCase(title, checkCase, reference);
      // A finding counts only if a second run has it too.
      const verdict = isFinding(first)
        ? confirmFinding(first, await this.#judgeCase(`${title}, again`, checkCase, reference))
        : first;
      verdicts.push(verdict);
      if (verdict.status === 'failed') break;
    }
    return overallVerdict(verdicts);
  }

  async #judgeCase(
    title: string,
    { condition = {}, judge }: CheckCase,
    reference: ReferenceRun,
  ): Promise<CheckVerdict> {
    const stepFailure = ({ status, message }: CheckVerdict): string | undefined =>
      status === 'failed' ? message : undefined;
    try {
      return await this.#run({ title, stepFailure }, { ...reference, condition }, async (run) => {
        const verdict = await judge(run);
        return isFinding(verdict) ? { ...verdict, screen: drawScreen(run.engine.current()) } : verdict;
      });
    } catch (error) {
      return skipped(`It could not be judged: ${(error as Error).message.split('\n', 1)[0]}`);
    }
  }

  #run<T>(
    step: Pick<RunSettings<T>, 'title' | 'stepFailure'>,
    plan: RunPlan,
    body: (run: CheckRun) => Promise<T>,
  ): Promise<T> {
    const { copy, terminalOptions } = this.#options;
    const { reaction, wrapUp } = this.#durations;
    const prepare = (workspace: Workspace): TerminalOptions => {
      if (copy !== undefined) copyFolder(resolve(this.#context.projectFolder, copy), workspace.dir);
      const cwd = copy === undefined ? undefined : workspace.dir;
      return {
        theme: 'dark',
        ...terminalOptions,
        ...plan.condition.terminal,
        cwd,
        timeout: plan.timeout,
        maxRecordingBytes: MAX_OUTPUT,
      };
    };
    const extraTime = 3 * plan.timeout + reaction + 2 * wrapUp;
    return this.#runner.run({ ...step, extraTime, prepare }, (programRun) => {
      const run = new CheckRun(programRun, this.#options, plan, this.#durations);
      return body(run).finally(() => run.inputs.close());
    });
  }
}
