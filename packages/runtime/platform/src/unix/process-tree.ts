import { randomInt } from 'node:crypto';
import { clearInterval, setInterval } from 'node:timers';
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import type { ExitStatus } from '#recording';
import type { Leftover, ProcessorUse, ProcessTree, Shutdown } from '../platform.js';
import { listenForExits, reap, watchExit } from './exits.js';
import { Lineage } from './lineage.js';
import {
  type ProcessInfo,
  type ProcessTable,
  signalProcess,
  TAG_VARIABLE,
  unlessHidden,
  withDescendants,
} from './process-table.js';
import { SessionLeader } from './session-leader.js';
import { shutDown } from './shutdown.js';
import { type SpawnRequest, spawnSession } from './spawn.js';
import { systemTable } from './system-table.js';
import { forgetSession, guard, unguard } from './watchdog.js';

/** How often a tree is listed where orphans are not adopted, in milliseconds, to see its members before they detach. */
const FOLLOW_INTERVAL = 100;

/**
 * Waits before the next round of checks. The first rounds only yield, because a killed process is usually gone well
 * within the millisecond that a timer takes.
 */
const pauseBefore = (round: number): Promise<unknown> => (round < 2 ? nextTurn() : delay(1));

const asLeftover = (info: ProcessInfo): Leftover => ({ pid: info.pid, command: info.command() || info.name });

/**
 * Starts a program and tracks its descendants. They are found by session, by tag and by parent, because a process can
 * escape any one of the three.
 */
export class UnixProcessTree implements ProcessTree {
  /** The process trees that may still have members. A tree that has become empty stays empty. */
  static readonly #active = new Set<UnixProcessTree>();

  /** The program's pid, which is also the id of its process group. */
  readonly program: number;
  /** The id of the program's session, which is the pid of the session's leader. */
  readonly session: number;
  programExited = false;
  readonly #tag = String(randomInt(2 ** 40, 2 ** 47));
  readonly #table: ProcessTable;
  readonly #lineage = new Lineage();
  #follower: NodeJS.Timeout | undefined;
  /**
   * Undefined for a program with no terminal. Such a program leads its own session, because its exit sends no SIGHUP.
   */
  #leader: SessionLeader | undefined;
  /**
   * True once an unrelated process has the pid of the exited leader. The session with that id is then no longer ours.
   */
  #idReused = false;

