import type { ProcessInfo } from './process-table.js';

/** The id of launchd. An orphan that calls `exec` gets it as its `parentId`, as if launchd had started it. */
export const LAUNCHD = 1n;

/**
 * Remembers every process that was seen in a tree. On macOS, that identifies a descendant which has left the session and
 * whose tag the system hides.
 */
export class Lineage {
  readonly #ids = new Set<bigint>();
  #firstId: bigint | undefined;

  remember(members: readonly ProcessInfo[]): void {
    for (const { descent } of members) {
      if (!descent) continue;
      this.#ids.add(descent.id);
      if (descent.id < (this.#firstId ?? Infinity)) this.#firstId = descent.id;
    }
  }

  includes({ descent }: ProcessInfo): boolean {
    return descent !== undefined && (this.#ids.has(descent.id) || this.#ids.has(descent.parentId));
  }

  /** True for a process that nothing identifies, and whose parent may have been a member that came and went unseen. */
  mayInclude(info: ProcessInfo): boolean {
    const { descent } = info;
    const firstId = this.#firstId ?? 0n;
    if (!descent || descent.id < firstId || this.includes(info)) return false;
    return (descent.parentId <= LAUNCHD || descent.parentId > firstId) && descent.isUnidentified();
  }
}
