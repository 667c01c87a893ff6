import type { DesktopEffects, Display } from '#emulator';
import type { Outlet, OutputName } from '#platform';
import { describeExit, type ReadonlyLog } from '#recording';
import { type Area, type Query, resolveQuery, type Screen } from '#screen';
import { Redactor, type Secrets } from '#secrets';
import type { Capture } from '../process/capture.js';
import type { Program } from '../process/program.js';
import type { ProcessState } from '../process/supervisor.js';
import { type WaitSettings, Waits } from '../waits.js';
import { Hints } from './hints.js';
import { TerminalHistory } from './terminal-history.js';

/** A terminal as assertions and locators see it. Nothing here can affect the program. */
export class TerminalState {
  readonly log: ReadonlyLog;
  readonly display: Display;
  readonly past: TerminalHistory;
  readonly secrets: Secrets;
  readonly redactor: Redactor;
  readonly hints: Hints;
  /** These three are by the log's clock. All that the program wrote before `knownUntil` has been read. */
  knownUntil = 0;
  lastOutputAt = 0;
  lastDestructionAt = -Infinity;
  /** Resolves when a start that has been asked for is over. */
  pendingStart: Promise<void> | undefined;
  readonly #processes: ProcessState;
  readonly #waits: Waits;
  readonly #logLook: () => void;
  #printsAtSpawn = 0;
  #destructions = 0;
  #screenWasRead = false;
  #glimpsing = false;

  /** `display` must follow the log, and have subscribed to it already. */
  constructor(log: ReadonlyLog, display: Display, processes: ProcessState, secrets: Secrets, logLook: () => void) {
    this.log = log;
    this.display = display;
    this.past = new TerminalHistory(log, display, () => this.program?.isRepainted ?? false);
    this.secrets = secrets;
    this.redactor = new Redactor(secrets, log, () => this.past.recorded());
    this.hints = new Hints(log, display);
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

  /** The program has exited, or the terminal is closed. */
  get ended(): boolean {
    return this.closed || (this.program?.exit !== undefined && !this.#processes.starting);
  }

  /** Whether the program has exited, and something that it started can still write there. */
  isHeldOpen(outlet: Outlet): boolean {
    return this.#processes.isHeldOpen(outlet);
  }

  /** The screen is not to be judged yet. */
  get midUpdate(): boolean {
    return this.display.cells.synchronized || this.#processes.starting;
  }

  /** Whether the program has printed any text on the screen. */
  get hasPrinted(): boolean {
    return this.display.prints > this.#printsAtSpawn;
  }

  /** Whether it has done that, or written into a pipe or file. */
  get hasDrawn(): boolean {
    return this.hasPrinted || Object.values(this.program?.captures ?? {}).some(({ size }) => size > 0);
  }

  /** What to add to "not on the screen" and the like. */
  get programStatus(): string {
    if (this.program?.exit) return `the program ${describeExit(this.program.exit)}`;
    if (this.#processes.whyClosed) return this.#processes.whyClosed;
    if (!this.program) return 'no program has been spawned';
    return this.hasDrawn ? 'the program is still running' : 'the program has printed nothing yet';
  }

  screen(withScrollback = false): Screen {
    this.#screenWasRead = true;
    return this.display.screen(withScrollback && !this.#glimpsing);
  }

  /** The screen, and what a query matches on it. */
  find(query: Query): { screen: Screen; areas: Area[] } {
    const screen = this.screen(query.scrollback);
    return { screen, areas: resolveQuery(query, screen) };
  }

  /** What programs have done beside the screen. `what` is the part that is wanted, for the error. */
  desktopEffects(what: string): Readonly<DesktopEffects> {
    if (this.display.profile.hasAsides) return this.display.desktopEffects;
    throw new Error(`The '${this.log.header.profile}' profile does not have ${what}. Use another, or skip this there.`);
  }

  /** What a redirected stream has received. */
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

  /** Resolves to whether the condition came to hold. It is told when it is asked for the last time. */
  until(condition: (last: boolean) => boolean, settings: WaitSettings): Promise<boolean> {
    return this.#waits.until((last) => {
      this.#screenWasRead = false;
      const holds = condition(last);
      // A leaked child would otherwise hold the output open for good.
      if (!holds && settings.outlet && this.isHeldOpen(settings.outlet)) this.#processes.hangUpOnLeftovers();
      if ((holds || last) && this.#screenWasRead) this.keepInHistory();
      return holds;
    }, settings);
  }

  cancelWaitsAt(signal: AbortSignal | undefined): void {
    this.#waits.cancelAt(signal);
  }

  /** Reads the screen for the test, without waiting. */
  look<T>(read: (state: this) => T): T {
    if (!this.midUpdate) this.keepInHistory();
    return read(this);
  }

  /** Reads the screen in the middle of some output. That happens too often to take in the scrollback, which is left out. */
  glimpse<T>(read: () => T): T {
    this.#glimpsing = true;
    try {
      return read();
    } finally {
      this.#glimpsing = false;
    }
  }

  /** What a test has seen has been shown, even if the output alone would not make it a state of the history. */
  keepInHistory(): void {
    const { cells } = this.display;
    const unlikeAnyState = cells.runIsOpen || cells.synchronized || cells.isWrapped(0);
    if (unlikeAnyState && this.log.events.at(-1)?.type !== 'look') this.#logLook();
  }
}
