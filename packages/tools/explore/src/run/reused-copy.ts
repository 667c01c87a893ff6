import { existsSync, lstatSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { copyFolder, removeFolder } from '#sandbox';
import { mix } from '../row-facts.js';

/** Returns a hash of a folder's tree. Any change to a file moves its `ctime`, which no program can set back. */
function fingerprintOf(folder: string): number {
  return readdirSync(folder).reduce((hash, name) => {
    const stats = lstatSync(join(folder, name));
    const own = mix(mix(mix(hash, name), stats.size), String(stats.ctimeMs));
    return stats.isDirectory() ? mix(own, fingerprintOf(join(folder, name))) : own;
  }, 0);
}

/** Gives each run a copy of a folder. A copy that a run has not changed is passed on, since copying again is slow. */
export class ReusedCopy {
  readonly #source: string;
  /** Where the copy waits between two runs. */
  readonly #shelf: string;
  #fingerprint: number | undefined;

  constructor(source: string, shelf: string) {
    this.#source = source;
    this.#shelf = shelf;
  }

  lendTo(folder: string): void {
    if (existsSync(this.#shelf)) {
      removeFolder(folder);
      renameSync(this.#shelf, folder);
      return;
    }
    copyFolder(this.#source, folder);
    this.#fingerprint = fingerprintOf(folder);
  }

  /** Call this once the run's processes have ended. */
  takeBackFrom(folder: string): void {
    try {
      if (lstatSync(folder).isDirectory() && fingerprintOf(folder) === this.#fingerprint)
        renameSync(folder, this.#shelf);
    } catch {
      // The program has removed the folder or made it unreadable, so the next run gets a new copy.
    }
  }
}
