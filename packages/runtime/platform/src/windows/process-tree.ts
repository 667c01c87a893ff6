import { setTimeout as delay } from 'node:timers/promises';
import type { Leftover, ProcessorUse, ProcessTree, Shutdown } from '../platform.js';
import { hasEnded, kernel, systemError, type WindowsHandle } from './kernel.js';

const ACCOUNTING = 1;
const PROCESS_IDS = 3;
const EXTENDED_LIMITS = 9;
const KILL_ON_CLOSE = 0x2000;
const QUERY_LIMITED = 0x1000;
const SYNCHRONIZE = 0x100000;
const MAX_MEMBERS = 8192;
const POLL_INTERVAL = 5;
/**
 * Matches the host process that Windows starts for a console, and ends with the console's last program. It is not a
 * leftover.
 */
const CONSOLE_HOST = /\\(?:conhost|OpenConsole)\.exe$/i;

/** Returns the path of a process's executable, or undefined if the process has exited. */
function fileOf(pid: number): string | undefined {
  const process = kernel.openProcess(QUERY_LIMITED | SYNCHRONIZE, 0, pid);
  const INVALID_PARAMETER = 87;
  if (!process) return kernel.lastError() === INVALID_PARAMETER ? undefined : 'a process that may not be inspected';
  const name = Buffer.alloc(2048);
  const length = Uint32Array.of(1024);
  const file = kernel.imageName(process, 0, name, length)
    ? name.toString('utf16le', 0, 2 * (length[0] ?? 0))
    : 'unnamed';
  const ended = hasEnded(process);
  kernel.close(process);
  return ended ? undefined : file;
}

/**
 * A process tree held in a Job Object. No descendant can leave the job, and Windows kills them all if this process
 * dies.
 */
export class WindowsProcessTree implements ProcessTree {
  /** The handle of the job, or undefined after `release`. */
  job: WindowsHandle | undefined;
  readonly #askToEnd: (signal: NodeJS.Signals) => void;

  constructor(askToEnd: (signal: NodeJS.Signals) => void) {
    this.#askToEnd = askToEnd;
    this.job = kernel.createJob(null, null);
    if (!this.job || !this.#limit(this.job, KILL_ON_CLOSE)) throw systemError('Making a job');
  }

  isBusy(): boolean {
    return false;
  }

  processorUse(): ProcessorUse {
    const totals = Buffer.alloc(48);
    if (this.job && !kernel.queryJob(this.job, ACCOUNTING, totals, totals.length, null))
      throw systemError('Reading the processor time of a job');
    // The first two fields are the time in the program and in the kernel, in units of 100 ns.
    return { running: Number(totals.readBigInt64LE(0) + totals.readBigInt64LE(8)) / 1e4, waiting: new Map() };
  }

  leftovers(): Leftover[] {
    if (!this.job) return [];
    const list = Buffer.allocUnsafe(8 + 8 * MAX_MEMBERS);
    if (!kernel.queryJob(this.job, PROCESS_IDS, list, list.length, null))
      throw systemError('Listing the processes of a job');
    return Array.from({ length: list.readUInt32LE(4) }, (_, index) => list.readUInt32LE(8 + 8 * index)).flatMap(
      (pid) => {
        const command = fileOf(pid);
        return command === undefined || CONSOLE_HOST.test(command) ? [] : [{ pid, command }];
      },
    );
  }

  possibleLeftovers(): Leftover[] {
    return [];
  }

  async stop({ signal, grace }: Shutdown): Promise<void> {
    this.#askToEnd(signal);
    await this.#untilEmpty(grace);
  }

  async kill(timeout: number): Promise<Leftover[]> {
    if (this.job && !kernel.terminateJob(this.job, 1)) throw systemError('Ending a job');
    const survivors = await this.#untilEmpty(timeout);
    if (survivors.length === 0) this.release();
    return survivors;
  }

  release(): void {
    if (!this.job) return;
    this.#limit(this.job, 0);
    kernel.close(this.job);
    this.job = undefined;
  }

  #limit(job: WindowsHandle, flags: number): number {
    const limits = Buffer.alloc(144);
    limits.writeUInt32LE(flags, 16);
    return kernel.setJob(job, EXTENDED_LIMITS, limits, limits.length);
  }

  async #untilEmpty(timeout: number): Promise<Leftover[]> {
    const deadline = performance.now() + timeout;
    for (let members = this.leftovers(); ; members = this.leftovers()) {
      if (members.length === 0 || performance.now() > deadline) return members;
      await delay(POLL_INTERVAL);
    }
  }
}
