import { clearInterval, setInterval } from 'node:timers';
import type { ExitStatus } from '#recording';
import {
  type Child,
  type ChildEvents,
  type Launch,
  MAX_TERMINAL_HOLD,
  type Outlet,
  type OutputName,
  type WindowSize,
  type Wiring,
} from '../platform.js';
import type { WriteQueue } from '../write-queue.js';
import { PseudoConsole } from './console.js';
import { hasEnded, kernel, openFile, type WindowsHandle } from './kernel.js';
import { openPipe, PipeReader, pipeWriter } from './pipes.js';
import { WindowsProcessTree } from './process-tree.js';
import { spawnInJob } from './spawn.js';
import { UnreadInput } from './unread-input.js';

const POLL_INTERVAL = 2;
/**
 * A repainting console draws 60 times a second. If it has to stay open after the exit, its output counts as complete
 * after this many milliseconds of silence.
 */
const LAST_PAINT = 100;
const MAX_FLUSH = 5000;

export class WindowsChild implements Child {
  readonly pid: number;
  readonly processTree: WindowsProcessTree = new WindowsProcessTree((signal) => this.#askToEnd(signal));
  stdin: WriteQueue | undefined;
  readonly #events: ChildEvents;
  readonly #console: PseudoConsole | undefined;
  readonly #pipes = new Map<Outlet, PipeReader>();
  readonly #unread = new UnreadInput();
  readonly #timer: NodeJS.Timeout | undefined;
  /** The handle of the child, or undefined once the child has exited. */
  #process: WindowsHandle | undefined;
  #signal: NodeJS.Signals | undefined;
  #end: { readonly status: ExitStatus; readonly at: number; isReported: boolean } | undefined;
  #hasDescendants = false;
  #lastOutputAt = 0;

  constructor(launch: Launch, events: ChildEvents) {
    this.#events = events;
    const childEnds = new Set<WindowsHandle>();
    try {
      const onData = (bytes: Buffer): void => {
        this.#unread.answered();
        events.data('tty', bytes);
      };
      const onInput = (): void => this.#unread.sent(performance.now());
      this.#console = launch.terminal && new PseudoConsole(launch.terminal, launch.cursor, onData, onInput);
      const streams = this.#openStreams(launch, childEnds);
      const { pid, process } = spawnInJob(launch, {
        job: this.processTree.job ?? 0,
        console: this.#console?.handle,
        streams,
      });
      this.pid = pid;
      this.#process = process;
    } catch (error) {
      this.close();
      this.processTree.release();
      throw error;
    } finally {
      for (const handle of childEnds) kernel.close(handle);
    }
    this.#timer = setInterval(() => this.drain(), POLL_INTERVAL);
  }

  get keyboard(): WriteQueue | undefined {
    return this.#console?.input;
  }

  get whyRepainted(): string | undefined {
    return this.#console?.whyRepainted;
  }

  get pipesOpen(): boolean {
    return [...this.#pipes.values()].some((pipe) => pipe.open);
  }

  /**
   * Windows does not report which process has a file or the console open, so any living descendant counts as holding
   * them.
   */
  isHeldOpen(outlet: Outlet): boolean {
    const isOverdue = outlet === 'tty' && performance.now() - (this.#end?.at ?? 0) > MAX_TERMINAL_HOLD;
    return this.#pipes.get(outlet)?.open ?? (this.#hasDescendants && !isOverdue);
  }

  drain(): void {
    // Exits are checked before the output is read. In the other order, a process could write and exit between the two,
    // unread.
    this.#noteEnd();
    const readers = [...this.#pipes.values(), ...(this.#console ? [this.#console.output] : [])];
    if (readers.filter((reader) => reader.drain()).length > 0) {
      this.#lastOutputAt = performance.now();
      this.#events.idle();
    }
    const end = this.#end;
    if (!end) return;
    if (!end.isReported && this.#isFlushed(end.at)) {
      end.isReported = true;
      this.#timer?.unref();
      this.#events.exit(end.status);
    }
    if (end.isReported && !readers.some(({ open }) => open)) clearInterval(this.#timer);
  }

  hasUnreadInput(): boolean {
    return !this.#end && this.#unread.mayRemain(this.pid, performance.now());
  }

  takeUnreadInput(): number {
    return 0;
  }

  termios(): null {
    return null;
  }

  resize(size: WindowSize): void {
    this.#console?.resize(size);
  }

  signal(signal: NodeJS.Signals): void {
    if (signal !== 'SIGTERM' && signal !== 'SIGKILL') {
      throw new Error(`Windows has no ${signal}. Use press('Control+C') to interrupt, or kill() to end the program.`);
    }
    if (this.#process && kernel.terminate(this.#process, 1)) this.#signal ??= signal;
  }

  hangUp(): void {
    this.#console?.close();
  }

  close(): void {
    this.stdin?.close();
    for (const pipe of this.#pipes.values()) pipe.close();
    this.#console?.close();
  }

  /**
   * Sends Ctrl-C for SIGINT, and otherwise closes the console. These are the only two requests to exit that a console
   * program can handle.
   */
  #askToEnd(signal: NodeJS.Signals): void {
    if (signal === 'SIGINT') this.keyboard?.write(Buffer.from('\x03'));
    else this.#console?.finish();
  }

  #noteEnd(): void {
    if (this.#process && hasEnded(this.#process)) {
      const code = new Uint32Array(1);
      kernel.exitCode(this.#process, code);
      kernel.close(this.#process);
      this.#process = undefined;
      const status = this.#signal ? { exitCode: null, signal: this.#signal } : { exitCode: code[0] ?? 0, signal: null };
      this.#end = { status, at: performance.now(), isReported: false };
      this.#hasDescendants = true;
    }
    if (!this.#hasDescendants) return;
    try {
      this.#hasDescendants = this.processTree.leftovers().length > 0;
    } catch {
      // The descendants count as alive. The check for leftover processes will report the error.
    }
    // Closing the console any sooner would end the descendants, and so hide that they were left behind.
    if (!this.#hasDescendants) this.#console?.finish();
  }

  #isFlushed(endedAt: number): boolean {
    const console = this.#console;
    const now = performance.now();
    if (!console?.output.open || now - endedAt > MAX_FLUSH) return true;
    return !console.isClosed && (!console.whyRepainted || now - Math.max(endedAt, this.#lastOutputAt) > LAST_PAINT);
  }

  /** Opens the pipes and files for the child's stdin, stdout and stderr. The handle 0 stands for the console. */
  #openStreams({ stdin, stdout, stderr }: Launch, childEnds: Set<WindowsHandle>): WindowsHandle[] {
    const forChild = (handle: WindowsHandle): WindowsHandle => {
      childEnds.add(handle);
      return handle;
    };
    const input = (): WindowsHandle => {
      if (stdin !== 'pipe') return stdin === 'tty' ? 0 : forChild(openFile(stdin.file, 'read'));
      const [read, write] = openPipe();
      this.stdin = pipeWriter(write);
      return forChild(read);
    };
    // If both streams go to one file, they share a handle and so a write position, as with `2>&1`.
    const files = new Map<string, WindowsHandle>();
    const output = (name: OutputName, wiring: Wiring): WindowsHandle => {
      if (wiring === 'tty') return 0;
      if (wiring !== 'pipe') {
        const handle = files.get(wiring.file) ?? forChild(openFile(wiring.file, 'write'));
        files.set(wiring.file, handle);
        return handle;
      }
      const [read, write] = openPipe();
      this.#pipes.set(name, new PipeReader(read, (bytes) => this.#events.data(name, bytes)));
      return forChild(write);
    };
    return [input(), output('stdout', stdout), output('stderr', stderr)];
  }
}
