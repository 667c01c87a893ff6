import { closeSync, openSync } from 'node:fs';
import type { Termios } from '#recording';
import type { Child, ChildEvents, Launch, Outlet, OutputName, WindowSize, Wiring } from '../platform.js';
import { WriteQueue } from '../write-queue.js';
import { FdReader } from './fd-reader.js';
import { libc, nonBlocking, openPipe, writeSome } from './libc.js';
import { Holders } from './output-holders.js';
import { signalProcess } from './process-table.js';
import { UnixProcessTree } from './process-tree.js';
import { Pty } from './pty.js';

/** The descriptors that were opened only to pass to the child, each with the function that closes our copy. */
type ChildEnds = Map<number, (fd: number) => void>;

export class UnixChild implements Child {
  readonly pid: number;
  readonly processTree: UnixProcessTree;
  readonly whyRepainted = undefined;
  keyboard: WriteQueue | undefined;
  stdin: WriteQueue | undefined;
  readonly #events: ChildEvents;
  readonly #pipes = new Map<Outlet, FdReader>();
  readonly #holders = new Holders();
  #pty: Pty | undefined;
  #isHungUp = false;

  constructor(launch: Launch, events: ChildEvents) {
    this.#events = events;
    const childEnds: ChildEnds = new Map();
    try {
      if (launch.terminal) this.#openPty(launch.terminal);
      const fds = this.#openStreams(launch, childEnds);
      const { file, cwd, env } = launch;
      const argv = [launch.command, ...launch.args];
      this.processTree = new UnixProcessTree({ file, argv, cwd, env, fds }, this.#pty?.shared);
    } catch (error) {
      this.close();
      throw error;
    } finally {
      for (const [fd, close] of childEnds) close(fd);
    }
    this.pid = this.processTree.program;
    this.processTree.watchProgram((status) => {
      if (this.#isHungUp) this.processTree.endSession();
      this.keyboard?.close();
      this.#read();
      events.exit(status);
    });
  }

  get pipesOpen(): boolean {
    return [...this.#pipes.values()].some((pipe) => pipe.open);
  }

  isHeldOpen(outlet: Outlet): boolean {
    if (outlet === 'tty' && !this.#pty) return false;
    return this.#pipes.get(outlet)?.open ?? this.#holders.has(outlet);
  }

  drain(): void {
    if (this.processTree.programExited) this.#holders.update(this.processTree);
    this.#read();
    this.processTree.pollProgram();
  }

  hasUnreadInput(): boolean {
    return Boolean(this.#pty?.hasUnreadInput) && this.termios()?.canonical === false;
  }

  takeUnreadInput(): number {
    return (this.#pty?.takeUnreadInput() ?? 0) + (this.keyboard?.dropped ?? 0);
  }

  termios(): Termios | null {
    return this.#pty?.termios() ?? null;
  }

  resize(size: WindowSize): void {
    this.#pty?.resize(size);
  }

  signal(signal: NodeJS.Signals): void {
    if (this.processTree.programExited || signalProcess(this.pid, signal)) return;
    throw new Error(`Cannot send ${signal}: the program (pid ${this.pid}) now runs as another user.`);
  }

  hangUp(): void {
    // The kernel sends SIGHUP only to the session's leader. A user's shell would pass it on to the whole job, so this
    // does too.
    const job = this.processTree.job();
    // The job is stopped while the pty closes. Otherwise it might read end-of-file and exit before SIGHUP arrives.
    for (const pid of job) signalProcess(pid, 'SIGSTOP');
    this.#isHungUp = true;
    this.#closePty();
    for (const pid of job) signalProcess(pid, 'SIGHUP');
    for (const pid of job) signalProcess(pid, 'SIGCONT');
  }

  endSession(): void {
    this.processTree.endSession();
  }

  close(): void {
    this.stdin?.close();
    for (const pipe of this.#pipes.values()) pipe.close();
    this.#closePty();
  }

  #closePty(): void {
    this.keyboard?.close();
    this.#pty?.close();
    this.#pty = undefined;
  }

  #read(): void {
    this.#pty?.reader.drain();
    for (const pipe of this.#pipes.values()) pipe.drain();
  }

  #reader(fd: number, source: Outlet): FdReader {
    const events = this.#events;
    return new FdReader(
      fd,
      source === 'tty' ? 'tty' : 'pipe',
      (bytes) => events.data(source, bytes),
      () => events.idle(),
    );
  }

  #openPty(size: WindowSize): void {
    const pty = new Pty(size, (master) => this.#reader(master, 'tty'));
    this.#pty = pty;
    this.#holders.addTerminal(pty.device);
    this.keyboard = new WriteQueue((bytes) => (pty.reader.closed ? undefined : writeSome(pty.master, bytes)));
  }

  /** Opens the pipes and files for the child's stdin, stdout and stderr. Undefined stands for the terminal. */
  #openStreams({ stdin, stdout, stderr }: Launch, childEnds: ChildEnds): (number | undefined)[] {
    const forChild = (fd: number, close: (fd: number) => void = libc.close): number => {
      childEnds.set(fd, close);
      return fd;
    };
    const input = (): number | undefined => {
      if (stdin !== 'pipe') return stdin === 'tty' ? undefined : forChild(openSync(stdin.file, 'r'), closeSync);
      const [read, write] = openPipe();
      nonBlocking(write);
      this.stdin = new WriteQueue(
        (bytes) => writeSome(write, bytes),
        () => libc.close(write),
      );
      return forChild(read);
    };
    // If both streams go to one file, they share a descriptor and so a write position, as with `2>&1`.
    const files = new Map<string, number>();
    const output = (name: OutputName, wiring: Wiring): number | undefined => {
      if (wiring === 'tty') return undefined;
      if (wiring !== 'pipe') {
        files.set(wiring.file, files.get(wiring.file) ?? forChild(openSync(wiring.file, 'w'), closeSync));
        this.#holders.addFile(name, wiring.file);
        return files.get(wiring.file);
      }
      const [read, write] = openPipe();
      this.#pipes.set(name, this.#reader(read, name));
      return forChild(write);
    };
    return [input(), output('stdout', stdout), output('stderr', stderr)];
  }
}
