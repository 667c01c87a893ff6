import type { DesktopEffects, Display, Feature } from '#emulator';
import type { Outlet, OutputName, ProcessorUse } from '#platform';
import { describeExit, type ReadonlyLog } from '#recording';
import { type Area, type Query, resolveQuery, type Screen } from '#screen';
import { Redactor, type Secrets } from '#secrets';
import type { Capture } from '../process/capture.js';
import type { Program } from '../process/program.js';
import type { ProcessState } from '../process/supervisor.js';
import type { Activity } from '../rest/idle-clock.js';
import { type WaitSettings, Waits } from '../waits.js';
import { CitedTimes } from './cited-times.js';
import { Hints } from './hints.js';
import { TerminalHistory } from './terminal-history.js';

const FEATURE_PHRASES = {
  bell: 'a bell',
  clipboard: 'a clipboard',
  notifications: 'notifications',
  progress: 'a progress indicator',
} satisfies Partial<Record<Feature, string>>;

/** A terminal as assertions and locators see it. It cannot send input to the program. */
export class TerminalState {
  readonly log: ReadonlyLog;
  readonly display: Display;
  readonly history: TerminalHistory;
  readonly secrets: Secrets;
  readonly redactor: Redactor;
  readonly hints: Hints;
  readonly times: CitedTimes;
  /**
   * This time and the next two are on the log's clock. Everything that the program wrote before `knownUntil` has been
   * read.
   */
  knownUntil = 0;
  lastOutputAt = 0;
  lastDestructionAt = -Infinity;
  /** Resolves when the `spawn` or `shell` call in progress has finished, even if it failed. */
  pendingStart: Promise<void> | undefined;
  readonly #processes: ProcessState;
  readonly #waits: Waits;
  readonly #logLook: () => void;
  #printsAtSpawn = 0;
  #destructions = 0;
  #screenWasRead = false;
  #skipsScrollback = false;

