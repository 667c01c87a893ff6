import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers';
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import type { Family, Leftover, Shutdown } from '../platform.js';
import { listenForExits, reap } from './exits.js';
import { HangUpWitness } from './hang-up-witness.js';
import { actsAsMac } from './helper.js';
import { procTable } from './proc-table.js';
import { type ProcessInfo, type ProcessTable, signalProcess, TAG_VARIABLE, withDescendants } from './process-table.js';
import { psTable } from './ps-table.js';
import { shutDown } from './shutdown.js';
import { type SpawnRequest, spawnLeader } from './spawn.js';
import { forgetSession, guard, unguard } from './watchdog.js';

export const systemTable: ProcessTable = actsAsMac ? psTable : procTable;

/** Running families are looked at this often, or less if that would take more than the given share of the time. */
const [SURVEY_INTERVAL, SURVEY_SHARE] = [25, 0.02];

/** Finds a child's descendants by session, by tag and by parentage, since each can be escaped alone. */
export class UnixFamily implements Family {
  /** Those that may still have members. Once empty, a family stays so. */
  static readonly #extant = new Set<UnixFamily>();
  static #survey: NodeJS.Timeout | undefined;

  readonly leader: number;
  leaderExited = false;
  readonly #tag = String(randomInt(2 ** 40, 2 ** 47));
  readonly #table: ProcessTable;
  readonly #witness: HangUpWitness;
  readonly #isSurveyed: boolean;
  /** A zombie has only its short name left. */
  readonly #lastSeen = new Map<number, { name: string; command: string }>();
  /** Members that a hang-up ended, and that have been collected. */
  readonly #hungUp: Leftover[] = [];
  /** A process with the id of a leader that has ended is a stranger, and so is its session. */
  #idReused = false;
  #restUntil = 0;

