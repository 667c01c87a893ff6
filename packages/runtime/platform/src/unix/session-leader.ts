import { fileURLToPath } from 'node:url';
import type { ExitStatus } from '#recording';
import { decodeWaitStatus, watchExit } from './exits.js';
import { FdReader } from './fd-reader.js';
import { errnoName, libc, openPipe, systemError } from './libc.js';
import { makeExecutable } from './make-executable.js';
import { signalProcess } from './process-table.js';
import { type SpawnRequest, spawnSession } from './spawn.js';

/** The build of `session-leader.c` for this system. */
const EXECUTABLE = fileURLToPath(new URL(`./session-leader-${process.platform}-${process.arch}`, import.meta.url));
const NUMBER_BYTES = 4;

/**
 * Reads the program's pid from the leader. This blocks until the program is running and owns the terminal, so that an
 * immediate Ctrl-C reaches it.
 */
function readProgramId(report: number): number {
  const bytes = Buffer.alloc(NUMBER_BYTES);
  let length: number;
  do length = libc.read(report, bytes, NUMBER_BYTES);
  while (length < 0 && errnoName() === 'EINTR');
  if (length !== NUMBER_BYTES) throw new Error(`${EXECUTABLE}, which starts it, ended without a word.`);
  const number = bytes.readInt32LE();
  if (number < 0) throw systemError('exec', -number);
  return number;
}

/**
 * A small process that starts a program on a terminal, and outlives it as a user's shell does. The program's exit then
 * sends no SIGHUP to its children, so those that are still there afterwards are the ones that a user would be left with.
 */
export class SessionLeader {
  /** The leader's pid, which is also the id of the session. */
  readonly pid: number;
  readonly programPid: number;
  hasEnded = false;
  #lifeline: number | undefined;
  readonly #report: FdReader;
  #onProgramExit: ((status: ExitStatus) => void) | undefined;

  /**
   * `terminal` is an open descriptor of the pty's slave. It is also used for each stream that has no descriptor in the
   * request.
   */
  constructor(request: SpawnRequest, terminal: number) {
    makeExecutable(EXECUTABLE);
    const [report, theirReport] = openPipe();
    const theirs = [theirReport];
    try {
      const [theirLifeline, lifeline] = openPipe();
      theirs.push(theirLifeline);
      this.#lifeline = lifeline;
      this.pid = spawnSession({
        ...request,
        file: EXECUTABLE,
        argv: ['stagelight-session-leader', request.file, ...request.argv],
        fds: [...request.fds.map((fd) => fd ?? terminal), ...theirs, terminal],
      });
    } catch (error) {
      libc.close(report);
      if (this.#lifeline !== undefined) libc.close(this.#lifeline);
      throw error;
    } finally {
      for (const fd of theirs) libc.close(fd);
    }
    try {
      this.programPid = readProgramId(report);
    } catch (error) {
      libc.close(report);
      this.dismiss();
      throw error;
    }
    this.#report = new FdReader(
      report,
      'pipe',
      (bytes) => this.#programEnded(decodeWaitStatus(bytes.readInt32LE())),
      () => this.#checkReporter(),
    );
  }

  watchProgram(listener: (status: ExitStatus) => void): void {
    this.#onProgramExit = listener;
  }

  /** Calls the listener of `watchProgram` now, if the program has exited. */
  poll(): void {
    this.#report.drain();
  }

  /**
   * Tells the leader to exit once the program has. The kernel then sends SIGHUP to the rest of the program's process
   * group.
   */
  dismiss(): void {
    if (this.#lifeline === undefined) return;
    watchExit(this.pid, () => {
      this.hasEnded = true;
    });
    libc.write(this.#lifeline, Buffer.of(0), 1);
    libc.close(this.#lifeline);
    this.#lifeline = undefined;
  }

  #programEnded(status: ExitStatus): void {
    const listener = this.#onProgramExit;
    this.#onProgramExit = undefined;
    this.#report.close();
    listener?.(status);
  }

  /** Kills the program if its parent was killed, because only the parent could have reported the program's exit. */
  #checkReporter(): void {
    if (this.#report.open || !this.#onProgramExit) return;
    signalProcess(this.programPid, 'SIGKILL');
    this.#programEnded({ exitCode: null, signal: 'SIGKILL' });
  }
}
