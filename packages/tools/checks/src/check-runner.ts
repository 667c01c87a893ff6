import { resolve } from 'node:path';
import { masks } from '#assertions';
import { confined, proveConfinement } from '#confinement';
import { drawScreen, layerProfiles, MIB, type TerminalOptions } from '#driver';
import {
  type CallSite,
  type CheckResult,
  type ConventionOptions,
  ProgramRunner,
  type RunSettings,
  type TestContext,
} from '#harness';
import { copyFolder, type Workspace } from '#sandbox';
import { type Screen, VARYING } from '#screen';
import { checkOneOf } from '#values';
import type { Check, CheckBaseline, CheckCase } from './check.js';
import { CheckRun, type RunPlan } from './check-run.js';
import { drawDifference, type FindSecrets } from './compare/draw-difference.js';
import type { Condition } from './conditioned-terminal.js';
import { type Attempt, type AttemptResult, confirmed } from './confirm.js';
import { DURATIONS, type Durations } from './durations.js';
import { DEFAULT_TIMEOUT } from './options.js';
import { learnReference, type ReferenceRun } from './reference-run.js';
import {
  type CheckVerdict,
  formatVerdict,
  isFinding,
  overallVerdict,
  STAGE_MISSED,
  skipped,
  TOO_LIVELY,
} from './verdicts.js';

export interface CheckOutcome extends CheckResult<string> {
  /** The first line of `message`. */
  readonly summary: string;
}

export interface LearntProgram extends ReferenceRun {
  /** The verdicts of the cases that were judged on the reference run itself. The keys are the titles of their steps. */
  readonly sharedVerdicts: ReadonlyMap<string, CheckVerdict>;
}

const MAX_OUTPUT = 16 * MIB;
/** Without these masks, each step of a counter or a progress bar would become a stage. */
const STAGE_MASKS = [masks.duration, masks.spinner, { match: VARYING.progress, replace: '…' }];
const STATUSES = ['passed', 'failed', 'warned', 'skipped'] as const;

const isList = (cases: ReturnType<Check['cases']>): cases is readonly CheckCase[] => Array.isArray(cases);
const titleOf = (check: Check, { title }: { title: string }): string => `${check.name}: ${title}`;
const unjudged = (error: unknown): CheckVerdict =>
  skipped(`It could not be judged: ${(error as Error).message.split('\n', 1)[0]}`);

/** Runs checks on one program: `learn` makes the reference run, and `runCheck` then makes the runs of one check. */
export class CheckRunner {
  readonly #context: TestContext;
  readonly #options: ConventionOptions<string>;
  readonly #durations: Durations;
  readonly #runner: ProgramRunner;
  /** The screen of each baseline in each round, which the cases of a check share. */
  readonly #baselines = new Map<CheckBaseline, (Screen | false)[]>();
  #findSecrets: FindSecrets = () => [];

