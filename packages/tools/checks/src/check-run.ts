import type { Terminal, TerminalEngine } from '#driver';
import type { ConventionOptions, ProgramRun } from '#harness';
import type { ExitStatus } from '#recording';
import { type Condition, ConditionedTerminal } from './conditioned-terminal.js';
import type { Durations } from './durations.js';
import { InputGate } from './input-gate.js';
import { waitForSilence } from './silence.js';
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
}

export interface RunPlan extends RunExpectations {
  readonly condition: Condition;
}

/**
 * One run of the program as a check drives it: to a stage, or to its end. The user's `start` runs in the background.
 */
export class CheckRun {
  readonly programRun: ProgramRun;
  readonly engine: TerminalEngine;
  /** The check's own handle on the terminal. Input that is sent through it bypasses `inputs`. */
  readonly terminal: Terminal;
  readonly inputs: InputGate;
  readonly durations: Durations;
  readonly #options: ConventionOptions;
  readonly #plan: RunPlan;
  #quitError: unknown;

  constructor(programRun: ProgramRun, options: ConventionOptions, plan: RunPlan, durations: Durations) {
    this.programRun = programRun;
    this.engine = programRun.engine;
    this.terminal = programRun.terminal;
    this.inputs = new InputGate(this.terminal);
    this.durations = durations;
    this.#options = options;
    this.#plan = plan;
  }

  get exit(): ExitStatus | undefined {
    return this.engine.current().program?.exit;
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
        waitForStable: () => waitForSilence(engine, timeout, this.durations),
      });
      return this.#options.start(terminal, { workspace: programRun.workspace });
    }, timeout);
  }

  /** Starts the program and runs it up to the stage. Returns true if it got there and is still running. */
  async reach(stage: CheckStage): Promise<boolean> {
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
      await this.#waitUntilReady();
    }
    return !this.engine.current().ended;
  }

  /**
   * Lets the program run to its end, and returns true if it exited. A program that has no end is only watched for a
   * while, and the result is then true unless the user's `start` failed.
   */
  async finish(): Promise<boolean> {
    const { timeout, exitTimeout, ends } = this.#plan;
    await this.start();
    await this.programRun.waitForStartToEnd(timeout);
    if (!ends || this.#options.quit !== undefined) await this.#waitUntilReady();
    await this.quit();
    if (!ends) return this.error === undefined;
    // If `start` or `quit` failed, the program is probably waiting for their input, so a long wait would be wasted.
    await this.until(() => false, this.error ? this.durations.observation : exitTimeout);
    return this.exit !== undefined;
  }

  /** Applies the user's `quit`, unless the program has exited or `start` has failed. A failure is kept in `error`. */
  async quit(): Promise<void> {
    const { quit } = this.#options;
    if (quit === undefined || this.exit || this.error) return;
    try {
      await (typeof quit === 'string' ? this.terminal.press(quit) : quit(this.terminal));
    } catch (error) {
      this.#quitError = error;
    }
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

  /** Waits until the program has drawn something and fallen silent, as it does when it wants input. */
  async #waitUntilReady(): Promise<void> {
    const { engine, durations } = this;
    const { timeout, ends } = this.#plan;
    const limit = ends ? timeout : durations.observation;
    await this.until(() => engine.state.hasDrawn, Math.min(timeout, limit));
    await waitForSilence(engine, limit, durations);
  }
}
