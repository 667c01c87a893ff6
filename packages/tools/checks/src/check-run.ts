import { failureDetails, type Terminal, type TerminalEngine, waitForRest } from '#driver';
import type { ConventionOptions, ProgramRun, CheckRun as PublicCheckRun } from '#harness';
import type { ExitStatus } from '#recording';
import type { Screen } from '#screen';
import { type Difference, exactDifference, type Labels, partOf } from './compare/difference.js';
import { changedRows, isLively } from './compare/words.js';
import { type Condition, ConditionedTerminal } from './conditioned-terminal.js';
import type { Durations } from './durations.js';
import { InputGate } from './input-gate.js';
import { KnownRests } from './known-rests.js';
import { usualSilence, waitForSilence } from './silence.js';
import type { CheckStage } from './stages.js';

/** What a run expects of the program, going by the reference run. */
export interface RunExpectations {
  /** The timeout of each wait for the program to get somewhere, in milliseconds. */
  readonly timeout: number;
  /** The timeout of the wait for the program's exit, in milliseconds. */
  readonly exitTimeout: number;
  /** True if the program exits, by itself or through the user's `quit`. */
  readonly ends: boolean;
  /** The number of inputs that the user's `start` gives. */
  readonly inputCount: number;
  /** True if the program waits for its first input without having drawn anything, as `bc -q` does. */
  readonly hasNoPrompt: boolean;
}

export interface RunPlan extends RunExpectations {
  readonly condition: Condition;
  /**
   * The screens at which the reference run waited. At one of those, this run need not wait for a long silence. Only the
   * first run of a case gets them.
   */
  readonly knownRests?: KnownRests | undefined;
}

async function pressInTurn(terminal: Terminal, keys: readonly string[]): Promise<void> {
  for (const [index, key] of keys.entries()) {
    if (index > 0) await terminal.waitForStable();
    await terminal.press(key);
  }
}

/**
 * One run of the program as a check drives it: to a stage, or to its end. The user's `start` runs in the background.
 */
export class CheckRun implements PublicCheckRun {
  readonly programRun: ProgramRun;
  readonly engine: TerminalEngine;
  /** The check's own handle on the terminal. Input that is sent through it bypasses `inputs`. */
  readonly terminal: Terminal;
  readonly inputs: InputGate;
  readonly durations: Durations;
  /** The screens at which this run has fallen silent. */
  readonly rests = new KnownRests();
  /** True if this run cut a wait short at a known screen. */
  wasHurried = false;
  /** True if a comparison had to be given up, because the screen keeps changing by itself. */
  isTooLively = false;
  /** True if the run has been driven to its end by other means, so that `finish` has nothing to do. */
  isOver = false;
  readonly #options: ConventionOptions<string>;
  readonly #plan: RunPlan;
  #quitError: unknown;

  constructor(programRun: ProgramRun, options: ConventionOptions<string>, plan: RunPlan, durations: Durations) {
    this.programRun = programRun;
    this.engine = programRun.engine;
    this.terminal = programRun.terminal;
    this.inputs = new InputGate(this.engine);
    this.durations = durations;
    this.#options = options;
    this.#plan = plan;
  }

  get exit(): ExitStatus | undefined {
    return this.engine.current().program?.exit;
  }

  /** False in a spec with no list of checks, whose verdicts must stay as they have always been. */
  get hasList(): boolean {
    return this.#options.only !== undefined;
  }

  /** What the user's `start` or `quit` threw, if anything. */
  get error(): unknown {
    return this.#quitError ?? this.programRun.startError;
  }

  /** Starts the program unless it has been started, and lets the user's `start` give it this many inputs. */
  start(inputCount = Infinity): Promise<void> {
    const { programRun, engine, inputs } = this;
    const { condition, timeout } = this.#plan;
    inputs.allow(inputCount);
    return programRun.startInBackground(() => {
      const terminal = new ConditionedTerminal(engine, condition, {
        beforeInput: () => inputs.pass(),
        waitForStable: () => this.#waitForSilence(timeout),
      });
      return this.#options.start(terminal, { workspace: programRun.workspace });
    }, timeout);
  }

