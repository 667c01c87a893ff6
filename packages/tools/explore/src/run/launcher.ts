// Starts the program again and again: confined, in a fresh folder, and with a fixed seed and date.
import { randomUUID } from 'node:crypto';
import { basename, join, resolve } from 'node:path';
import { scriptIn } from '#codegen';
import { confined } from '#confinement';
import { failure, MIB, type SpawnOptions, Terminal, type TerminalOptions } from '#driver';
import {
  type CallSite,
  type ExploreOptions,
  type ProgramRun,
  ProgramRunner,
  type RunSettings,
  type TestContext,
} from '#harness';
import type { Workspace } from '#sandbox';
import { ReusedCopy } from './reused-copy.js';
import { type Lookout, Trial, type TrialSettings } from './trial.js';

/** The date at which a Node program starts, unless `start` sets the clock itself. */
export const START_TIME = '2030-01-31T09:00:00Z';
export const hasClock = (command: string): boolean => /^node(\.exe)?$/.test(basename(command));

const MAX_OUTPUT = 32 * MIB;
const SCROLLBACK = 200;
/** A program that has started once is given up on only after this many failures in a row. */
const MAX_FAILED_STARTS = 8;

/** The terminal that the user's `start` gets. */
class ExploredTerminal extends Terminal {
  readonly #run: ProgramRun;
  readonly #home: string;

  /** `home` is the folder in which the program would usually run. */
  constructor(run: ProgramRun, home: string) {
    super(run.engine);
    this.#run = run;
    this.#home = home;
  }

  override async spawn(command: string, args: readonly string[] = [], options: SpawnOptions = {}): Promise<void> {
    const { engine, workspace } = this.#run;
    const isElsewhere = options.cwd === undefined && Array.isArray(args) && !scriptIn(command, args, workspace.dir);
    const script = isElsewhere ? scriptIn(command, args, this.#home) : undefined;
    if (hasClock(command) && !engine.supervisor.hooks) await this.clock.install({ time: START_TIME });
    if (!script) return super.spawn(command, args, options);
    const located = (word: string): string => (word === script ? resolve(this.#home, word) : word);
    return super.spawn(located(command), args.map(located), options);
  }

  override async shell(): Promise<void> {
    throw new Error('Random keys in a shell would run random commands. Start the program with terminal.spawn().');
  }
}

type Step<Result> = Pick<RunSettings<Result>, 'title' | 'stepFailure'>;

export class Launcher {
  readonly #context: TestContext;
  readonly #settings: TrialSettings;
  readonly #seed: number;
  readonly #runner: ProgramRunner;
  readonly #copy: ReusedCopy | undefined;
  #hasEverBegun: boolean;

  constructor(context: TestContext, site: CallSite, settings: TrialSettings, seed: number, hasEverBegun = false) {
    const { copy } = settings.options;
    this.#context = context;
    this.#settings = settings;
    this.#seed = seed;
    this.#hasEverBegun = hasEverBegun;
    this.#runner = new ProgramRunner(context, site, { masks: [], closeReason: 'its run was over' });
    if (copy !== undefined)
      this.#copy = new ReusedCopy(resolve(context.projectFolder, copy), join(context.scratchFolder(), randomUUID()));
  }

  /** Starts the program, and calls `body` once it wants input. Only a run that is given a step is in the report. */
  async trial<Result>(lookout: Lookout, body: (trial: Trial) => Promise<Result>, step?: Step<Result>): Promise<Result> {
    for (let failures = 1; ; failures++) {
      let hasBegun = false;
      const begin = (trial: Trial): Promise<Result> => {
        hasBegun = this.#hasEverBegun = true;
        return body(trial);
      };
      try {
        return await this.#tryTrial(lookout, begin, step);
      } catch (error) {
        if (hasBegun || !this.#hasEverBegun || failures >= MAX_FAILED_STARTS) throw error;
      }
    }
  }

  #tryTrial<Result>(lookout: Lookout, body: (trial: Trial) => Promise<Result>, step?: Step<Result>): Promise<Result> {
    const { options } = this.#settings;
    const home = resolve(this.#context.projectFolder, this.#context.options.terminalOptions.cwd ?? '.');
    const prepare = (workspace: Workspace): TerminalOptions => {
      this.#copy?.lendTo(workspace.dir);
      return { ...options.terminalOptions, seed: this.#seed, cwd: workspace.dir };
    };
    return this.run({ ...step, prepare }, async (run) => {
      const trial = new Trial(run, this.#settings, lookout);
      const folder = run.workspace.dir;
      try {
        await run.start(() => options.start(new ExploredTerminal(run, home), { workspace: run.workspace }));
        await trial.begin();
        const { state } = run.engine;
        if (state.ended) throw failure(state, `There is nothing to explore: before any input, ${state.programStatus}.`);
        return await body(trial);
      } finally {
        trial.close();
        await run.engine.close('its run was over');
        this.#copy?.takeBackFrom(folder);
      }
    });
  }

  /** Calls `body` with a confined terminal in which nothing has been started. */
  run<Result>(
    { title, stepFailure, prepare }: Partial<Step<Result>> & { prepare(workspace: Workspace): TerminalOptions },
    body: (run: ProgramRun) => Promise<Result>,
  ): Promise<Result> {
    const { unconfined }: ExploreOptions = this.#settings.options;
    const settings: RunSettings<Result> = {
      title: title ?? 'Explore',
      isRecorded: title !== undefined,
      extraTime: 0,
      prepare: (workspace) => ({
        scrollback: SCROLLBACK,
        maxRecordingBytes: MAX_OUTPUT,
        timeout: this.#settings.durations.provenHang,
        ...prepare(workspace),
      }),
      ...(stepFailure && { stepFailure }),
    };
    return this.#runner.run(settings, (run) => {
      const allowance = this.#context.allowance();
      if (!unconfined) run.engine.supervisor.wrapLaunch = (launch) => confined(launch, allowance);
      return body(run);
    });
  }
}
