import { relative } from 'node:path';
import type { WatchedRun } from '#playwright';

/** The tests to run first, as lines for `--test-list`, and whether all follow if those pass. */
export interface Plan {
  readonly first: readonly string[];
  readonly thenAll: boolean;
}

export const EVERYTHING: Plan = { first: [], thenAll: true };

export function planFor(changed: readonly string[], last: WatchedRun | undefined): Plan {
  if (!last) return EVERYTHING;
  const specs = changed.filter((file) => last.specs.includes(file));
  return {
    first: [...last.failures, ...specs.map((file) => relative(last.rootDir, file))],
    thenAll: specs.length < changed.length || last.failures.length > 0,
  };
}

/**
 * Tells the user's changes from the files that tests write. One that changes during a run earns one more run, and if it
 * changes during that too, it is the tests'.
 */
export class Changes {
  readonly #pending = new Set<string>();
  readonly #written = new Set<string>();
  #wasFollowUp = false;

  add(file: string, isRunning: boolean): void {
    if (!isRunning || !this.#written.has(file)) this.#pending.add(file);
  }

  /** Those that came while no test ran. */
  take(): string[] {
    this.#wasFollowUp = false;
    return this.#drain();
  }

  afterRun(specs: readonly string[]): { changed: string[]; ignored: string[] } {
    const all = this.#drain();
    const ignored = this.#wasFollowUp ? all.filter((file) => !specs.includes(file)) : [];
    const changed = all.filter((file) => !ignored.includes(file));
    for (const file of ignored) this.#written.add(file);
    this.#wasFollowUp = changed.length > 0;
    return { changed, ignored };
  }

  #drain(): string[] {
    const files = [...this.#pending];
    this.#pending.clear();
    return files;
  }
}
