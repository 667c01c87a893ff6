import { randomInt } from 'node:crypto';
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import type { Family, Leftover } from '../platform.js';
import { decodeWaitStatus, reap } from './exits.js';
import { procTable } from './proc-table.js';
import { type ProcessInfo, type ProcessTable, signalProcess, TAG_VARIABLE, withDescendants } from './process-table.js';
import { psTable } from './ps-table.js';
import { type SpawnRequest, spawnLeader } from './spawn.js';
import { guard, unguard } from './watchdog.js';

export const systemTable: ProcessTable = process.platform === 'linux' ? procTable : psTable;

/** Finds a child's descendants by session, by tag and by parentage, since each can be escaped alone. */
export class UnixFamily implements Family {
  readonly leader: number;
  leaderExited = false;
  readonly #tag = String(randomInt(2 ** 40, 2 ** 47));
  readonly #table: ProcessTable;
  /** A zombie has only its short name left. */
  readonly #commands = new Map<number, string>();
  /** Once empty, a family stays so. */
  #extinct = false;

  constructor(request: SpawnRequest, table = systemTable) {
    this.#table = table;
    guard(this.#tag);
    try {
      const env = { ...request.env, [TAG_VARIABLE]: this.#tag };
      this.leader = table.marking(this.#tag, () => spawnLeader({ ...request, env }));
    } catch (error) {
      this.release();
      throw error;
    }
  }

  leftovers(): Leftover[] {
    return this.#members().flatMap((info) => {
      const command = this.#commands.get(info.pid) ?? info.command();
      this.#commands.set(info.pid, command);
      const ended = info.zombieStatus === undefined ? undefined : decodeWaitStatus(info.zombieStatus);
      const hungUp = ended?.signal === 'SIGHUP' || ended?.exitCode === 129;
      return ended && !hungUp ? [] : [{ pid: info.pid, command, hungUp }];
    });
  }

  async kill(timeout: number): Promise<Leftover[]> {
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

  release(): void {
    unguard(this.#tag);
  }

  #members(): ProcessInfo[] {
    if (this.#extinct) return [];
    const processes = this.#table.ours();
    // A process with the id of a leader that has ended is a stranger, and so is its session.
    const idReused = this.leaderExited && processes.some((info) => info.pid === this.leader);
    const members = withDescendants(
      processes,
      (info) => (!idReused && info.session === this.leader) || info.hasTag(this.#tag),
    );
    this.#extinct = this.leaderExited && members.length === 0;
    return members;
  }
}
