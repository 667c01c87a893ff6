import { relative } from 'node:path';
import type { WatchedRun } from '#playwright';

/** What watch mode runs next. */
export interface Plan {
  /** The tests to run first, as lines for Playwright's `--test-list`. */
  readonly first: readonly string[];
  /** True if all tests are run after the first ones have passed. */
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
 * Collects changed files, and tells the user's edits from the files that tests write. A file that changes during a run
 * triggers one more run. If it changes during that run too, it counts as the tests' output.
 */
export class ChangedFiles {
  readonly #pending = new Set<string>();
  readonly #written = new Set<string>();
  #wasFollowUp = false;

  add(file: string, isRunning: boolean): void {
    if (!isRunning || !this.#written.has(file)) this.#pending.add(file);
  }

  /** Returns the files that changed while no test was running, and forgets them. */
  take(): string[] {
    this.#wasFollowUp = false;
    return this.#drain();
  }

  /**
   * Sorts the files that changed during a run into those that trigger another run, and those taken for the tests'
   * output.
   */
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
