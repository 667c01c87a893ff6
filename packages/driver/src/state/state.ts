import type { Display } from '#emulator';
import { describeExit, type ReadonlyLog } from '#log';
import { type Area, type Query, resolveQuery, type Screen } from '#screen';
import type { Secrets } from '#secrets';
import type { OutputName } from '../platform/platform.js';
import type { Capture } from '../process/capture.js';
import type { Program } from '../process/program.js';
import type { ProcessState } from '../process/supervisor.js';
import { type WaitSettings, Waits } from '../waits.js';
import { Past } from './past.js';

/** Output that erases, or moves back. */
const REDRAWS = /\r(?!\n)|\x08|\x1b(?:\[[\d;]*[ADFGHJKLMPXdfu]|[8Mc])/;
/** Longer output is assumed to redraw, without being scanned. */
const LONG_OUTPUT = 2048;

/** A terminal as assertions and locators see it. Nothing here can affect the program. */
export class TerminalState {
  readonly log: ReadonlyLog;
  readonly display: Display;
  readonly past: Past;
  readonly secrets: Secrets;
  /** By the log's clock. */
  lastOutputAt = 0;
  lastRedrawAt = -Infinity;
  readonly #processes: ProcessState;
  readonly #waits: Waits;
  #printsAtSpawn = 0;

  /** `display` must follow the log, and have subscribed to it already. */
  constructor(log: ReadonlyLog, display: Display, processes: ProcessState, secrets: Secrets) {
    this.log = log;
    this.display = display;
    this.past = new Past(log, display);
    this.secrets = secrets;
    this.#processes = processes;
    this.#waits = new Waits({
      drain: () => processes.drain(),
      hasEnded: () => this.ended,
      isMidUpdate: () => this.midUpdate,
    });
    processes.onChange(() => this.#waits.notify());
    log.subscribe((event) => {
      if (event.type === 'spawn') this.#printsAtSpawn = display.prints;
      if (event.type !== 'output') return;
      this.lastOutputAt = event.time;
      if (event.text.length > LONG_OUTPUT || REDRAWS.test(event.text)) this.lastRedrawAt = event.time;
    });
  }

  get program(): Program | undefined {
    return this.#processes.program;
  }

  get closed(): boolean {
    return this.#processes.whyClosed !== undefined;
  }

  /** Nothing will change any more. */
  get ended(): boolean {
    return this.closed || (this.program?.exit !== undefined && !this.#processes.starting);
  }

  /** The screen is not to be judged yet. */
  get midUpdate(): boolean {
    return this.display.modes.synchronizedOutput || this.#processes.starting;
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
  get fate(): string {
    if (this.program?.exit) return `the program ${describeExit(this.program.exit)}`;
    if (this.#processes.whyClosed) return this.#processes.whyClosed;
    if (!this.program) return 'no program has been spawned';
    return this.hasDrawn ? 'the program is still running' : 'the program has printed nothing yet';
  }

  /** The screen, and what a query matches on it. */
  find(query: Query): { screen: Screen; areas: Area[] } {
    const screen = this.display.screen(query.scrollback);
    return { screen, areas: resolveQuery(query, screen) };
  }

  /** What a redirected stream has received. */
  capture(name: OutputName): Capture {
    const capture = this.program?.captures[name];
    if (!capture) {
      throw new Error(`${name} is not redirected. Spawn with { ${name}: 'pipe' }, or assert on the terminal itself.`);
    }
    if (capture.overflowed) {
      throw new Error(`${name} is truncated: it passed ${this.log.limit} bytes. Raise maxRecordingBytes.`);
    }
    return capture;
  }

  /** Resolves to whether the condition came to hold. It is told when it is asked for the last time. */
  until(condition: (last: boolean) => boolean, settings: WaitSettings): Promise<boolean> {
    return this.#waits.until(condition, settings);
  }
}
