import { isPositional, type Query, type TextPattern } from '#screen';
import type { History, Interrupt } from '../history.js';
import { positionOf } from '../record/position.js';
import type { Part } from './finder.js';
import { shortcutsFrom } from './line-index.js';
import { Scanner } from './scanner.js';
import { Search } from './search.js';
import { follows, type Sighting } from './sighting.js';

/** How far a program has got through a list of texts. */
export interface Chain {
  /** The earliest sightings that show the patterns in order, as far as that goes. */
  readonly sightings: readonly Sighting[];
  /** One of them is in an unfinished run of text, and more of that run would undo it. */
  readonly provisional: boolean;
}

export class OrderedSearch extends Search {
  readonly #chain: Sighting[] = [];
  /** One for each pattern. They follow their sightings from the start, to know what is new. */
  readonly #all: readonly Scanner[];
  #toTheEnd = false;

  constructor(history: History, patterns: readonly TextPattern[], since: number, query?: Query) {
    super(history, since, query);
    this.#all = patterns.map((pattern) => new Scanner(history, this.replay, pattern, { query }));
    this.scanners = [...this.#all];
    this.shortcuts = shortcutsFrom(history, this.replay.position);
  }

  /** False while the locator has never matched anything. */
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

  /** In the place of `chain`, for a message: it also follows the sightings to their ends. Undefined if interrupted. */
  story(interrupt: Interrupt): readonly Sighting[] | undefined {
    this.#toTheEnd = true;
    if (!this.walk(interrupt)) return undefined;
    this.takePresent();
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
    const last = parts.at(-1) as Part;
    // With auto-wrap off, the pen stays on the last column.
    const aheadOfPen = positionOf(last.y, last.end) > positionOf(y, Math.min(x, this.replay.grid.cols - 1));
    return !contextFree || aheadOfPen || (this.query !== undefined && !isPositional(this.query));
  }
}

function nextAfter(previous: Sighting | undefined, fresh: readonly Sighting[]): Sighting | undefined {
  const fitting = fresh.filter((sighting) => !sighting.inherited && (!previous || follows(sighting, previous)));
  return fitting.reduce<Sighting | undefined>(
    (first, other) => (first && first.order[0] <= other.order[0] ? first : other),
    undefined,
  );
}
