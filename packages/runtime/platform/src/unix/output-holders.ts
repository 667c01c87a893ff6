import { realpathSync, statSync } from 'node:fs';
import { MAX_TERMINAL_HOLD, type Outlet } from '../platform.js';
import type { ProcessInfo } from './process-table.js';

interface Descendants {
  /** The id of the session that the program was started in. */
  readonly session: number;
  living(): readonly ProcessInfo[];
}

/**
 * True if a process can still write to the terminal. The open files of some processes cannot be listed, such as those
 * of ssh-agent. Such a process counts as a writer unless it has left the session, as a daemon does.
 */
function holdsTerminal(info: ProcessInfo, device: string, session: number): boolean {
  if (info.session !== session) return info.holds(device) ?? false;
  // Within the session, /dev/tty is another name for the same terminal.
  return info.holds(device) !== false || info.holds('/dev/tty') !== false;
}

/** Tracks whether a program's descendants still have its terminal and its output files open after it has exited. */
export class Holders {
  readonly #paths = new Map<Outlet, string>();
  #exitedAt: number | undefined;

  addTerminal(device: string): void {
    this.#paths.set('tty', device);
  }

  addFile(outlet: Outlet, file: string): void {
    if (statSync(file).isFile()) this.#paths.set(outlet, realpathSync(file));
  }

  has(outlet: Outlet): boolean {
    return this.#paths.has(outlet);
  }

  /** Call this before reading the output. In the other order, a process could write and exit between the two, unread. */
  update(descendants: Descendants): void {
    this.#exitedAt ??= performance.now();
    if (performance.now() - this.#exitedAt > MAX_TERMINAL_HOLD) this.#paths.delete('tty');
    if (this.#paths.size === 0) return;
    try {
      const living = descendants.living();
      for (const [outlet, path] of this.#paths) {
        const isHolder = (info: ProcessInfo): boolean =>
          outlet === 'tty' ? holdsTerminal(info, path, descendants.session) : (info.holds(path) ?? true);
        if (living.some(isHolder)) continue;
        // A holder may have forked and exited after the processes were listed, and before its files were.
        const newProcesses =
          living.length > 0 ? descendants.living().filter(({ pid }) => !living.some((old) => old.pid === pid)) : [];
        if (newProcesses.length === 0) this.#paths.delete(outlet);
      }
    } catch {
      // While the process table cannot be read, the outputs count as held open.
    }
  }
}
