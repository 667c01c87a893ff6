import { isUtf8 } from 'node:buffer';
import { resolve } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { answerQueries, Emulator, readSettings } from '#emulator';
import { describeExit, type ExitStatus, Log } from '#log';
import { type Area, type Query, resolveQuery, type Screen } from '#screen';
import { checkDuration, checkKeys } from '#values';
import { Capture } from './capture.js';
import { drawScreen } from './describe.js';
import type { Host } from './host.js';
import { Keyboard } from './input/keyboard.js';
import { Mouse } from './input/mouse.js';
import { checkCommand, findExecutable, formatCommand, startChild } from './launch/start.js';
import { place } from './launch/surroundings.js';
import {
  checkSize,
  checkSpawnOptions,
  type InputOption,
  type ResolvedOptions,
  type SpawnOptions,
  type WaitOptions,
} from './options.js';
import { Past } from './past.js';
import type { Child, Family, Input, OutputName, Wiring } from './platform/platform.js';
import { findLeftovers, killFamilies, type Program } from './program.js';
import { letOthersRun, Waits } from './waits.js';

/** A program that asks questions and never reads the answers must not fill our memory. */
const MAX_REPLY_BACKLOG = 64 * 1024;
/** Output that erases, or moves back. */
const REDRAWS = /\r(?!\n)|\x08|\x1b(?:\[[\d;]*[ADFGHJKLMPXdfu]|[8Mc])/;
/** Longer output is assumed to redraw, without being scanned. */
const LONG_OUTPUT = 2048;

/** The working parts of a terminal: it feeds a program's output to the recording, the screen and the waits. */
export class Session {
  readonly host: Host;
  readonly options: ResolvedOptions;
  readonly log: Log;
  readonly emulator: Emulator;
  readonly waits: Waits = new Waits(this);
  readonly keyboard: Keyboard = new Keyboard(this);
  readonly mouse: Mouse = new Mouse(this);
  readonly past: Past = new Past(this);
  program: Program | undefined;
  /** When output last came, by `performance.now()`. */
  lastOutputAt = 0;
  lastRedrawAt = -Infinity;
  readonly #families: Family[] = [];
  #decoder = new StringDecoder();
  #starting: Promise<unknown> | undefined;
  #closing: Promise<void> | undefined;
  #whyClosed = '';
  #unannounced = false;

  constructor(options: ResolvedOptions, host: Host) {
    const { cols, rows, scrollback, theme } = options;
    this.host = host;
    this.options = options;
    this.log = new Log({ cols, rows, scrollback, theme }, host.clock, options.maxRecordingBytes);
    // Not left until the program is starting: its first query of the terminal may have a short time-out.
    this.emulator = new Emulator(options);
    this.log.subscribe((event) => this.emulator.apply(event));
    for (const secret of options.secrets) host.secrets.add(secret);
    answerQueries(this.emulator.xterm, theme, (reply) => {
      const keyboard = this.program?.child.keyboard;
      if (!keyboard || keyboard.backlog >= MAX_REPLY_BACKLOG) return;
      keyboard.write(Buffer.from(reply));
      this.log.dispatch({ type: 'reply', text: reply });
    });
  }

  get closed(): boolean {
    return this.#closing !== undefined;
  }

  get ended(): boolean {
    return this.closed || (this.program?.exit !== undefined && !this.#starting);
  }

  get midUpdate(): boolean {
    return this.emulator.xterm.synchronized || this.#starting !== undefined;
  }

  /** Whether the program has printed any text, on the screen or into a pipe or file. */
  get hasDrawn(): boolean {
    const { program } = this;
    return (
      program !== undefined &&
      (this.emulator.xterm.prints > program.printsBefore ||
        Object.values(program.captures).some(({ size }) => size > 0))
    );
  }

  /** What to add to "not on the screen" and the like. */
  get fate(): string {
    if (this.program?.exit) return `the program ${describeExit(this.program.exit)}`;
    if (this.closed) return this.#whyClosed;
    if (!this.program) return 'no program has been spawned';
    return this.hasDrawn ? 'the program is still running' : 'the program has printed nothing yet';
  }

  step<T>(title: string, body: () => Promise<T>, query?: Query): Promise<T> {
    return this.host.step(title, () => body().finally(letOthersRun), { session: this, query });
  }

  /** The screen, and what a query matches on it. */
  find(query: Query): { screen: Screen; areas: Area[] } {
    const screen = this.emulator.screen(query.scrollback);
    return { screen, areas: resolveQuery(query, screen) };
  }

  pump(): void {
    if (this.closed) return;
    this.program?.child.drain();
    this.#announce();
  }

  timeoutOf(owner: string, options: WaitOptions, ...otherKeys: string[]): number {
    checkKeys(owner, options, ['timeout', ...otherKeys]);
    return checkDuration('timeout', options.timeout ?? this.options.timeout);
  }

  /** An error that ends with the screen. */
  failure(message: string): Error {
    return new Error(this.host.secrets.blank(`${message}\n\n${drawScreen(this)}`));
  }

  waitFailure(what: string, timeout: number, details = ''): Error {
    const why = this.ended ? `Gave up waiting for ${what}` : `Timed out after ${timeout} ms waiting for ${what}`;
    return this.failure(`${why}: ${this.fate}.${details}`);
  }

  runningChild(purpose: string): Child {
    this.pump();
    if (!this.program || this.ended) throw this.failure(`Cannot ${purpose}: ${this.fate}.`);
    return this.program.child;
  }

  /** Waits for the kernel to take queued input, for as long as the program keeps reading. */
  async untilTaken(input: Input): Promise<void> {
    const { timeout } = this.options;
    for (let backlog = input.backlog; backlog > 0 && !this.ended; backlog = input.backlog) {
      const progressed = await this.waits.until(() => input.backlog < backlog, { timeout, poll: true });
      if (!progressed && !this.ended) throw this.waitFailure(`the last ${backlog} bytes of input to be read`, timeout);
    }
  }

  async spawn(command: string, args: readonly string[], options: SpawnOptions, shell?: string): Promise<void> {
    checkCommand(command, args);
    checkSpawnOptions(options);
    this.pump();
    if (this.closed) throw new Error(`Cannot spawn: ${this.#whyClosed}.`);
    if (this.#starting || (this.program && !this.program.exit)) {
      throw new Error(
        `Cannot spawn ${command}: a program is still running here. Wait for its exit, or open another terminal.`,
      );
    }
    const starting = this.#start(command, args, options, shell);
    this.#starting = starting.catch(() => {});
    try {
      await starting;
    } finally {
      this.#starting = undefined;
      this.waits.notify();
    }
  }

  async #start(
    command: string,
    args: readonly string[],
    options: SpawnOptions,
    shell: string | undefined,
  ): Promise<void> {
    const terminal = checkSize(options.cols ?? this.emulator.xterm.cols, options.rows ?? this.emulator.xterm.rows);
    const { cwd, env } = place(this.host, this.options, options);
    const file = findExecutable({ command, cwd, env });
    const wire = (option: InputOption = 'tty'): Wiring => {
      if (typeof option === 'string') return option;
      return 'file' in option ? { file: resolve(cwd, option.file) } : 'pipe';
    };
    const streams = { stdin: wire(options.stdin), stdout: wire(options.stdout), stderr: wire(options.stderr) };
    this.program?.child.close();
    this.resize(terminal.cols, terminal.rows);
    const child = await startChild(
      { file, command, args, cwd, env, terminal, ...streams },
      {
        data: (source, bytes) => this.#onData(source, bytes),
        idle: () => this.#announce(),
        exit: (status) => this.#onExit(status),
      },
    );
    this.#families.push(child.family);
    const captures: Program['captures'] = {};
    for (const name of ['stdout', 'stderr'] as const) {
      if (streams[name] !== 'tty') captures[name] = new Capture(name, streams[name], this.options.maxRecordingBytes);
    }
    const label = shell ?? formatCommand(command, args);
    const isShell = shell !== undefined;
    this.log.dispatch({ type: 'spawn', command: label });
    const start = { settings: readSettings(this.emulator), event: this.log.events.length - 1 };
    this.program = {
      child,
      label,
      start,
      printsBefore: this.emulator.xterm.prints,
      captures,
      isShell,
      hasOutput: false,
    };
    this.#decoder = new StringDecoder();
    this.keyboard.reset();
    this.#readTermios();
    if (typeof options.stdin === 'object' && 'text' in options.stdin) {
      child.stdin?.write(Buffer.from(options.stdin.text));
      child.stdin?.end();
    }
  }

  resize(cols: number, rows: number): void {
    if (cols === this.emulator.xterm.cols && rows === this.emulator.xterm.rows) return;
    this.log.dispatch({ type: 'resize', cols, rows });
    this.program?.child.resize(cols, rows);
    this.waits.notify();
  }

  /** `why` is told to whatever is still waiting. */
  close(why = 'the terminal was closed'): Promise<void> {
    this.pump();
    this.#whyClosed ||= why;
    this.#closing ??= this.#close();
    this.waits.notify();
    return this.#closing;
  }

  async #close(): Promise<void> {
    await this.#starting;
    // Killed before the terminal goes, so that nothing runs its hang-up handlers against a test that is over.
    await killFamilies(this.#families).finally(() => {
      this.program?.child.close();
      this.host.closed?.();
    });
  }

  #onData(source: 'tty' | OutputName, bytes: Buffer): void {
    const { program } = this;
    if (!program || this.closed) return;
    program.hasOutput = true;
    this.lastOutputAt = performance.now();
    this.#unannounced = true;
    if (source === 'tty') {
      this.#show(this.#decoder.write(bytes), bytes);
      return;
    }
    const capture = program.captures[source];
    capture?.add(bytes);
    this.log.dispatch({ type: source, text: capture?.decoder.write(bytes) ?? '' });
  }

  #show(text: string, bytes: Buffer): void {
    const exact = isUtf8(bytes) && !text.startsWith('\ufffd');
    this.log.dispatch(exact ? { type: 'output', text } : { type: 'output', text, bytes: Buffer.from(bytes) });
    if (text.length > LONG_OUTPUT || REDRAWS.test(text)) this.lastRedrawAt = this.lastOutputAt;
  }

  #onExit(status: ExitStatus): void {
    const { program } = this;
    if (!program || this.closed) return;
    const rest = this.#decoder.end();
    if (rest) this.#show(rest, Buffer.of());
    for (const capture of Object.values(program.captures)) {
      if (capture.file && !capture.overflowed)
        this.log.dispatch({ type: capture.name, text: capture.bytes().toString() });
    }
    this.#readTermios();
    program.exit = Object.freeze(status);
    program.leftovers = findLeftovers(this.#families);
    program.leftovers.catch(() => {});
    this.log.dispatch({ type: 'exit', status });
    this.#unannounced = false;
    this.waits.notify();
  }

  #announce(): void {
    this.#readTermios();
    if (!this.#unannounced) return;
    this.#unannounced = false;
    this.waits.notify();
  }

  #readTermios(): void {
    if (!this.program || this.ended) return;
    const termios = this.program.child.termios();
    if (JSON.stringify(termios) === JSON.stringify(this.emulator.termios)) return;
    this.log.dispatch({ type: 'termios', termios });
    this.#unannounced = true;
  }
}
