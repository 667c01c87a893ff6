import { isUtf8 } from 'node:buffer';
import { resolve } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { REPORTED_CELL } from '#emulator';
import {
  type Child,
  type Launch,
  type Leftover,
  type Outlet,
  type ProcessorUse,
  type ProcessTree,
  unlessHidden,
  type Wiring,
} from '#platform';
import type { ExitStatus, Log, Termios } from '#recording';
import { needsControl } from '../control/is-needed.js';
import { type LaunchContext, resolveCwdAndEnv } from '../launch/launch-context.js';
import { repeatableEnvironment } from '../launch/repeatable.js';
import { checkCommand, formatCommand, resolveCommand, startChild } from '../launch/start.js';
import {
  checkSize,
  checkSpawnOptions,
  type InputOption,
  type ResolvedOptions,
  type Size,
  type SpawnOptions,
  screenSizeFor,
} from '../options.js';
import type { Activity } from '../rest/idle-clock.js';
import { AnswerQueue } from './answer-queue.js';
import { Capture } from './capture.js';
import { findLeftovers, killProcessTrees, type Program, stopProcessTrees } from './program.js';
import { SentInput } from './sent-input.js';

/**
 * Replies are dropped once this many bytes are queued, so that a program which sends queries and never reads the
 * replies cannot fill our memory.
 */
const MAX_REPLY_BACKLOG = 64 * 1024;
const MAX_UNREAD_SHOWN = 200;

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The view of a terminal's processes that `TerminalState` uses. */
export interface ProcessState {
  /** The program that was started last. */
  readonly program: Program | undefined;
  readonly starting: boolean;
  /** Why the terminal was closed, if it was. */
  readonly whyClosed: string | undefined;
  /** True if the program has exited, and a process that it started can still write to this output. */
  isHeldOpen(outlet: Outlet): boolean;
  /** Sends SIGHUP to the background children of a program that has exited, once they have been listed as leftovers. */
  hangUpOnLeftovers(): void;
  activity(): Activity;
  processorUse(): ProcessorUse | undefined;
  readonly hooks: SpawnHooks | undefined;
  readonly answers: Pick<AnswerQueue, 'isHeldByHandler'>;
  /** Reads any pending output and exit status into the log. */
  drain(): void;
  /** Calls the listener after each batch of events, and whenever another property of this interface changes. */
  onChange(listener: () => void): void;
}

export type ResolvedLaunch = Pick<Launch, 'file' | 'args' | 'cwd' | 'env'>;

/** What is known of a debugger that is attached to a program, or is awaited. */
export interface Debugging {
  readonly address: string | undefined;
  readonly isHolding: boolean;
  readonly heldTime: number;
  withoutMessages(outlet: Outlet, bytes: Buffer): Buffer;
}

/** Lets a feature such as the clock take part in starting and ending programs. */
export interface SpawnHooks {
  readonly debuggerWatch: Debugging | undefined;
  environmentFor(launch: ResolvedLaunch): Launch['env'];
  afterSpawn(): Promise<void>;
  aroundClose(close: () => Promise<void>): Promise<void>;
}

/** Starts and ends the programs of one terminal, and writes what they do to its log. It knows nothing of screens. */
export class Supervisor implements ProcessState {
  program: Writable<Program> | undefined;
  child: Child | undefined;
  whyClosed: string | undefined;
  hooks: SpawnHooks | undefined;
  /** Rewrites each launch just before the program starts. Confinement uses this to put its helper in front. */
  wrapLaunch = (launch: Launch): Launch => launch;
  /** Returns the cursor's position, from which the Windows console starts. */
  cursor = (): NonNullable<Launch['cursor']> => ({ row: 0, col: 0 });
  readonly answers: AnswerQueue;
  readonly #log: Log;
  readonly #options: ResolvedOptions;
  readonly #launchContext: LaunchContext;
  readonly #loadHooks: () => Promise<unknown>;
  readonly #processTrees: ProcessTree[] = [];
  readonly #listeners: (() => void)[] = [];
  /** The size that programs are told. */
  #size: Size;
  #screenSize: Size;
  #decoder = new StringDecoder();
  readonly #sent = new SentInput();
  #termios: Termios | null = null;
  #starting: Promise<unknown> | undefined;
  #hasUnnotifiedChange = false;

