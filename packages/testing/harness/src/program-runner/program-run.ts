import { setTimeout as delay } from 'node:timers/promises';
import { type Mask, MaskSet, Terminal, type TerminalEngine } from '#driver';
import type { Workspace } from '#sandbox';
import { findText, TextPattern, wholeScreen } from '#screen';
import type { CallSite } from '../call-site.js';
import type { TestContext } from '../test-context.js';
import { type LearntLines, type LineStage, LineTracker, type StagePosition } from './line-tracker.js';

/** A stage that shows in the output: a line that was learnt from an earlier run, or a text that the user named. */
export type OutputStage = LineStage | TextPattern;

/** One run of a program, made by `ProgramRunner`. It calls the user's `start`, and follows the program's stages. */
export class ProgramRun {
  readonly engine: TerminalEngine;
  readonly terminal: Terminal;
  readonly workspace: Workspace;
  /** True once the user's `start` has returned or thrown. */
  hasStartEnded = false;
  /** What the user's `start` threw, if anything. */
  startError: unknown;
  readonly #context: TestContext;
  readonly #site: CallSite;
  readonly #masks: readonly Mask[];
  readonly #trackers = new Map<LineStage, LineTracker>();
  #start: Promise<void> | undefined;

  constructor(context: TestContext, site: CallSite, engine: TerminalEngine, masks: readonly Mask[]) {
    this.engine = engine;
    this.terminal = new Terminal(engine);
    this.workspace = context.workspace;
    this.#context = context;
    this.#site = site;
    this.#masks = masks;
  }

  /** Calls the user's `start` and waits for it to end. Throws if it throws, or spawns nothing. */
  async start(start: () => unknown): Promise<void> {
    await this.#callOnce(start);
    if (this.startError !== undefined) throw this.startError;
    this.#requireProgram();
  }

  /**
   * Calls the user's `start`, and waits only until it has spawned the program, so that the run can be disturbed while
   * `start` is still giving input. An error after the spawn is kept in `startError`. A second call only waits.
   */
  async startInBackground(start: () => unknown, timeout: number): Promise<void> {
    const { state } = this.engine;
    void this.#callOnce(start);
    await state.until(() => state.program !== undefined || this.hasStartEnded, { timeout, poll: true });
    // A spawn that is still under way at the timeout is slow, and not missing.
    if (!state.program) await state.pendingStart;
    this.#requireProgram();
  }

  /**
   * Waits for `start` to end. The timeout does not apply once the program has exited, as waits on it then fail at once.
   */
  async waitForStartToEnd(timeout: number): Promise<void> {
    await Promise.race([this.#start, this.engine.state.until(() => this.hasStartEnded, { timeout, poll: true })]);
    if (this.engine.current().program?.exit) await this.#start;
  }

  /** Returns the stages of this run, whose program must have exited. See `LineTracker.learn`. */
  learnStages(closingTime: number): LearntLines {
    return this.#newTracker().learn(closingTime);
  }

  /** Returns whether the stage is still to come in this run, is showing now, or has gone by. */
  positionOf(stage: OutputStage): StagePosition {
    if (stage instanceof TextPattern) {
      const { display, history } = this.engine.state;
      const screen = display.screen(true);
      if (history.search([stage], history.startOf(undefined)).chain().sightings.length === 0) return 'ahead';
      return findText(screen, wholeScreen(screen, true), stage).length > 0 ? 'here' : 'gone';
    }
    const tracker = this.#trackers.get(stage) ?? this.#newTracker();
    this.#trackers.set(stage, tracker);
    return tracker.find(stage);
  }

  /** Waits until the stage has come, though it may have gone again. Returns false at the timeout or the exit. */
  waitForStage(stage: OutputStage, timeout: number): Promise<boolean> {
    return this.engine.state.until(() => this.positionOf(stage) !== 'ahead', { timeout });
  }

  /** Runs `body` as a step of this run in the report. */
  step<T>(title: string, body: () => Promise<T>): Promise<T> {
    return this.#context.test.step(title, this.#site, body);
  }

  /** Ends the run's processes. `ProgramRunner` calls this. */
  async close(reason: string, startGrace: number): Promise<void> {
    await this.engine.close(reason);
    // Closing fails any wait that `start` is in. That failure has to happen now, and not during the next run.
    if (!this.hasStartEnded) await Promise.race([this.#start, delay(startGrace, undefined, { ref: false })]);
  }

  #callOnce(start: () => unknown): Promise<void> {
    const call = async (): Promise<void> => {
      try {
        await start();
      } catch (error) {
        this.startError = error ?? new Error(`start threw ${error}.`);
      }
      this.hasStartEnded = true;
    };
    this.#start ??= call();
    return this.#start;
  }

  #requireProgram(): void {
    if (this.engine.state.program) return;
    throw (
      this.startError ??
      new Error('start spawned nothing. It must spawn the program in the terminal that it is given, with await.')
    );
  }

  #newTracker(): LineTracker {
    const { state } = this.engine;
    const { scratchFolders, options } = this.#context;
    const masks = new MaskSet(state, { scratchFolders, snapshotDefaults: options.snapshotOptions }, this.#masks);
    return new LineTracker(state, masks);
  }
}
