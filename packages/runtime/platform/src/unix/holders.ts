import { realpathSync, statSync } from 'node:fs';
import { MAX_TERMINAL_HOLD, type Outlet } from '../platform.js';
import type { ProcessInfo } from './process-table.js';

/** Follows which of its terminal and files a program's descendants still have open after its exit. */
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

  /** Read the output after this and not before, or a holder's last words could fall between the two. */
  update(descendants: () => readonly ProcessInfo[]): void {
    this.#exitedAt ??= performance.now();
    if (performance.now() - this.#exitedAt > MAX_TERMINAL_HOLD) this.#paths.delete('tty');
    if (this.#paths.size === 0) return;
    try {
      const living = descendants();
      for (const [outlet, path] of this.#paths) {
        if (living.some((info) => info.holds(path) ?? outlet !== 'tty')) continue;
        // A holder may have forked and ended between the listing and the look at its files.
        const born = living.length > 0 ? descendants().filter(({ pid }) => !living.some((old) => old.pid === pid)) : [];
        if (born.length === 0) this.#paths.delete(outlet);
      }
    } catch {
      // While the process table cannot be read, they count as held.
    }
  }
}
