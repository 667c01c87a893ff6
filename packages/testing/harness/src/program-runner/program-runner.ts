import type { Mask, TerminalOptions } from '#driver';
import type { Workspace } from '#sandbox';
import type { CallSite } from '../call-site.js';
import type { TestContext } from '../test-context.js';
import { ProgramRun } from './program-run.js';

/** The settings that all runs of one program share. */
export interface RunnerSettings {
  /** The masks that hide text which varies, so that a line of one run can be recognised in another. */
  readonly masks: readonly Mask[];
  /** The reason that is given to any call that is still waiting on the terminal when its run ends. */
  readonly closeReason: string;
  /** How long the end of a run waits for a `start` that has not returned yet, in milliseconds. 0 by default. */
  readonly startGrace?: number;
}

/** The settings of one run, whose body returns a `Result`. */
export interface RunSettings<Result> {
  /** The name of the run's step and of its terminal in the report. */
  readonly title: string;
  /** The milliseconds that are added to the test's timeout for this run. */
  readonly extraTime: number;
  /** If false, the run has no step and no recording, so that thousands of runs take no memory. */
  readonly isRecorded?: boolean;
  /** Prepares the run's copy of the workspace, and returns the options of the run's terminal. */
  prepare?(workspace: Workspace): TerminalOptions;
  /** Returns a message if the report should show the step as failed. The caller gets the result either way. */
  stepFailure?(result: Result): string | undefined;
}

/**
 * Runs one program many times within a test, as sweeps, checks and exploration do. Each run has its own step,
 * terminal and copy of the workspace. Runs must not overlap, because the test's workspace points at the current
 * run's copy.
 */
export class ProgramRunner {
  readonly #context: TestContext;
  readonly #site: CallSite;
  readonly #settings: RunnerSettings;

  constructor(context: TestContext, site: CallSite, settings: RunnerSettings) {
    this.#context = context;
    this.#site = site;
    this.#settings = settings;
  }

  /**
   * Calls `body` with a fresh run, and then ends the run's processes. The copy of the workspace is removed, unless
   * `body` throws.
   */
  async run<Result>(settings: RunSettings<Result>, body: (run: ProgramRun) => Promise<Result>): Promise<Result> {
    const { test, calls, secrets } = this.#context;
    const { title, extraTime, stepFailure, isRecorded = true } = settings;
    const site = this.#site;
    let failedStep: { readonly result: Result } | undefined;
    const runAndReport = async (): Promise<Result> => {
      const result = await this.#context.inWorkspaceCopy(() => this.#inNewTerminal(settings, body));
      const message = stepFailure?.(result);
      if (message === undefined) return result;
      // A test runner shows a step as failed only if its body throws.
      failedStep = { result };
      throw new Error(message);
    };
    test.extendTimeout(extraTime);
    try {
      // A tracked call never resolves after the test has ended, so the caller cannot start another run then.
      const track = (): Promise<Result> => calls.track({ title, site }, runAndReport());
      return await (isRecorded ? test.step(secrets.blank(title), site, track, true) : track());
    } catch (error) {
      if (failedStep) return failedStep.result;
      throw error;
    }
  }

  async #inNewTerminal<Result>(
    { title, prepare, isRecorded }: RunSettings<Result>,
    body: (run: ProgramRun) => Promise<Result>,
  ): Promise<Result> {
    const context = this.#context;
    const { masks, closeReason, startGrace = 0 } = this.#settings;
    const engine = context.openEngine(prepare?.(context.workspace), title, isRecorded);
    const run = new ProgramRun(context, this.#site, engine, masks);
    try {
      return await body(run);
    } finally {
      await run.close(closeReason, startGrace);
    }
  }
}
