// One run of the program. It gives actions, waits for their answers, and looks for symptoms.
import { stripVTControlCharacters } from 'node:util';
import { perform } from '#codegen';
import { drawScreen, letOthersRun, MIB, type TerminalEngine } from '#driver';
import type { ExploreAction, ExploreOptions, ProgramRun } from '#harness';
import { withoutScreenBoxes } from '#screen';
import { isKey, KEY_MOVES } from '../choose/moves.js';
import type { Sight } from '../choose/views.js';
import type { ExploreDurations } from '../durations.js';
import { Blemishes } from '../symptoms/blemishes.js';
import { crashBySignal, crashInOutput } from '../symptoms/crashes.js';
import { leakAfter } from '../symptoms/leaks.js';
import type { Symptom } from '../symptoms/symptom.js';
import { HangWatch, hang } from './hang-watch.js';
import { OutputWatch } from './output-watch.js';
import type { Pace } from './pace.js';

/** What all runs of one exploration share. */
export interface TrialSettings {
  readonly options: ExploreOptions;
  readonly durations: ExploreDurations;
  readonly pace: Pace;
}

/** What one run looks for. */
export interface Lookout {
  /** If true, each answer is waited for until it is surely complete. */
  readonly isCareful: boolean;
  wants(symptom: Symptom): boolean;
  /** Returns how long the program must be stuck after these actions, for that to be a hang. */
  hangLimit(actions: readonly ExploreAction[]): number;
}

/** Exploration restarts the program after this many characters. So only one endless answer can fill a recording. */
const USUAL_OUTPUT = 4 * MIB;
const PLAIN_KEYS = KEY_MOVES.map(({ action }) => action).filter((action) => action.kind === 'press');

export class Trial {
  readonly engine: TerminalEngine;
  /** The actions that have been given. */
  readonly actions: ExploreAction[] = [];
  /** The number of actions since the program last wrote anything. */
  silentActions = 0;
  /** True once the program has ended, is stuck or has crashed. */
  isOver = false;
  readonly #run: ProgramRun;
  readonly #settings: TrialSettings;
  readonly #lookout: Lookout;
  readonly #output: OutputWatch;
  #hangs!: HangWatch;
  #blemishes!: Blemishes;
  /** The signature of a stack trace that the program shows before any action, and that is therefore no crash. */
  #usualTrace: string | undefined;

  constructor(run: ProgramRun, settings: TrialSettings, lookout: Lookout) {
    this.engine = run.engine;
    this.#run = run;
    this.#settings = settings;
    this.#lookout = lookout;
    this.#output = new OutputWatch(run.engine);
  }

