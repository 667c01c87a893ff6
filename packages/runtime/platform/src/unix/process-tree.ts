import { randomInt } from 'node:crypto';
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import type { ExitStatus } from '#recording';
import type { Leftover, ProcessTree, Shutdown } from '../platform.js';
import { listenForExits, reap, watchExit } from './exits.js';
import { actsAsMac } from './libc.js';
import { procTable } from './proc-table.js';
import { type ProcessInfo, type ProcessTable, signalProcess, TAG_VARIABLE, withDescendants } from './process-table.js';
import { psTable } from './ps-table.js';
import { SessionLeader } from './session-leader.js';
import { shutDown } from './shutdown.js';
import { type SpawnRequest, spawnSession } from './spawn.js';
import { forgetSession, guard, unguard } from './watchdog.js';

export const systemTable: ProcessTable = actsAsMac ? psTable : procTable;

/** A killed process is usually gone well within the millisecond that a timer takes. */
const pauseBefore = (round: number): Promise<unknown> => (round < 2 ? nextTurn() : delay(1));

/** Starts a program, and finds its descendants by session, by tag and by parentage, since each can be escaped alone. */
export class UnixProcessTree implements ProcessTree {
  /** The families that may still have members. Once empty, a family stays so. */
  static readonly #extant = new Set<UnixProcessTree>();

  /** The program's id, which is also that of its process group. */
  readonly program: number;
  /** The id of the program's session, which is the pid of the session's leader. */
  readonly session: number;
  programExited = false;
  readonly #tag = String(randomInt(2 ** 40, 2 ** 47));
  readonly #table: ProcessTable;
  /** A program with no terminal leads its own session, since its exit hangs up on nobody. */
  #leader: SessionLeader | undefined;
  /** A process with the id of a leader that has ended is a stranger, and so is its session. */
  #idReused = false;

  /** `terminal` is an open descriptor of the pty's slave. */
  constructor(request: SpawnRequest, terminal: number | undefined, table = systemTable) {
    this.#table = table;
    listenForExits(UnixProcessTree.#collectOrphans);
    guard(this.#tag);
    try {
      const tagged = { ...request, env: { ...request.env, [TAG_VARIABLE]: this.#tag } };
      this.program = table.marking(this.#tag, () => {
        if (terminal === undefined) return spawnSession(tagged);
        this.#leader = new SessionLeader(tagged, terminal);
        return this.#leader.programPid;
      });
    } catch (error) {
      unguard(this.#tag);
      throw error;
    }
    this.session = this.#leader?.pid ?? this.program;
    // Where the tag is only in the environment, a process can hide it.
    if (!table.adopts) guard(this.#tag, this.session);
    UnixProcessTree.#extant.add(this);
  }

  /** Does init's job for the orphans that we adopted. To `kill -0`, a daemon that nobody collects has never stopped. */
  static #collectOrphans(): void {
    try {
      for (const zombie of UnixProcessTree.#extant.size > 0 ? systemTable.zombies() : []) {
        const processTree = [...UnixProcessTree.#extant].find((candidate) => candidate.#isRoot(zombie));
        if (!processTree || zombie.pid === processTree.session) continue;
        reap(zombie.pid);
        // This forgets a family whose last member it was.
        processTree.#members();
      }
    } catch {
      // Nothing is lost: they stay zombies, for a caller that can report an unreadable table.
    }
  }

  watchProgram(listener: (status: ExitStatus) => void): void {
    const onExit = (status: ExitStatus): void => {
      this.programExited = true;
      listener(status);
    };
    if (this.#leader) this.#leader.watchProgram(onExit);
    else watchExit(this.program, onExit);
  }

  /** Calls the listener of `watchProgram` now, if the program has ended. */
  pollProgram(): void {
    if (this.programExited) return;
    if (this.#leader) this.#leader.poll();
    else reap(this.program);
  }

  /** Ends the session after the program's exit, which hangs up on what is left of its process group. */
  endSession(): void {
    this.#leader?.dismiss();
  }

  isBusy(): boolean {
    // Elsewhere the table comes from `ps`, which is too slow to ask at every key.
    return this.#table.adopts && this.living().some((member) => member.isRunning());
  }

  /** The ids of the program and of the rest of its process group. */
  job(): number[] {
    return this.living().flatMap(({ pid, group }) => (pid === this.program || group === this.program ? [pid] : []));
  }

  leftovers(): Leftover[] {
    return this.living().map((info) => ({ pid: info.pid, command: info.command() || info.name }));
  }

  living(): ProcessInfo[] {
    return this.#members().filter((info) => !info.isZombie);
  }

  stop(shutdown: Shutdown, programIsShell: boolean): Promise<void> {
    return shutDown(this, shutdown, programIsShell);
  }

  async kill(timeout: number): Promise<Leftover[]> {
    try {
      return await this.#killAll(performance.now() + timeout);
    } catch (error) {
      // Only the program's id is sure to be ours still. The watchdog keeps the rest, for when this process ends.
      if (!this.programExited) signalProcess(this.program, 'SIGKILL');
      this.endSession();
      throw error;
    }
  }

  release(): void {
    unguard(this.#tag);
    // This forgets the family if nothing is left to collect later.
    this.#members();
  }

  async #killAll(deadline: number): Promise<Leftover[]> {
    for (let members = this.#members(), round = 0; members.length > 0; members = this.#members(), round++) {
      const living = members.filter((info) => !info.isZombie);
      // All are stopped first, so that none sees another die and acts on it.
      for (const signal of ['SIGSTOP', 'SIGKILL'] as const) for (const { pid } of living) signalProcess(pid, signal);
      const collectable = members.filter((info) => info.parent === process.pid);
      for (const { pid } of collectable) reap(pid);
      if (living.length === 0 && collectable.length === 0) break;
      if (round > 2 && performance.now() > deadline) return this.leftovers();
      if (living.length > 0) await pauseBefore(round);
    }
    await this.#collectLeader(deadline);
    this.release();
    return [];
  }

  async #collectLeader(deadline: number): Promise<void> {
    const leader = this.#leader;
    leader?.dismiss();
    for (let round = 0; leader && !leader.hasEnded; round++) {
      if (performance.now() > deadline) signalProcess(leader.pid, 'SIGKILL');
      await pauseBefore(round);
      if (!leader.hasEnded) reap(leader.pid);
    }
    this.pollProgram();
  }

  #isRoot(info: ProcessInfo): boolean {
    return (!this.#idReused && info.session === this.session) || info.hasTag(this.#tag);
  }

  /** True for the leader and for its one child, which is the program's parent. */
  #isLeaders({ pid, parent }: ProcessInfo): boolean {
    return this.#leader?.hasEnded === false && (pid === this.session || parent === this.session);
  }

  #members(): ProcessInfo[] {
    if (!UnixProcessTree.#extant.has(this)) return [];
    const processes = this.#table.ours();
    const leaderHasEnded = this.#leader?.hasEnded ?? this.programExited;
    this.#idReused ||= leaderHasEnded && processes.some((info) => info.pid === this.session);
    const members = withDescendants(processes, (info) => this.#isRoot(info)).filter((info) => !this.#isLeaders(info));
    const hasEnded = this.programExited && members.length === 0;
    if (hasEnded) {
      UnixProcessTree.#extant.delete(this);
      this.endSession();
    }
    // The id of an empty session is free for a stranger to take.
    if (hasEnded || this.#idReused) forgetSession(this.#tag);
    return members;
  }
}