  /** `terminal` is an open descriptor of the pty's slave. */
  constructor(request: SpawnRequest, terminal: number | undefined, table = systemTable) {
    this.#table = table;
    listenForExits(UnixProcessTree.#collectOrphans);
    guard(this.#tag);
    try {
      const tagged = { ...request, env: { ...request.env, [TAG_VARIABLE]: this.#tag } };
      this.program = table.spawnWithTag(this.#tag, () => {
        if (terminal === undefined) return spawnSession(tagged);
        this.#leader = new SessionLeader(tagged, terminal);
        return this.#leader.programPid;
      });
    } catch (error) {
      unguard(this.#tag);
      throw error;
    }
    this.session = this.#leader?.pid ?? this.program;
    UnixProcessTree.#active.add(this);
    if (table.adoptsOrphans) return;
    // Where the tag is only an environment variable, a process can remove it, so the watchdog gets the session too.
    guard(this.#tag, this.session);
    this.#follower = setInterval(() => this.#follow(), FOLLOW_INTERVAL).unref();
    this.#follow();
  }

  #follow(): void {
    try {
      this.#members();
    } catch {
      // A caller that needs the members will get the error.
      clearInterval(this.#follower);
    }
  }

  /**
   * Reaps the orphans that this process adopted, as init would. Otherwise `kill -0` would report a stopped daemon as
   * still running.
   */
  static #collectOrphans(): void {
    try {
      for (const zombie of UnixProcessTree.#active.size > 0 ? systemTable.zombies() : []) {
        const processTree = [...UnixProcessTree.#active].find((candidate) => candidate.#isRoot(zombie));
        if (!processTree || zombie.pid === processTree.session) continue;
        reap(zombie.pid);
        // Listing the members also drops the tree from the set, if the zombie was its last member.
        processTree.#members();
      }
    } catch {
      // The orphans stay zombies for now. A later caller, which can throw, will report the unreadable process table.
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

  /**
   * Ends the session after the program's exit. The kernel then sends SIGHUP to the rest of the program's process group.
   */
  endSession(): void {
    this.#leader?.dismiss();
  }

  isBusy(): boolean {
    return unlessHidden(() => this.#members().some((member) => !member.isZombie && member.isRunning())) ?? false;
  }

  processorUse(): ProcessorUse {
    const times = this.#members().map((member) => ({ pid: member.pid, ...member.processorTime() }));
    return {
      running: times.reduce((sum, { running }) => sum + running, 0),
      waiting: new Map(times.map(({ pid, waiting }) => [pid, waiting])),
    };
  }

  /** Returns the pids of the program and of the rest of its process group. */
  job(): number[] {
    return this.living().flatMap(({ pid, group }) => (pid === this.program || group === this.program ? [pid] : []));
  }

  leftovers(): Leftover[] {
    return this.#members().flatMap((info) => (info.isZombie ? [] : [asLeftover(info)]));
  }

  possibleLeftovers(): Leftover[] {
    if (this.#table.adoptsOrphans) return [];
    const unidentified = this.#table.ours().filter((info) => this.#lineage.mayInclude(info) && !this.#isRoot(info));
    return unidentified.map(asLeftover);
  }

  living(): ProcessInfo[] {
    return this.#reachable().filter((info) => !info.isZombie);
  }

  stop(shutdown: Shutdown, programIsShell: boolean): Promise<void> {
    return shutDown(this, shutdown, programIsShell);
  }

  async kill(timeout: number): Promise<Leftover[]> {
    try {
      return await this.#killAll(performance.now() + timeout);
    } catch (error) {
      // Without the process table, only the program's pid is known to be ours. The watchdog kills the rest when this
      // process exits.
      if (!this.programExited) signalProcess(this.program, 'SIGKILL');
      this.endSession();
      throw error;
    }
  }

  release(): void {
    unguard(this.#tag);
    clearInterval(this.#follower);
    // Listing the members also drops the tree from the set, if nothing is left to reap later.
    this.#reachable();
  }

  async #killAll(deadline: number): Promise<Leftover[]> {
    for (let members = this.#reachable(), round = 0; members.length > 0; members = this.#reachable(), round++) {
      const living = members.filter((info) => !info.isZombie);
      // Every process is stopped before any is killed, so that none can react to the death of another.
      for (const signal of ['SIGSTOP', 'SIGKILL'] as const) for (const { pid } of living) signalProcess(pid, signal);
      const collectable = members.filter((info) => info.parent === process.pid);
      for (const { pid } of collectable) reap(pid);
      if (living.length === 0 && collectable.length === 0) break;
      if (round > 2 && performance.now() > deadline) return this.living().map(asLeftover);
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
    return (!this.#idReused && info.session === this.session) || this.#lineage.includes(info) || info.hasTag(this.#tag);
  }

  /** True for our two helper processes: the session leader and its only child, which is the program's parent. */
  #isHelper({ pid, parent }: ProcessInfo): boolean {
    return this.#leader?.hasEnded === false && (pid === this.session || parent === this.session);
  }

  /**
   * Returns the members, or where a sandbox hides them, those that are still in the session. That is enough to wait for
   * their output and to end them, but not for a claim about what the program left behind.
   */
  #reachable(): ProcessInfo[] {
    return unlessHidden(() => this.#members()) ?? this.#members(() => this.#table.inSession?.(this.session) ?? []);
  }

  #membersAmong(processes: readonly ProcessInfo[]): ProcessInfo[] {
    const leaderHasEnded = this.#leader?.hasEnded ?? this.programExited;
    this.#idReused ||= leaderHasEnded && processes.some((info) => info.pid === this.session);
    const withHelpers = withDescendants(processes, (info) => this.#isRoot(info));
    this.#lineage.remember(withHelpers);
    return withHelpers.filter((info) => !this.#isHelper(info));
  }

  #members(list = (): ProcessInfo[] => this.#table.ours()): ProcessInfo[] {
    if (!UnixProcessTree.#active.has(this)) return [];
    let members = this.#membersAmong(list());
    // Where orphans are not adopted, a listing misses a child whose parent starts it and exits while the list is read.
    if (this.programExited && members.length === 0 && !this.#table.adoptsOrphans) members = this.#membersAmong(list());
    const hasEnded = this.programExited && members.length === 0;
    if (hasEnded) {
      UnixProcessTree.#active.delete(this);
      clearInterval(this.#follower);
      this.endSession();
    }
    // The id of an empty session can be reused by an unrelated process, which the watchdog must not kill.
    if (hasEnded || this.#idReused) forgetSession(this.#tag);
    return members;
  }
}
