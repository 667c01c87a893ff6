import type { TextPattern } from '#screen';
import type { History, Interrupt } from '../history.js';
import { Scanner } from './scanner.js';
import { Search } from './search.js';
import type { Sighting } from './sighting.js';

/** Counts the sightings of a pattern, and keeps the first few and the latest. */
export class AllSightings extends Search {
  readonly #first: Sighting[] = [];
  readonly #most: number;
  #latest: Sighting | undefined;
  #count = 0;

  constructor(history: History, pattern: TextPattern, since: number, most = 0) {
    super(history, since, undefined);
    this.#most = most;
    this.scanners = [new Scanner(history, this.replay, pattern)];
  }

  /** Undefined if it was interrupted. It is for telling people, so a run of text counts as it stands. */
  result(
    interrupt?: Interrupt,
  ): { count: number; first: readonly Sighting[]; latest: Sighting | undefined } | undefined {
    if (!this.walk(interrupt)) return undefined;
    this.takePresent();
    return { count: this.#count, first: this.#first, latest: this.#latest };
  }

  protected found(_: Scanner, fresh: readonly Sighting[]): void {
    for (const sighting of fresh) {
      if (sighting.uncovered && !sighting.inherited && this.#latest) continue;
      if (this.#count++ < this.#most) this.#first.push(sighting);
      this.#latest = sighting;
    }
  }
}