  /**
   * Starts the program and runs it up to the stage. Returns true if it got there and is still running. Unless it may
   * hurry, it waits out a whole silence there, in which the program may yet start a child or set a signal's handler.
   */
  async reach(stage: CheckStage, { mayHurry = false } = {}): Promise<boolean> {
    const { programRun, inputs } = this;
    const { timeout, inputCount } = this.#plan;
    const wanted = stage.kind === 'input' ? stage.index + 1 : inputCount;
    await this.start(stage.kind === 'input' ? stage.index : Infinity);
    await this.until(() => inputs.count >= wanted || programRun.hasStartEnded, timeout);
    if (inputs.count < wanted) return false;
    if (stage.kind === 'line') {
      if (!(await programRun.waitForStage(stage.line, timeout))) return false;
    } else if (stage.kind === 'time') {
      await this.until(() => false, stage.delay);
    } else {
      if (stage.kind === 'waiting') await programRun.waitForStartToEnd(timeout);
      await this.#waitUntilReady(mayHurry);
    }
    return !this.engine.current().ended;
  }

  /**
   * Lets the program run to its end, and returns true if it exited. A program that has no end is only watched for a
   * while, and the result is then true unless the user's `start` failed. With `mayStayAtPrompt`, a program that
   * answers its last key and then waits for another is not waited for.
   */
  async finish({ mayStayAtPrompt = false } = {}): Promise<boolean> {
    const { timeout, exitTimeout, ends } = this.#plan;
    if (this.isOver) return true;
    await this.start();
    await this.programRun.waitForStartToEnd(timeout);
    if (!ends || this.#options.quit !== undefined) await this.#waitUntilReady();
    await this.quit();
    if (!ends) return this.error === undefined;
    if (mayStayAtPrompt && this.#options.quit !== undefined) {
      await waitForSilence(this.engine, exitTimeout, this.durations, () => this.durations.patience, true);
      if (!this.exit && this.hasAnsweredLastKey()) return false;
    }
    // If `start` or `quit` failed, the program is probably waiting for their input, so a long wait would be wasted.
    await this.until(() => false, this.error ? this.durations.observation : exitTimeout);
    return this.exit !== undefined;
  }

  /** True if the program reads single keys, and has written something since the last input. */
  hasAnsweredLastKey(): boolean {
    const { state, log } = this.engine;
    const lastInput = log.events.findLast(({ type }) => type === 'input');
    return Boolean(state.display.modes.raw) && lastInput !== undefined && state.lastOutputAt > lastInput.time;
  }

  /** Applies the user's `quit`, unless the program has exited or `start` has failed. A failure is kept in `error`. */
  async quit(): Promise<void> {
    const { quit } = this.#options;
    if (quit === undefined || this.exit || this.error) return;
    const terminal = new ConditionedTerminal(
      this.engine,
      {},
      {
        beforeInput: async () => {},
        waitForStable: () => this.#waitForSilence(this.#patienceLimit),
      },
    );
    try {
      await (typeof quit === 'function' ? quit(terminal) : pressInTurn(terminal, [quit].flat()));
    } catch (error) {
      // Keys that are left over at the exit do no harm, as when a program asks "Really quit?" only at times.
      if (!this.exit || failureDetails(error)?.fields) this.#quitError = error;
    }
  }

  /**
   * Waits for the program's answer to what the check has just done. The wait is short if the screen is as expected.
   * Returns the screen, with its scrollback.
   */
  async settle(isExpected: (screen: Screen) => boolean): Promise<Screen> {
    const { engine, durations } = this;
    const { state, log } = engine;
    const disturbedAt = log.events.findLast(({ type }) => type === 'input' || type === 'resize')?.time ?? 0;
    let last: { readonly eventCount: number; readonly isExpected: boolean } | undefined;
    const silence = (): number => {
      const eventCount = log.events.length;
      if (last?.eventCount !== eventCount) last = { eventCount, isExpected: isExpected(state.screen(true)) };
      if (!last.isExpected) return durations.patience;
      return state.lastOutputAt > disturbedAt ? durations.glance : durations.debounce;
    };
    await waitForSilence(engine, this.#patienceLimit, durations, silence, this.#plan.hasNoPrompt);
    return state.screen(true);
  }

  /** Waits for the program's answer to a key. A run that may hurry takes the first pause after an answer for its end. */
  async waitForAnswer(): Promise<void> {
    if (!this.#plan.knownRests) return this.fallSilent();
    await this.settle(() => true);
  }

  /** Waits until the program has read its keys, and has then been idle for a moment. */
  async takeBreath(): Promise<void> {
    await waitForSilence(this.engine, this.#patienceLimit, this.durations, () => this.durations.glance, true);
  }

  /**
   * Waits for the effect of a key, for at most `timeout`. A program that reads the key and then does nothing at all
   * is given up on sooner.
   */
  async untilKeyHasEffect(hasEffect: () => boolean, timeout: number): Promise<boolean> {
    const { state } = this.engine;
    const { lastOutputAt } = state;
    const patience = (): number => (state.lastOutputAt > lastOutputAt ? Infinity : this.durations.ignoredKey);
    await waitForRest(state, {
      read: hasEffect,
      quiet: (isThere) => (isThere ? 0 : patience()),
      busyLimit: timeout,
      timeout,
    });
    return hasEffect();
  }

  /** Waits until the program has fallen silent, whatever it shows. */
  fallSilent(): Promise<void> {
    return this.#waitForSilence(this.#patienceLimit, false);
  }

  async differenceFrom(baseline: Screen, labels: Labels = ['Baseline', 'This run']): Promise<Difference | undefined> {
    const compare = (screen: Screen): Difference | undefined => exactDifference(baseline, screen, labels);
    const screen = await this.settle((now) => !compare(now));
    const difference = compare(screen);
    if (!difference || !this.#plan.knownRests) return difference;
    // The program is left alone for a while, to see which rows change by themselves. Later runs need not do that again.
    await this.until(() => isLively(screen, this.engine.state.screen()), this.durations.idleness);
    if (this.exit) return difference;
    const later = this.engine.state.screen();
    this.isTooLively = isLively(screen, later);
    const varying = changedRows(screen, later);
    return this.isTooLively ? undefined : partOf(difference, ({ row }) => !varying.has(row));
  }

  /** Waits for a condition. Returns false if the timeout or the program's exit comes first. */
  until(condition: () => boolean, timeout: number): Promise<boolean> {
    return this.engine.state.until(condition, { timeout, poll: true });
  }

  /** Returns true if the program exits in time. The wait ends early if the program's output overflows the recording. */
  async exitsWithin(timeout: number): Promise<boolean> {
    await this.until(() => this.engine.log.truncated, timeout);
    return this.exit !== undefined;
  }

  /** The longest wait for a silence. A program that has no end may never fall silent. */
  get #patienceLimit(): number {
    return this.#plan.ends ? this.#plan.timeout : this.durations.observation;
  }

  /** Waits until the program has drawn something and fallen silent, as it does when it wants input. */
  async #waitUntilReady(mayHurry = true): Promise<void> {
    await this.until(
      () => this.engine.state.hasDrawn || this.#plan.hasNoPrompt,
      Math.min(this.#plan.timeout, this.#patienceLimit),
    );
    await this.#waitForSilence(this.#patienceLimit, mayHurry);
  }

  async #waitForSilence(timeout: number, mayHurry = true): Promise<void> {
    const { engine, durations } = this;
    const isKnown = (): boolean => mayHurry && (this.#plan.knownRests?.has(engine) ?? false);
    const silence = (): number => (isKnown() ? durations.glance : usualSilence(engine, durations));
    await waitForSilence(engine, timeout, durations, silence, this.#plan.hasNoPrompt);
    this.wasHurried ||= isKnown();
    this.rests.add(engine);
  }
}
