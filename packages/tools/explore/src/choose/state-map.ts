// The states of a program that have been seen, and the moves that lead from one to another.
import { mix } from '../row-facts.js';
import { hintsOn, mouseActionsOn } from './hints.js';
import { KEY_MOVES, LINE_MOVES, type Move, MoveTable } from './moves.js';
import type { Sight, View, Views } from './views.js';

/** How often a move has been tried, and what came of that. */
export class Tally {
  tries = 0;
  /** The tries on screens that mentioned the move. */
  hintedTries = 0;
  changes = 0;
  discoveries = 0;
  endings = 0;
}

export function tallyOf(tallies: Map<Move, Tally>, move: Move): Tally {
  if (!tallies.has(move)) tallies.set(move, new Tally());
  return tallies.get(move) as Tally;
}

/** The states that have the same words, such as one menu with each of its entries chosen. */
interface Family {
  size: number;
  readonly tallies: Map<Move, Tally>;
  readonly hints: ReadonlySet<Move>;
  readonly moves: readonly Move[];
}

export interface State {
  readonly sight: Sight;
  /** The places of the words on which its key depends. */
  readonly places: readonly number[];
  readonly family: Family;
  /** How much less this state is worth trying than one with new words. It is 1 or more. */
  penalty: number;
  /** True if it was the first to show some word. Numbers do not count here. */
  readonly hasNewWords: boolean;
  readonly tried: Set<Move>;
  /** The moves that have led to other states. */
  readonly exits: Map<Move, State>;
  /** The shortest known way here from the start. */
  origin: { readonly state: State; readonly move: Move } | undefined;
  depth: number;
  /** How often a way here has led elsewhere. */
  misses: number;
}

/** At these sizes the map is begun again, so that memory stays flat. */
const MAX_STATES = 1000;
const MAX_MOVES = 5000;
const MAX_SEARCHED = 200;

export class StateMap {
  readonly #views: Views;
  readonly #states = new Map<number, State>();
  readonly #families = new Map<number, Family>();
  readonly #words = new Set<string>();
  readonly #moves = new MoveTable();
  #firstSize: number | undefined;

  constructor(views: Views) {
    this.#views = views;
  }

  get isFull(): boolean {
    return this.#states.size > MAX_STATES || this.#moves.size > MAX_MOVES;
  }

  get states(): Iterable<State> {
    return this.#states.values();
  }

  /** Returns the state that a sight shows, and whether it is new. */
  stateOf(sight: Sight): { state: State; isNew: boolean } {
    const view = this.#views.viewOf(sight);
    this.#views.note(view);
    for (const place of view.newNoise) this.#joinStatesThatDifferAt(place);
    const known = this.#states.get(view.key);
    if (known) return { state: known, isNew: false };
    const family = this.#familyOf(sight, view);
    const fresh = this.#newWordsOf(sight, view);
    const ranks = fresh.map(([, rank]) => rank);
    const penalty = fresh.length > 0 ? 1 + (Math.min(...ranks) - 1) / 8 : 3 + 2 * Math.log2(family.size);
    const hasNewWords = fresh.some(([word]) => /\p{L}{3}/u.test(word));
    const state: State = {
      sight,
      places: view.words.map(([, , place]) => place),
      family,
      penalty,
      hasNewWords,
      tried: new Set(),
      exits: new Map(),
      origin: undefined,
      depth: Infinity,
      misses: 0,
    };
    this.#states.set(view.key, state);
    return { state, isNew: true };
  }

  #joinStatesThatDifferAt(place: number): void {
    const affected = [...this.#states].filter(([, { places }]) => places.includes(place));
    for (const [oldKey] of affected) this.#states.delete(oldKey);
    for (const [, state] of affected) {
      const { key } = this.#views.viewOf(state.sight);
      const kept = this.#states.get(key) ?? state;
      this.#states.set(key, kept);
      if (kept === state) continue;
      kept.penalty = Math.min(kept.penalty, state.penalty);
      kept.misses = 0;
      if (state.depth < kept.depth) [kept.origin, kept.depth] = [state.origin, state.depth];
      for (const move of state.tried) kept.tried.add(move);
      state.family.size--;
    }
  }

  /** Returns the words that have never been seen before. A resize makes none: it only cuts old ones. */
  #newWordsOf({ screen }: Sight, { words }: View): View['words'] {
    const size = mix(screen.cols, screen.rows);
    this.#firstSize ??= size;
    const fresh = size === this.#firstSize ? words.filter(([word]) => !this.#words.has(word)) : [];
    for (const [word] of fresh) this.#words.add(word);
    return fresh;
  }

  #familyOf({ screen }: Sight, { words }: View): Family {
    const { raw, mouseTracking } = screen.modes;
    const key = mix(
      mix(Number(raw), mouseTracking),
      words
        .flatMap(([word]) => (/\p{L}/u.test(word) ? word : []))
        .sort()
        .join(),
    );
    let family = this.#families.get(key);
    if (!family) {
      const hints = new Set(hintsOn(screen).map((action) => this.#moves.moveFor(action)));
      const mouse = mouseActionsOn(screen).map((action) => this.#moves.moveFor(action));
      const moves = [...new Set([...hints, ...mouse, ...(raw ? KEY_MOVES : LINE_MOVES)])];
      family = { size: 0, tallies: new Map(), hints, moves };
      this.#families.set(key, family);
    }
    family.size++;
    return family;
  }
}

/** Returns the moves that lead from a fresh start to a state. */
export function pathFromStart(state: State): Move[] {
  const moves: Move[] = [];
  for (let { origin } = state; origin; origin = origin.state.origin) moves.push(origin.move);
  return moves.reverse();
}

/** Returns the fewest moves that are known to lead from one state to another, if they are near each other. */
export function pathBetween(from: State, to: State): Move[] | undefined {
  const paths = new Map<State, Move[]>([[from, []]]);
  for (const [state, path] of paths) {
    if (state === to) return path;
    if (paths.size > MAX_SEARCHED) continue;
    for (const [move, next] of state.exits) if (!paths.has(next)) paths.set(next, [...path, move]);
  }
  return undefined;
}