  /** Waits until the program, which must have been spawned, wants input. */
  async begin(): Promise<void> {
    const { pace, durations } = this.#settings;
    const { state } = this.engine;
    this.#hangs = new HangWatch(this.engine, pace);
    await pace.untilReady(this.engine);
    if (!(await this.#hangs.fallsAsleep(100)))
      pace.neverSleeps = !(await this.#hangs.fallsAsleep(durations.provenHang));
    if (pace.neverSleeps) pace.lag = Math.max(pace.lag, durations.careful / 2);
    this.#blemishes = new Blemishes(state.screen());
    this.#usualTrace = crashInOutput(this.#output.answer, false)?.signature;
  }

  get hasWrittenEnough(): boolean {
    return this.#output.totalLength >= USUAL_OUTPUT;
  }

  close(): void {
    this.#hangs?.close();
  }

  sight(): Sight {
    const screen = this.engine.state.screen();
    return { screen, rows: this.#output.presentRows(screen) };
  }

  /** Hides the secrets in a symptom. That must be done now, while the screens on which they stood are known. */
  withoutSecrets(symptom: Symptom): Symptom {
    return { ...symptom, summary: this.engine.state.secrets.blankMessage(symptom.summary) };
  }

  drawScreen(): string {
    return drawScreen(this.engine.current());
  }

  /** Gives an action, unless it makes no sense now, and returns the symptom that follows. */
  async act(action: ExploreAction): Promise<Symptom | undefined> {
    const { state } = this.engine;
    const { pace, durations } = this.#settings;
    await letOthersRun();
    this.#output.beginAction();
    if (!this.#isPossible(action)) return undefined;
    this.actions.push(action);
    this.#blemishes.note(action);
    try {
      await perform(action, { terminal: this.#run.terminal });
    } catch (error) {
      // The program may have ended or got stuck in the middle of a text, and that is looked into below.
      if (state.closed || error instanceof TypeError) throw error;
    }
    const stuck = await this.#hangs.untilHandled(() => this.#lookout.hangLimit(this.actions));
    if (stuck) {
      this.isOver = true;
      if (typeof stuck !== 'string') return this.#ifWanted(this.#crashIn(this.#output.recent) ?? stuck);
      const isEndless = stuck === 'flooding' && this.#output.answerLength > this.#output.totalLength - USUAL_OUTPUT;
      return isEndless ? this.#ifWanted(hang('it floods the terminal without end')) : undefined;
    }
    if (isKey(action, 'Escape')) await state.until(() => this.#output.answer !== '', { timeout: durations.escape });
    await pace.untilDrawn(this.engine, this.#output.answer !== '', this.#lookout.isCareful);
    this.silentActions = this.#output.answer === '' ? this.silentActions + 1 : 0;
    return this.look();
  }

  /** Leaves the program alone for a while, and returns a symptom that comes late. */
  async linger(duration: number): Promise<Symptom | undefined> {
    const { state } = this.engine;
    await state.until(() => this.#crashIn(this.#output.answer) !== undefined, { timeout: duration });
    return this.look();
  }

  /** Tries every key until one is answered. Returns a hang if none is, not even Ctrl-C. */
  async probe(): Promise<Symptom | undefined> {
    const { state } = this.engine;
    if (!state.display.modes.raw) return undefined;
    const limit = this.#lookout.hangLimit(this.actions);
    for (const action of PLAIN_KEYS) {
      const symptom = await this.act(action);
      if (symptom || this.isOver || this.#output.answer !== '') return symptom;
    }
    if (await state.until(() => this.#output.answer !== '' || state.ended, { timeout: limit })) return this.look();
    this.isOver = true;
    return this.#ifWanted(hang('no key has any effect, not even Ctrl-C'));
  }

  /** Returns the symptom that the program shows now. */
  async look(): Promise<Symptom | undefined> {
    const { state } = this.engine;
    const { pace, durations } = this.#settings;
    if (!state.ended && this.#ifWanted(this.#crashIn(this.#output.answer))) {
      // The rest of the trace may still be on its way.
      await pace.rest(this.engine, durations.careful);
      this.isOver = true;
      return this.#ifWanted(this.#crashIn(this.#output.answer));
    }
    if (!state.ended) {
      const symptom = await this.#symptomOnScreen();
      if (!state.ended) return symptom;
    }
    this.isOver = true;
    const exit = state.program?.exit;
    if (!exit) return undefined;
    const crash = this.#crashIn(this.#output.answer) ?? this.#crashIn(this.#output.recent) ?? crashBySignal(exit);
    return this.#ifWanted(crash ?? (await leakAfter(this.#run.terminal, exit)));
  }

  async #symptomOnScreen(): Promise<Symptom | undefined> {
    const { pace, durations, options } = this.#settings;
    const find = async (): Promise<Symptom | undefined> =>
      (options.invariant && this.#ifWanted(await this.#brokenInvariant())) ??
      this.#blemishes.on(this.engine.state.screen()).find((symptom) => this.#lookout.wants(symptom));
    if (!(await find())) return undefined;
    // The screen may have been half drawn.
    await pace.rest(this.engine, durations.careful);
    return this.engine.state.ended ? undefined : find();
  }

  async #brokenInvariant(): Promise<Symptom | undefined> {
    const { terminal, workspace } = this.#run;
    const broken = (cause: string): Symptom => ({
      kind: 'invariant',
      signature: 'invariant',
      expectation: 'keeps the invariant',
      summary: `The invariant is broken: ${cause}`,
      proof: [],
    });
    try {
      const result = await this.#settings.options.invariant?.(terminal, { workspace });
      return result === false ? broken('it returned false.') : undefined;
    } catch (error) {
      return broken(withoutScreenBoxes(stripVTControlCharacters(String((error as Error)?.message ?? error))).trim());
    }
  }

  #crashIn(output: string): Symptom | undefined {
    const crash = crashInOutput(output, !this.#settings.options.unconfined);
    return crash?.signature === this.#usualTrace ? undefined : crash;
  }

  #ifWanted(symptom: Symptom | undefined): Symptom | undefined {
    return symptom && this.#lookout.wants(symptom) ? symptom : undefined;
  }

  #isPossible(action: ExploreAction): boolean {
    const { modes, termios, cols, rows } = this.engine.state.display;
    if ('at' in action) return modes.mouseTracking !== 'none' && action.at.row < rows && action.at.col < cols;
    // Unless the program has turned flow control off, Ctrl-S would freeze its output.
    return !isKey(action, 'Control+s') || termios?.stty?.ixon !== undefined;
  }
}
