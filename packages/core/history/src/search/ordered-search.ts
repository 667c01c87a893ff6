import { isPositional, type Query, type TextPattern } from '#screen';
import type { History, ShouldStop } from '../history.js';
import { positionOf } from '../record/position.js';
import type { RowPart } from './finder.js';
import { shortcutsFrom } from './line-index.js';
import { Scanner } from './scanner.js';
import { Search } from './search.js';
import { follows, type Sighting } from './sighting.js';

/** How far a program has got in showing a list of texts in order. */
export interface Chain {
  /** The earliest sighting of each pattern, in order. The list stops before the first pattern that has not appeared. */
  readonly sightings: readonly Sighting[];
  /** True if one of the sightings is in an unfinished run of text, and more of that run could undo it. */
  readonly provisional: boolean;
}

/** Finds whether some patterns appeared on the screen one after another. `toHaveShown` is built on it. */
export class OrderedSearch extends Search {
  readonly #chain: Sighting[] = [];
  /** One scanner for each pattern. All of them run from the start, so that each can tell new text from old. */
  readonly #all: readonly Scanner[];
  /** True if scanners keep running after their pattern is found, to learn how each sighting ended. */
  #toTheEnd = false;

  constructor(history: History, patterns: readonly TextPattern[], since: number, query?: Query) {
    super(history, since, query);
    this.#all = patterns.map((pattern) => new Scanner(history, this.replay, pattern, { query }));
    this.scanners = [...this.#all];
    this.shortcuts = shortcutsFrom(history, this.replay.position);
  }

  /** False until the locator has matched something. It is always true without a locator. */
  get hasLooked(): boolean {
    return this.#all.some(({ hasLooked }) => hasLooked);
  }

  chain(): Chain {
    this.walk();
    const sightings = [...this.#chain];
    let provisional = false;
    for (const scanner of this.isOpen ? this.#all.slice(sightings.length) : []) {
      const next = nextAfter(sightings.at(-1), scanner.peek());
      if (!next) break;
      sightings.push(next);
      provisional ||= this.#couldBeUndone(scanner.pattern, next);
    }
    return { sightings, provisional };
  }

  /**
   * Call this in place of `chain` to explain a failure: it also records how each sighting ended. Returns undefined if
   * it was interrupted.
   */
  sightingsWithEnds(interrupt: ShouldStop): readonly Sighting[] | undefined {
    this.#toTheEnd = true;
    if (!this.walk(interrupt)) return undefined;
    this.finishAsFrame();
    return this.#chain;
  }

  protected found(scanner: Scanner, fresh: readonly Sighting[]): void {
    const next = scanner === this.#all[this.#chain.length] && nextAfter(this.#chain.at(-1), fresh);
    if (!next) return;
    this.#chain.push(next);
    if (this.#toTheEnd) return;
    scanner.stop();
    this.scanners = this.#all.slice(this.#chain.length);
  }

  #couldBeUndone({ contextFree }: TextPattern, { parts }: Sighting): boolean {
    const { x, y } = this.replay.at;
    const last = parts.at(-1) as RowPart;
    // The rest of the run can overwrite any cell from the cursor on. With auto-wrap off, the cursor stays on the last
    // column.
    const aheadOfCursor = positionOf(last.y, last.end) > positionOf(y, Math.min(x, this.replay.grid.cols - 1));
    return !contextFree || aheadOfCursor || (this.query !== undefined && !isPositional(this.query));
  }
}

/** Returns the earliest of some new sightings that can come after `previous` in an ordered list. */
function nextAfter(previous: Sighting | undefined, fresh: readonly Sighting[]): Sighting | undefined {
  const fitting = fresh.filter((sighting) => !sighting.inherited && (!previous || follows(sighting, previous)));
  return fitting.reduce<Sighting | undefined>(
    (first, other) => (first && first.order[0] <= other.order[0] ? first : other),
    undefined,
  );
}