  constructor(
    context: TestContext,
    options: ConventionOptions<string>,
    site: CallSite,
    durations: Durations = DURATIONS,
  ) {
    this.#context = context;
    this.#options = options;
    this.#durations = durations;
    this.#runner = new ProgramRunner(context, site, {
      masks: STAGE_MASKS,
      closeReason: 'its run was over',
      startGrace: durations.wrapUp,
    });
  }

  /**
   * Runs the program undisturbed, and judges those cases of `checks` that need no run of their own. Throws if the program
   * cannot be started, or if the user's `start` or `quit` fails.
   */
  async learn(checks: readonly Check[] = []): Promise<LearntProgram> {
    const { timeout = DEFAULT_TIMEOUT, quit, copy, confine } = this.#options;
    if (confine) await proveConfinement('Check it without that, or on another machine.');
    const plan = { condition: {}, timeout, exitTimeout: timeout, ends: true, inputCount: 0, hasNoPrompt: false };
    return this.#run({ title: 'Learn its course' }, plan, async (run) => {
      const reference = await learnReference(run, timeout, {
        hasQuit: quit !== undefined,
        isInCopy: copy !== undefined,
      });
      const sharedVerdicts = new Map<string, CheckVerdict>();
      for (const check of checks.filter(({ canShareRun }) => canShareRun)) {
        const cases = check.cases(reference, this.#durations);
        for (const checkCase of isList(cases) ? cases.filter((each) => each.sharesReferenceRun) : [])
          sharedVerdicts.set(titleOf(check, checkCase), await this.#judge(checkCase, run, []).catch(unjudged));
      }
      return { ...reference, sharedVerdicts };
    });
  }

  /** Runs the cases of a check, up to the first that fails. */
  async runCheck(check: Check, program: LearntProgram): Promise<CheckOutcome> {
    const { secrets } = this.#context;
    const verdict = await this.#judgeCheck(check, program);
    const { status, difference } = verdict;
    const summary = secrets.blank(verdict.message || check.convention);
    const screen = difference ? drawDifference(difference, this.#findSecrets) : verdict.screen;
    const details = status === 'passed' ? { status } : { ...verdict, screen };
    return {
      name: check.name,
      status,
      summary,
      message: secrets.blankMessage(formatVerdict({ ...details, message: summary })),
    };
  }

  async #judgeCheck(check: Check, program: LearntProgram): Promise<CheckVerdict> {
    if (check.needsUnix && process.platform === 'win32') return skipped('It does not run on Windows.');
    const cases = check.cases(program, this.#durations);
    if (typeof cases === 'string') return skipped(cases);
    if (!isList(cases)) return cases;
    if (cases.length === 0) return skipped('It has no case for this program.');
    const verdicts: CheckVerdict[] = [];
    for (const checkCase of cases) {
      if (checkCase.isNeedless?.()) continue;
      const runCase = (attempt: Attempt): Promise<AttemptResult> =>
        this.#attempt(check, checkCase, program, attempt).catch((error) => {
          if (check.isUsersOwn) throw error;
          return { verdict: unjudged(error), wasHurried: false };
        });
      const verdict = await confirmed(runCase, verdicts.some(isFinding));
      verdicts.push(verdict);
      if (verdict.status === 'failed') break;
    }
    return overallVerdict(verdicts);
  }

  async #attempt(
    check: Check,
    checkCase: CheckCase,
    program: LearntProgram,
    { round, isSeeded }: Attempt,
  ): Promise<AttemptResult> {
    const shared = round === 0 && program.sharedVerdicts.get(titleOf(check, checkCase));
    if (shared) return { verdict: shared, wasHurried: false };
    const stepOf = (part: { title: string }): string => titleOf(check, part) + ['', ', again', ', a third time'][round];
    const planOf = (condition: Condition = {}): RunPlan => ({
      ...program,
      knownRests: round === 0 ? program.knownRests : undefined,
      condition: isSeeded
        ? { ...condition, terminal: { seed: this.#options.terminalOptions?.seed ?? 1, ...condition.terminal } }
        : condition,
    });
    const screens: Screen[] = [];
    for (const baseline of checkCase.baselines ?? []) {
      const rounds = this.#baselines.get(baseline) ?? [];
      this.#baselines.set(baseline, rounds);
      rounds[round] ??= await this.#run(
        { title: stepOf(baseline) },
        planOf(baseline.condition),
        async (run) => (await baseline.drive(run)) && run.terminal.screen({ scrollback: true }),
      );
      if (!rounds[round]) return { verdict: STAGE_MISSED, wasHurried: false };
      screens.push(rounds[round]);
    }
    return this.#run(
      {
        title: stepOf(checkCase),
        stepFailure: ({ verdict }) => (verdict.status === 'failed' ? (verdict.message ?? check.convention) : undefined),
      },
      planOf(checkCase.condition),
      async (run) => ({ verdict: await this.#judge(checkCase, run, screens), wasHurried: run.wasHurried }),
    );
  }

  async #judge(checkCase: CheckCase, run: CheckRun, baselines: readonly Screen[]): Promise<CheckVerdict> {
    const given = await checkCase.judge(run, ...baselines);
    checkOneOf(`The status that the case "${checkCase.title}" returned`, given?.status, STATUSES);
    const status = (!run.hasList && given.withoutList) || given.status;
    if (status === 'passed') return run.isTooLively ? TOO_LIVELY : { status };
    if (!isFinding(given)) return given;
    const state = run.engine.current();
    this.#findSecrets = (screen) => state.redactor.masks(screen).flatMap(({ area }) => area.spans);
    return { screen: drawScreen(state), ...given, status };
  }

  #run<T>(
    step: Pick<RunSettings<T>, 'title' | 'stepFailure'>,
    plan: RunPlan,
    body: (run: CheckRun) => Promise<T>,
  ): Promise<T> {
    const { copy, confine, terminalOptions } = this.#options;
    const { reaction, wrapUp, farewell } = this.#durations;
    const prepare = (workspace: Workspace): TerminalOptions => {
      if (copy !== undefined) copyFolder(resolve(this.#context.projectFolder, copy), workspace.dir);
      const [usual, changed] = [terminalOptions?.profile, plan.condition.terminal?.profile];
      return {
        theme: 'dark',
        // A program that was simply killed would leave its swap or lock file for the next run to trip over.
        shutdown: this.#context.options.terminalOptions.shutdown ?? { signal: 'SIGHUP', grace: farewell },
        ...terminalOptions,
        ...plan.condition.terminal,
        ...(usual && changed && { profile: layerProfiles(usual, changed) }),
        cwd: copy === undefined ? undefined : workspace.dir,
        timeout: plan.timeout,
        maxRecordingBytes: MAX_OUTPUT,
      };
    };
    const extraTime = 5 * plan.timeout + reaction + 2 * wrapUp;
    return this.#runner.run({ ...step, extraTime, prepare }, (programRun) => {
      if (confine) programRun.engine.supervisor.wrapLaunch = (launch) => confined(launch, this.#context.allowance());
      const run = new CheckRun(programRun, this.#options, plan, this.#durations);
      return body(run).finally(() => run.inputs.close());
    });
  }
}
