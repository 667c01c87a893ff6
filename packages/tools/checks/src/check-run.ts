import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { masks } from '#assertions';
import { MaskSet, Terminal, type TerminalEngine } from '#driver';
import {
  type CallSite,
  type ConventionOptions,
  expect,
  type LineStage,
  LineTracker,
  type StandaloneExpect,
  type TestContext,
} from '#harness';
import type { ExitStatus } from '#recording';
import { textOf, wholeScreen } from '#screen';
import { type Condition, ConditionedTerminal } from './conditioned-terminal.js';
import { untilSilent } from './silence.js';

/** A point at which a run can be disturbed. `remaining` is how long the program ran on from there by itself. */
export type Point = { readonly title: string; readonly remaining: number } & (
  | { readonly kind: 'input'; readonly index: number }
  | { readonly kind: 'line'; readonly line: LineStage }
  | { readonly kind: 'time'; readonly after: number }
  | { readonly kind: 'rest' }
);

/** What a run needs to know of the first one. */
export interface Expectation {
  readonly limit: number;
  readonly ends: boolean;
  readonly inputs: number;
}

/** How long a program has to react to a signal or a key. */
export const PROMPTLY = 5000;
/** How long a program that does not end is watched. */
const WATCHED = 3000;
const LINGERING = 1500;
/** Counters and bars would make a stage of each step. */
const VARYING = [masks.duration, masks.spinner, { match: /\d+|[-=#>.·\u2500-\u259f ]{3,}/u, replace: '…' }];

/** One run of the program, with the user's `start` going on beside it. */
export class CheckRun {
  readonly terminal: Terminal;
  readonly expect: StandaloneExpect = expect.configure({ timeout: PROMPTLY });
  readonly engine: TerminalEngine;
  /** How many inputs `start` has come to. */
  inputs = 0;
  /** Whether the program was reading single keys at one of them. */
  hasTakenKeys = false;
  /** What `start` or `quit` threw. */
  error: unknown;
  readonly #context: TestContext;
  readonly #site: CallSite;
  readonly #options: ConventionOptions;
  readonly #expected: Expectation;
  readonly #theirs: Terminal;
  #script: Promise<void> | undefined;
  #isScriptOver = false;
  #holdAt = Infinity;
  #release: ((goesOn: boolean) => void) | undefined;

  constructor(
    context: TestContext,
    site: CallSite,
    engine: TerminalEngine,
    options: ConventionOptions,
    condition: Condition,
    expected: Expectation,
  ) {
    this.engine = engine;
    this.terminal = new Terminal(engine);
    this.#context = context;
    this.#site = site;
    this.#options = options;
    this.#expected = expected;
    this.#theirs = new ConditionedTerminal(engine, condition, {
      beforeInput: () => this.#beforeInput(),
      untilResting: async () => void (await untilSilent(engine, expected.limit)),
    });
  }

  get exit(): ExitStatus | undefined {
    return this.engine.current().program?.exit;
  }

  /** All that is on the screen and above it, with soft wraps undone. */
  text(): string {
    const screen = this.terminal.screen({ scrollback: true });
    return textOf(screen, wholeScreen(screen, true));
  }

  /** All that the program wrote to the terminal. */
  output(): string {
    return this.engine
      .current()
      .log.events.map((event) => (event.type === 'output' ? event.text : ''))
      .join('');
  }

  /** Starts the program, and lets `start` give it this many inputs. */
  async begin(inputs = Infinity): Promise<void> {
    this.#holdAt = inputs;
    this.#script ??= this.#attempt(() =>
      this.#options.start(this.#theirs, { workspace: this.#context.workspace }),
    ).then(() => {
      this.#isScriptOver = true;
    });
    const { state } = this.engine;
    await state.until(() => state.program !== undefined || this.#isScriptOver, {
      timeout: this.#expected.limit,
      poll: true,
    });
    if (!state.program)
      throw (
        this.error ??
        new Error('start spawned nothing. It must spawn the program in the terminal that it is given, with await.')
      );
  }

  /** Resolves to whether the program is there, and still running. */
  async reach(point: Point): Promise<boolean> {
    const { engine } = this;
    const { limit, inputs } = this.#expected;
    const wanted = point.kind === 'input' ? point.index + 1 : inputs;
    await this.begin(point.kind === 'input' ? point.index : Infinity);
    await this.until(() => this.inputs >= wanted || this.#isScriptOver, limit);
    if (this.inputs < wanted) return false;
    if (point.kind === 'line') {
      const tracker = this.tracker();
      if (!(await this.until(() => tracker.find(point.line) !== 'ahead', limit))) return false;
    } else if (point.kind === 'time') {
      await this.until(() => false, point.after);
    } else {
      await this.#untilScriptRests(point.kind === 'rest');
    }
    return !engine.current().ended;
  }

  /** Lets the run go on to its end, or watches it for a while if it has none. Resolves to whether it went as it should. */
  async finish(): Promise<boolean> {
    const { limit, ends } = this.#expected;
    await this.begin();
    this.#release?.(true);
    await this.#untilScriptRests(true, !ends || this.#options.quit !== undefined);
    await this.quit();
    // A script that gave up has left the program waiting.
    if (ends) await this.until(() => false, this.error ? WATCHED : limit);
    return ends ? this.exit !== undefined : this.error === undefined;
  }

  async quit(): Promise<void> {
    const { quit } = this.#options;
    if (quit === undefined || this.exit || this.error) return;
    await this.#attempt(() => (typeof quit === 'string' ? this.terminal.press(quit) : quit(this.terminal)));
  }

  /** Waits for a condition, or for the exit. */
  until(condition: () => boolean, timeout = PROMPTLY): Promise<boolean> {
    return this.engine.state.until(condition, { timeout, poll: true });
  }

  async endsWithin(timeout: number): Promise<boolean> {
    await this.until(() => this.engine.log.truncated, timeout);
    return this.exit !== undefined;
  }

  async untilScriptEnds(): Promise<void> {
    await Promise.race([this.#script, this.until(() => this.#isScriptOver, this.#expected.limit)]);
    if (this.exit) await this.#script;
  }

  /** Whether it keeps a processor busy, or floods the terminal. */
  async isSpinning(): Promise<boolean> {
    let busy = 0;
    for (let count = 0; count < 20; count++)
      busy += Number(await delay(20, this.engine.supervisor.child?.processTree.isBusy()));
    return busy >= 17 || this.engine.log.truncated;
  }

  /** Whether what the program left behind soon ends by itself. */
  async outlivesBriefly(): Promise<boolean> {
    const { supervisor } = this.engine;
    const isGone = (): boolean => supervisor.child?.processTree.leftovers().length === 0;
    const deadline = performance.now() + LINGERING;
    while (!isGone() && performance.now() < deadline) await delay(20);
    return isGone();
  }

  tracker(): LineTracker {
    const { state } = this.engine;
    const { scratchFolders, options } = this.#context;
    return new LineTracker(
      state,
      new MaskSet(state, { scratchFolders, snapshotDefaults: options.snapshotOptions }, VARYING),
    );
  }

  /** Runs an assertion as a step. If it fails, gives those parts of its account. */
  async complaint(title: string, assertion: () => Promise<void>, ...labels: string[]): Promise<string | undefined> {
    try {
      await this.#context.test.step(title, this.#site, assertion);
      return undefined;
    } catch (error) {
      const { message } = error as Error;
      // Only a verdict is a finding. Any other error means that it cannot be judged.
      if (!/^expect\(.*failed\n/.test(message)) throw error;
      const parts = labels.flatMap(
        (label) => new RegExp(`^${label}: +(.*(?:\n {10}.*)*)`, 'm').exec(stripVTControlCharacters(message))?.[1] ?? [],
      );
      return parts.join('\n').replace(/^ {10}/gm, '');
    }
  }

  async close(): Promise<void> {
    this.#holdAt = 0;
    this.#release?.(false);
    await this.engine.close('its run was over');
    // What `start` still waits for fails now, and must do so before the next run.
    await Promise.race([this.#script, delay(PROMPTLY, undefined, { ref: false })]);
  }

  async #untilScriptRests(untilOver: boolean, thenRests = true): Promise<void> {
    if (untilOver) await this.untilScriptEnds();
    if (!thenRests) return;
    const { state } = this.engine;
    await this.until(() => state.hasDrawn, Math.min(this.#expected.limit, this.#expected.ends ? Infinity : WATCHED));
    await untilSilent(this.engine, this.#expected.ends ? this.#expected.limit : WATCHED);
  }

  async #attempt(call: () => unknown): Promise<void> {
    try {
      await call();
    } catch (error) {
      this.error ??= error;
    }
  }

  async #beforeInput(): Promise<void> {
    this.hasTakenKeys ||= Boolean(this.terminal.screen().modes.raw);
    if (this.inputs++ < this.#holdAt) return;
    const goesOn =
      !this.engine.state.closed &&
      (await new Promise<boolean>((resolve) => {
        this.#release = resolve;
      }));
    if (!goesOn) throw new Error('The run ended before this input.');
  }
}