  constructor(log: Log, options: ResolvedOptions, launchContext: LaunchContext, loadHooks: () => Promise<unknown>) {
    this.#log = log;
    this.#options = options;
    this.#launchContext = launchContext;
    this.#loadHooks = loadHooks;
    this.#size = options;
    this.#screenSize = log.header;
    this.answers = new AnswerQueue((text) => this.#reply(text), options.traits.answerDelay ?? 0);
    log.subscribe((event) => this.#sent.follow(event));
  }

  get starting(): boolean {
    return this.#starting !== undefined;
  }

  isHeldOpen(outlet: Outlet): boolean {
    return !this.whyClosed && this.program?.exit !== undefined && Boolean(this.child?.isHeldOpen(outlet));
  }

  hangUpOnLeftovers(): void {
    const { child, program } = this;
    const hangUp = (): void => child?.endSession?.();
    program?.leftovers?.then(hangUp, hangUp);
  }

  activity(): Activity {
    const { child } = this;
    if (!child || this.whyClosed || this.program?.exit) return 'idle';
    if (child.hasUnreadInput() || this.hooks?.debuggerWatch?.isHolding) return 'unread';
    return this.answers.isOnItsWay || child.processTree.isBusy() ? 'busy' : 'idle';
  }

  processorUse(): ProcessorUse | undefined {
    return this.child?.processTree.processorUse();
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  drain(): void {
    if (this.whyClosed) return;
    this.child?.drain();
    this.#endBatch();
  }

  /** Starts a program. If it is an interactive shell that `terminal.shell()` asked for, `shell` is its name. */
  async spawn(command: string, args: readonly string[], options: SpawnOptions, shell?: string): Promise<void> {
    checkCommand(command, args);
    checkSpawnOptions(options);
    this.drain();
    if (this.whyClosed) throw new Error(`Cannot spawn: ${this.whyClosed}.`);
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
      this.#notifyListeners();
    }
    await this.hooks?.afterSpawn();
  }

  /** Returns the processes of all of this terminal's programs that are still alive, unless a sandbox hides them. */
  livingProcesses(): Leftover[] | undefined {
    return unlessHidden(() => this.#processTrees.flatMap((processTree) => processTree.leftovers()));
  }

  resize(cols: number, rows: number): void {
    this.drain();
    if (cols === this.#size.cols && rows === this.#size.rows) return;
    // The pty is resized before the event is dispatched. The event may send the program a resize report, and the kernel
    // must have the new size by then.
    this.child?.resize({ cols, rows, cell: REPORTED_CELL });
    this.#size = { cols, rows };
    const before = this.#screenSize;
    const screen = screenSizeFor(this.#size, before);
    this.#screenSize = screen;
    if (screen.cols !== before.cols || screen.rows !== before.rows) this.#log.dispatch({ type: 'resize', ...screen });
    this.#notifyListeners();
  }

  hangUp(): void {
    if (!this.program || this.program.hungUp) return;
    this.child?.hangUp();
    this.program.hungUp = true;
    this.#log.dispatch({ type: 'signal', signal: 'SIGHUP' });
  }

  #reply(text: string): void {
    const keyboard = this.child?.keyboard;
    if (!keyboard || this.whyClosed || keyboard.backlog >= MAX_REPLY_BACKLOG) return;
    keyboard.write(Buffer.from(text));
    this.#log.dispatch({ type: 'reply', text });
  }

  /** Ends all programs and closes the pty. `why` appears in the error of any wait that is still pending. */
  async close(why: string): Promise<void> {
    this.drain();
    this.whyClosed = why;
    this.answers.takeUnsent();
    this.#notifyListeners();
    await this.#starting;
    await (this.hooks ? this.hooks.aroundClose(() => this.#endPrograms()) : this.#endPrograms());
  }

  async #endPrograms(): Promise<void> {
    try {
      await stopProcessTrees(
        this.#processTrees,
        this.#options.shutdown,
        this.program?.isShell ? this.child?.processTree : undefined,
      );
    } finally {
      // The processes are killed before the pty closes, so that no SIGHUP handler runs after the test is over.
      await killProcessTrees(this.#processTrees).finally(() => this.child?.close());
    }
  }

  async #start(
    command: string,
    args: readonly string[],
    options: SpawnOptions,
    shell: string | undefined,
  ): Promise<void> {
    const terminal = checkSize(options.cols ?? this.#size.cols, options.rows ?? this.#size.rows);
    const place = resolveCwdAndEnv(
      this.#launchContext,
      { env: this.#options.profileEnv },
      repeatableEnvironment(this.#options),
      this.#options,
      options,
    );
    const resolved = resolveCommand({ command, args, ...place });
    const { cwd } = place;
    if (needsControl(this.#options, { ...resolved, ...place })) await this.#loadHooks();
    const env = this.hooks?.environmentFor({ ...resolved, ...place }) ?? place.env;
    const wire = (option: InputOption = 'tty'): Wiring => {
      if (typeof option === 'string') return option;
      return 'file' in option ? { file: resolve(cwd, option.file) } : 'pipe';
    };
    const streams = { stdin: wire(options.stdin), stdout: wire(options.stdout), stderr: wire(options.stderr) };
    this.child?.close();
    this.answers.takeUnsent();
    this.resize(terminal.cols, terminal.rows);
    const child = await startChild(
      this.wrapLaunch({
        ...resolved,
        command,
        cwd,
        env,
        terminal: { ...terminal, cell: REPORTED_CELL },
        cursor: this.cursor(),
        ...streams,
      }),
      {
        data: (source, bytes) => this.#onData(source, bytes),
        idle: () => this.#endBatch(),
        exit: (status) => this.#onExit(status),
      },
    );
    this.#processTrees.push(child.processTree);
    const captures: Writable<Program['captures']> = {};
    for (const name of ['stdout', 'stderr'] as const) {
      if (streams[name] !== 'tty') captures[name] = new Capture(name, streams[name], this.#options.maxRecordingBytes);
    }
    const label = shell ?? formatCommand(command, args);
    this.child = child;
    this.program = {
      pid: child.pid,
      whyRepainted: child.whyRepainted,
      label,
      captures,
      isShell: shell !== undefined,
      hasOutput: false,
      hungUp: false,
    };
    this.#decoder = new StringDecoder();
    this.#termios = null;
    this.#log.dispatch({ type: 'spawn', command: label });
    this.#readTermios();
    if (typeof options.stdin === 'object' && 'text' in options.stdin) {
      child.stdin?.write(Buffer.from(options.stdin.text));
      child.stdin?.end();
    }
  }

  #onData(source: Outlet, read: Buffer): void {
    const { program } = this;
    const bytes = this.hooks?.debuggerWatch?.withoutMessages(source, read) ?? read;
    if (!program || this.whyClosed || (bytes.length === 0 && read.length > 0)) return;
    program.hasOutput = true;
    this.#hasUnnotifiedChange = true;
    if (source === 'tty') {
      const text = this.#decoder.write(bytes);
      const textHasAll = isUtf8(bytes) && !text.startsWith('\ufffd');
      this.#log.dispatch(textHasAll ? { type: 'output', text } : { type: 'output', text, bytes: Buffer.from(bytes) });
      return;
    }
    const capture = program.captures[source];
    capture?.add(bytes);
    this.#log.dispatch({ type: source, text: capture?.decoder.write(bytes) ?? '' });
  }

  #onExit(status: ExitStatus): void {
    const { program } = this;
    if (!program || this.whyClosed) return;
    program.leftovers = findLeftovers(this.#processTrees);
    program.leftovers.catch(() => {});
    this.child?.drain();
    const text = this.#decoder.end();
    if (text) this.#log.dispatch({ type: 'output', text, bytes: Buffer.of() });
    for (const capture of Object.values(program.captures)) {
      if (capture.file && !capture.overflowed)
        this.#log.dispatch({ type: capture.name, text: capture.bytes().toString() });
    }
    this.#readTermios();
    this.#noteUnreadReplies();
    program.exit = Object.freeze(status);
    this.#log.dispatch({ type: 'exit', status });
    this.#notifyListeners();
  }

  #endBatch(): void {
    this.#readTermios();
    if (this.#hasUnnotifiedChange) this.#notifyListeners();
  }

  #notifyListeners(): void {
    this.#hasUnnotifiedChange = false;
    for (const listener of this.#listeners) listener();
  }

  #readTermios(): void {
    if (!this.child || this.program?.exit || this.program?.hungUp || this.whyClosed) return;
    const termios = this.child.termios();
    const last = this.#termios;
    this.#termios = termios;
    if (termios === last || JSON.stringify(termios) === JSON.stringify(last)) return;
    this.#log.dispatch({ type: 'termios', termios });
    this.#hasUnnotifiedChange = true;
  }

  #noteUnreadReplies(): void {
    // An answer that is still on its way would reach the user's shell, just like one that the program did not read.
    const late = this.answers.takeUnsent();
    if (!this.child || !this.#termios || this.program?.hungUp) return;
    const delivered = this.#sent.hasReplies ? this.#sent.repliesInLast(this.child.takeUnreadInput()) : '';
    const unread = (delivered + late).slice(0, MAX_UNREAD_SHOWN);
    if (unread) this.#log.dispatch({ type: 'termios', termios: { ...this.#termios, unread } });
  }
}