  constructor(request: SpawnRequest, table = systemTable) {
    this.#table = table;
    listenForExits(UnixFamily.#collectOrphans);
    guard(this.#tag);
    try {
      const env = { ...request.env, [TAG_VARIABLE]: this.#tag };
      this.leader = table.marking(this.#tag, () => spawnLeader({ ...request, env }));
    } catch (error) {
      unguard(this.#tag);
      throw error;
    }
    // Where the tag is only in the environment, a process can hide it.
    if (!table.adopts) guard(this.#tag, this.leader);
    this.#witness = new HangUpWitness(this.leader);
    this.#isSurveyed = table.adopts && request.terminal !== undefined;
    UnixFamily.#extant.add(this);
    if (this.#isSurveyed) UnixFamily.#surveyAfter(SURVEY_INTERVAL);
  }

  static #surveyAfter(pause: number): void {
    UnixFamily.#survey ??= setTimeout(UnixFamily.#surveyAll, pause).unref();
  }

  /** Nothing announces that a child has taken to handling SIGHUP, or has ended without being waited for. */
  static #surveyAll(): void {
    UnixFamily.#survey = undefined;
    const start = performance.now();
    const running = [...UnixFamily.#extant].filter((family) => family.#isSurveyed && !family.leaderExited);
    if (running.length === 0) return;
    UnixFamily.#observeAll(running);
    UnixFamily.#surveyAfter(Math.max(SURVEY_INTERVAL, (performance.now() - start) / SURVEY_SHARE));
  }

  static #observeAll(families: readonly UnixFamily[]): void {
    try {
      const processes = systemTable.ours();
      for (const family of families) family.#observe(processes.filter(({ session }) => session === family.leader));
    } catch {
      // The look at the exit reports a table that is still unreadable.
    }
  }

  /** Does init's job for the orphans that we adopted. To `kill -0`, a daemon that nobody collects has never stopped. */
  static #collectOrphans(): void {
    try {
      for (const zombie of UnixFamily.#extant.size > 0 ? systemTable.zombies() : []) {
        const family = [...UnixFamily.#extant].find((candidate) => candidate.#isRoot(zombie));
        if (family && zombie.pid !== family.leader) family.#collect(zombie);
      }
    } catch {
      // Nothing is lost: they stay zombies, for a caller that can report an unreadable table.
    }
  }

  survey(): void {
    const start = performance.now();
    if (!this.#isSurveyed || start < this.#restUntil) return;
    UnixFamily.#observeAll([this]);
    this.#restUntil = start + (performance.now() - start) / SURVEY_SHARE;
  }

  isBusy(): boolean {
    // Elsewhere the table comes from `ps`, which is too slow to ask at every key.
    return this.#table.adopts && this.living().some((member) => member.isRunning());
  }

  /** The other members of the leader's process group. */
  restOfJob(): number[] {
    return this.#members().flatMap(({ pid, group }) => (group === this.leader && pid !== this.leader ? [pid] : []));
  }

  leftovers(): Leftover[] {
    return [...this.#hungUp, ...this.#members().flatMap((info) => this.#asLeftover(info))];
  }

  living(): ProcessInfo[] {
    return this.#members().filter((info) => info.zombieStatus === undefined);
  }

  stop(shutdown: Shutdown, leaderIsShell: boolean): Promise<void> {
    return shutDown(this, shutdown, leaderIsShell);
  }

  async kill(timeout: number): Promise<Leftover[]> {
    try {
      return await this.#killAll(timeout);
    } catch (error) {
      // Only the leader's id is sure to be ours still. The watchdog keeps the rest, for when this process ends.
      if (!this.leaderExited) signalProcess(this.leader, 'SIGKILL');
      throw error;
    }
  }

  release(): void {
    unguard(this.#tag);
    // Forgets it if nothing is left to collect later.
    this.#members();
  }

  async #killAll(timeout: number): Promise<Leftover[]> {
    const deadline = performance.now() + timeout;
    for (let members = this.#members(), round = 0; members.length > 0; members = this.#members(), round++) {
      const living = members.filter((info) => info.zombieStatus === undefined);
      // Stopped first, so that none sees another die and acts on it.
      for (const signal of ['SIGSTOP', 'SIGKILL'] as const) for (const { pid } of living) signalProcess(pid, signal);
      const collectable = members.filter((info) => info.parent === process.pid);
      for (const { pid } of collectable) reap(pid);
      if (living.length === 0 && collectable.length === 0) break;
      if (round > 2 && performance.now() > deadline) return this.leftovers().filter(({ hungUp }) => !hungUp);
      // A killed process is usually gone well within the millisecond that a timer takes.
      if (living.length > 0) await (round < 2 ? nextTurn() : delay(1));
    }
    this.release();
    return [];
  }

  #observe(members: readonly ProcessInfo[]): void {
    const others = members.filter(({ pid }) => pid !== this.leader && !this.#witness.knowsEnded(pid));
    for (const info of others) {
      if (this.#witness.see(info, false) && !info.exiting) this.#noteCommand(info);
    }
    const ended = others.filter((info) => info.zombieStatus !== undefined);
    if (ended.length > 0 && this.#leaderIsRunning()) for (const { pid } of ended) this.#witness.endedEarlier(pid);
  }

  #leaderIsRunning(): boolean {
    return this.#members().some(({ pid, exiting }) => pid === this.leader && !exiting);
  }

  #collect(orphan: ProcessInfo): void {
    // Until the leader exits, a hang-up is the program's own way to stop it. It may exit as soon as this one is gone.
    if (!this.#leaderIsRunning()) this.#hungUp.push(...this.#asLeftover(orphan));
    reap(orphan.pid);
    // Forgets a family that has ended with it.
    this.#members();
  }

  #noteCommand(info: ProcessInfo): void {
    const command = info.command();
    if (command) this.#lastSeen.set(info.pid, { name: info.name, command });
  }

  #asLeftover(info: ProcessInfo): Leftover[] {
    this.#noteCommand(info);
    const seen = this.#lastSeen.get(info.pid);
    // Under another name it was another program: a child starts as a copy of its parent.
    const command = seen?.name === info.name ? seen.command : info.name;
    if (this.#isSurveyed) this.#witness.see(info, this.leaderExited);
    const ended = info.zombieStatus !== undefined;
    const hungUp = ended && this.#witness.wasHungUp(info);
    return ended && !hungUp ? [] : [{ pid: info.pid, command, hungUp }];
  }

  #isRoot(info: ProcessInfo): boolean {
    return (!this.#idReused && info.session === this.leader) || info.hasTag(this.#tag);
  }

  #members(): ProcessInfo[] {
    if (!UnixFamily.#extant.has(this)) return [];
    const processes = this.#table.ours();
    this.#idReused ||= this.leaderExited && processes.some((info) => info.pid === this.leader);
    const members = withDescendants(processes, (info) => this.#isRoot(info));
    const hasEnded = this.leaderExited && members.length === 0;
    if (hasEnded) UnixFamily.#extant.delete(this);
    // The id of an empty session is free for a stranger to take.
    if (hasEnded || this.#idReused) forgetSession(this.#tag);
    return members;
  }
}
