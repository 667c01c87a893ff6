import { decodeWaitStatus } from './exits.js';
import type { ProcessInfo } from './process-table.js';

/** By convention, the codes of a process that ended because of SIGINT, SIGQUIT or SIGTERM. */
const OTHER_SIGNALS_CODES = [130, 131, 143];

/**
 * When a leader exits, the kernel hangs up on its group, which a user's shell would not. This tells which processes
 * ended only because of that. One that handles SIGHUP can end with any status, so it is known by what was seen of it.
 */
export class HangUpWitness {
  readonly #leader: number;
  readonly #mayHaveHandled = new Set<number>();
  readonly #endedEarlier = new Set<number>();

  constructor(leader: number) {
    this.#leader = leader;
  }

  /** Gives whether it may come to handle the hang-up. `afterExit` must have been known before `info` was read. */
  see(info: ProcessInfo, afterExit: boolean): boolean {
    const reaction = info.reaction('SIGHUP');
    if (info.group !== this.#leader || reaction === undefined) return false;
    // A runtime may drop its handlers on the way out, so one sighting is enough. Or it waits for a blocked signal.
    const handles = reaction === 'catches' || (afterExit && reaction === 'default' && !info.exiting);
    if (handles) this.#mayHaveHandled.add(info.pid);
    else if (reaction === 'ignores' && !info.exiting && !afterExit) this.#mayHaveHandled.delete(info.pid);
    return handles;
  }

  /** The leader must have been found running after this process was found ended. */
  endedEarlier(pid: number): void {
    this.#endedEarlier.add(pid);
  }

  knowsEnded(pid: number): boolean {
    return this.#endedEarlier.has(pid);
  }

  /** For a process that has ended. */
  wasHungUp({ pid, zombieStatus = 0 }: ProcessInfo): boolean {
    if (this.#endedEarlier.has(pid)) return false;
    const { signal, exitCode } = decodeWaitStatus(zombieStatus);
    if (signal === 'SIGHUP' || exitCode === 129) return true;
    return exitCode !== null && !OTHER_SIGNALS_CODES.includes(exitCode) && this.#mayHaveHandled.has(pid);
  }
}