  /** `display` must already be subscribed to the log, so that it handles each event before this class does. */
  constructor(log: ReadonlyLog, display: Display, processes: ProcessState, secrets: Secrets, logLook: () => void) {
    this.log = log;
    this.display = display;
    this.history = new TerminalHistory(log, display, () => this.program?.whyRepainted);
    this.secrets = secrets;
    this.redactor = new Redactor(secrets, log, () => this.history.recorded());
    this.hints = new Hints(log, display, processes.answers);
    this.times = new CitedTimes(log);
    this.#processes = processes;
    this.#logLook = logLook;
    this.#waits = new Waits({
      drain: () => {
        const start = log.clock.now();
        processes.drain();
        this.knownUntil = start;
      },
      hasEnded: () => this.ended,
      isHeldOpen: (outlet) => this.isHeldOpen(outlet),
      isMidUpdate: () => this.midUpdate,
      heldTime: () => this.heldTime,
    });
    processes.onChange(() => this.#waits.notify());
    log.subscribe((event) => {
      if (event.type === 'spawn') this.#printsAtSpawn = display.prints;
      if (event.type === 'output') this.lastOutputAt = event.time;
      if (display.destructions > this.#destructions) this.lastDestructionAt = event.time;
      this.#destructions = display.destructions;
    });
  }

  get program(): Program | undefined {
    return this.#processes.program;
  }

  get closed(): boolean {
    return this.#processes.whyClosed !== undefined;
  }

  /** True if the program has exited, or the terminal is closed. */
  get ended(): boolean {
    return this.closed || (this.program?.exit !== undefined && !this.#processes.starting);
  }

  /** True if the program has exited, and a process that it started can still write to this output. */
  isHeldOpen(outlet: Outlet): boolean {
    return this.#processes.isHeldOpen(outlet);
  }

  activity(): Activity {
    return this.#processes.activity();
  }

  /** The total milliseconds for which a debugger has held the program. */
  get heldTime(): number {
    return this.#processes.hooks?.debuggerWatch?.heldTime ?? 0;
  }

  processorUse(): ProcessorUse | undefined {
    return this.#processes.processorUse();
  }

  /** True while the screen must not be checked: during a synchronized update, or while a program is starting. */
  get midUpdate(): boolean {
    return this.display.cells.synchronized || this.#processes.starting;
  }

  /** Whether the program has printed any text on the screen. */
  get hasPrinted(): boolean {
    return this.display.prints > this.#printsAtSpawn;
  }

  /** True if the program has printed text on the screen, or written to a pipe or a file. */
  get hasDrawn(): boolean {
    return this.hasPrinted || Object.values(this.program?.captures ?? {}).some(({ size }) => size > 0);
  }

  /** A phrase for error messages that describes the program's state, such as "the program is still running". */
  get programStatus(): string {
    if (this.program?.exit) return `the program ${describeExit(this.program.exit)}`;
    if (this.#processes.whyClosed) return this.#processes.whyClosed;
    if (!this.program) return 'no program has been spawned';
    return this.hasDrawn ? 'the program is still running' : 'the program has printed nothing yet';
  }

  screen(withScrollback = false): Screen {
    this.#screenWasRead = true;
    return this.display.screen(withScrollback && !this.#skipsScrollback);
  }

  /** Returns the screen, and the areas on it that a query matches. */
  find(query: Query): { screen: Screen; areas: Area[] } {
    const screen = this.screen(query.scrollback);
    return { screen, areas: resolveQuery(query, screen) };
  }

  /**
   * Returns what programs have done outside the screen, such as copying to the clipboard. Throws if the profile lacks
   * the feature that the caller wants to know about.
   */
  desktopEffects(feature: keyof typeof FEATURE_PHRASES): Readonly<DesktopEffects> {
    const { name, features } = this.display.profile;
    if (features.includes(feature)) return this.display.desktopEffects;
    throw new Error(
      `The '${name}' profile does not have ${FEATURE_PHRASES[feature]}. Use another, or skip this there.`,
    );
  }

  /**
   * Returns the output of a redirected stream. Throws if the stream is not redirected, or its output was not all kept.
   */
  capture(name: OutputName): Capture {
    const capture = this.program?.captures[name];
    if (!capture) {
      throw new Error(`${name} is not redirected. Spawn with { ${name}: 'pipe' }, or assert on the terminal itself.`);
    }
    if (capture.isDiscarded) {
      throw new Error(`${name} went to ${capture.file}, which keeps nothing to judge. Use a file or 'pipe'.`);
    }
    if (capture.overflowed) {
      throw new Error(`${name} is truncated: it passed ${this.log.limit} bytes. Raise maxRecordingBytes.`);
    }
    return capture;
  }

  /**
   * Resolves to true once the condition holds, or to false at the timeout or the program's end. The condition gets
   * `last` as true on its final check.
   */
  until(condition: (last: boolean) => boolean, settings: WaitSettings): Promise<boolean> {
    return this.#waits.until((last) => {
      this.#screenWasRead = false;
      const holds = condition(last);
      // Background children get SIGHUP, because a leaked child would otherwise hold the output open forever.
      if (!holds && settings.outlet && this.isHeldOpen(settings.outlet)) this.#processes.hangUpOnLeftovers();
      if ((holds || last) && this.#screenWasRead) this.keepInHistory();
      return holds;
    }, settings);
  }

  cancelWaitsAt(signal: AbortSignal | undefined): void {
    this.#waits.cancelAt(signal);
  }

  /** Reads the screen for the test without waiting, and makes sure that the history includes what the test saw. */
  look<T>(read: (state: this) => T): T {
    if (!this.midUpdate) this.keepInHistory();
    return read(this);
  }

  /**
   * Reads the screen partway through some output. The scrollback is left out, because these reads are too frequent to
   * include it.
   */
  glimpse<T>(read: () => T): T {
    this.#skipsScrollback = true;
    try {
      return read();
    } finally {
      this.#skipsScrollback = false;
    }
  }

  /**
   * Makes the history include the current screen. Whatever a test has seen must count as shown, even if the history
   * would skip it, as it skips the middle of a run of text.
   */
  keepInHistory(): void {
    const { cells } = this.display;
    const unlikeAnyState = cells.isInTextRun || cells.synchronized || cells.isWrapped(0);
    if (unlikeAnyState && this.log.events.at(-1)?.type !== 'look') this.#logLook();
  }
}
