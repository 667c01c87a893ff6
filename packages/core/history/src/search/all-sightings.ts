import type { TextPattern } from '#screen';
import type { History, ShouldStop } from '../history.js';
import { Scanner } from './scanner.js';
import { Search } from './search.js';
import type { Sighting } from './sighting.js';

/** Counts how often a pattern appeared on the screen, and keeps the first `most` sightings and the latest one. */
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

  /**
   * Returns undefined if the search was interrupted. The result is for display and never for a verdict, so an
   * unfinished run of text counts as it stands.
   */
  result(
    interrupt?: ShouldStop,
  ): { count: number; first: readonly Sighting[]; latest: Sighting | undefined } | undefined {
    if (!this.walk(interrupt)) return undefined;
    this.finishAsFrame();
    return { count: this.#count, first: this.#first, latest: this.#latest };
  }

  protected found(_: Scanner, fresh: readonly Sighting[]): void {
    for (const sighting of fresh) {
      // Text that a resize or a switch of screens brings back has been counted already.
      if (sighting.uncovered && !sighting.inherited && this.#latest) continue;
      if (this.#count++ < this.#most) this.#first.push(sighting);
      this.#latest = sighting;
    }
  }
}
