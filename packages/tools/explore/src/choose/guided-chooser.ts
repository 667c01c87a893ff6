// Chooses the next action. It tries each move in each state, the promising ones first, and takes random walks in between.
import type { ExploreAction } from '#harness';
import { randomWords } from '#values';
import { isKey, KEY_MOVES, type Move } from './moves.js';
import { pathBetween, pathFromStart, type State, StateMap, Tally, tallyOf } from './state-map.js';
import { type Sight, Views } from './views.js';

/** Decides what exploration does next. It is told the result of each action that it chose. */
export interface Chooser {
  /** The number of different screens that it has seen. */
  readonly screenCount: number;
  /** True if the latest action was the first try of a character that the screen names, as in "x remove". */
  readonly hasFollowedHint?: boolean;
  /** Called with the first sight of each run. */
  begin(sight: Sight): void;
  next(): ExploreAction | 'restart';
  /** Called with what the action led to, or with nothing if it ended the run. Returns true for a screen with new words. */
  learn(sight: Sight | undefined): boolean;
  /** Returns the shortest known way from a fresh start to the latest action, with that action. */
  shortcut(): ExploreAction[];
}

/** A restart takes about as long as this many actions. Chosen restarts are paid for with actions, to keep up the pace. */
const RESTART_COST = 80;
const MAX_SAVINGS = 5 * RESTART_COST;
/** Of each round of this many actions, the last part is a random walk. It finds what no screen tells apart. */
const ROUND = 240;
const WALK = 60;
/** A program may wait half a second after Escape, to see whether more follows. So one that has had no effect is rare. */
const ESCAPE_INTERVAL = 1500;
const MAX_MISSES = 2;
const MAX_EMPTY_SWEEPS = 500;
const ENTER = KEY_MOVES.find(({ action }) => isKey(action, 'Enter')) as Move;
const UNTRIED = new Tally();

/** The state with the lowest cost is tried next. So all get their turn, and those with new words get most. */
const costOf = ({ penalty, tried, misses }: State): number => penalty * (tried.size + 6) * (1 + misses);
const isCharacter = (action: ExploreAction): boolean => action.kind === 'press' && action.key.length === 1;
const endsProgram = ({ endings, changes }: Tally): boolean => 2 * endings > changes;

export class GuidedChooser implements Chooser {
  hasFollowedHint = false;
  readonly #randomWord: () => number;
  readonly #views = new Views();
  #map = new StateMap(this.#views);
  /** The number of sweeps that have found nothing left to try, since the map was begun. */
  #emptySweeps = 0;
  #tallies = new Map<Move, Tally>();
  #state!: State;
  #last: { readonly state: State; readonly move: Move } | undefined;
  /** The moves to make before choosing again, and the state to which they should lead. */
  #plan: Move[] = [];
  #goal: State | undefined;
  /** The latest move of this run that the program got in raw mode. */
  #lastKey: Move | undefined;
  #count = 0;
  #savings = MAX_SAVINGS;
  #lastEscapeAt = -Infinity;

  constructor(seed: number) {
    this.#randomWord = randomWords(seed);
  }

  get screenCount(): number {
    return this.#views.count;
  }

  begin(sight: Sight): void {
    if (this.#isMapSpent) this.#forget();
    const { state } = this.#map.stateOf(sight);
    [state.origin, state.depth, state.misses] = [undefined, 0, 0];
    this.#state = state;
    this.#lastKey = undefined;
    this.#savings = Math.max(0, this.#savings - RESTART_COST);
    this.#plan = this.#goal ? pathFromStart(this.#goal) : [];
  }

  next(): ExploreAction | 'restart' {
    if (this.#isMapSpent) return 'restart';
    if (this.#plan.length === 0) {
      const hasArrived = this.#endJourney();
      const isWalking = this.#count % ROUND >= ROUND - WALK;
      const plan = (hasArrived || !isWalking ? this.#planSweep(hasArrived) : undefined) ?? this.#planWalk();
      if (plan === 'restart') return plan;
      this.#plan = plan;
    }
    const move = this.#plan.shift() as Move;
    const { hints, tallies } = this.#state.family;
    this.hasFollowedHint = hints.has(move) && !tallies.has(move) && isCharacter(move.action);
    this.#last = { state: this.#state, move };
    this.#count++;
    this.#savings = Math.min(MAX_SAVINGS, this.#savings + 1);
    if (isKey(move.action, 'Escape')) this.#lastEscapeAt = this.#count;
    return move.action;
  }

  learn(sight: Sight | undefined): boolean {
    if (!this.#last) return false;
    const { state: from, move } = this.#last;
    const entered = move.action.kind === 'submit' ? move.action.text : '';
    const { state: to, isNew = false } = sight ? this.#map.stateOf({ ...sight, entered }) : {};
    from.tried.add(move);
    for (const tally of [tallyOf(this.#tallies, move), tallyOf(from.family.tallies, move)]) {
      tally.tries++;
      tally.hintedTries += Number(from.family.hints.has(move));
      tally.endings += Number(!to);
      tally.changes += Number(to !== undefined && to !== from);
      tally.discoveries += to && isNew ? 1 / to.penalty : 0;
    }
    if (to && to !== from) from.exits.set(move, to);
    else from.exits.delete(move);
    if (from.sight.screen.modes.raw) this.#lastKey = move;
    if (!to) {
      // A program that leaves raw mode and then ends, whatever it is given, was ended by its last key.
      if (
        this.#lastKey &&
        this.#lastKey !== move &&
        !/^Control\+/.test(move.action.kind === 'press' ? move.action.key : '')
      )
        tallyOf(this.#tallies, this.#lastKey).endings++;
      if (this.#goal) this.#goal.misses++;
      this.#goal = undefined;
      return false;
    }
    if (from.depth + 1 < to.depth) [to.origin, to.depth] = [this.#last, from.depth + 1];
    this.#state = to;
    return isNew && to.hasNewWords;
  }

  shortcut(): ExploreAction[] {
    return this.#last ? [...pathFromStart(this.#last.state), this.#last.move].map(({ action }) => action) : [];
  }

  /** A second sweep knows from its start what is noise, and may reach the states that the first one lost. */
  get #isMapSpent(): boolean {
    return this.#map.isFull || this.#emptySweeps > MAX_EMPTY_SWEEPS;
  }

  #forget(): void {
    this.#map = new StateMap(this.#views);
    this.#emptySweeps = 0;
    this.#tallies = new Map([...this.#tallies].filter(([move]) => KEY_MOVES.includes(move)));
    this.#goal = undefined;
  }

  #random(): number {
    return this.#randomWord() / 2 ** 32;
  }

  /** Returns true if the plan has led to its goal. A new state with the goal's words stands in for it from now on. */
  #endJourney(): boolean {
    const [goal, here] = [this.#goal, this.#state];
    this.#goal = undefined;
    if (!goal || goal === here) return goal === here;
    // The two differ only in something that varies, such as a counter that is not yet known to be noise.
    const isStandIn = here.family === goal.family && here.tried.size === 0;
    goal.misses += isStandIn ? MAX_MISSES : 1;
    if (!isStandIn) return false;
    here.penalty = Math.min(here.penalty, goal.penalty);
    for (const move of goal.tried) here.tried.add(move);
    return true;
  }

  /** Plans an untried move in this state, or the way to a state that is much more worth trying. */
  #planSweep(hasArrived: boolean): Move[] | 'restart' | undefined {
    const here = this.#state;
    const move = this.#bestUntried(here);
    if (move && hasArrived) return [move];
    let best: State | undefined;
    for (const state of this.#map.states) {
      const isOpen = state !== here && state.misses < MAX_MISSES && state.tried.size < state.family.moves.length;
      if (isOpen && (!best || costOf(state) < costOf(best))) best = state;
    }
    if (!best && !move) this.#emptySweeps++;
    if (!best || (move && costOf(here) <= 2 * costOf(best))) return move && [move];
    if (!this.#bestUntried(best)) {
      // Its last moves cannot be afforded now, and must not block the other states.
      best.tried.add(best.family.moves.find((each) => !best.tried.has(each)) as Move);
      return move && [move];
    }
    const path = here.depth === 0 && best.depth > 0 ? pathFromStart(best) : pathBetween(here, best);
    if (!path && this.#savings < RESTART_COST) return move && [move];
    this.#goal = best;
    return path ?? 'restart';
  }

  #bestUntried({ family, tried }: State): Move | undefined {
    let [best, bestScore]: [Move | undefined, number] = [undefined, 0];
    for (const move of family.moves) {
      if (tried.has(move)) continue;
      const inFamily = family.tallies.get(move) ?? UNTRIED;
      const overall = this.#tallies.get(move) ?? UNTRIED;
      const promise =
        ((1 + 8 * inFamily.discoveries) / (1 + inFamily.tries / 2)) * (1 + Math.min(1, overall.discoveries));
      const score = this.#weightOf(move, overall, family.hints.has(move), inFamily) * promise * (0.5 + this.#random());
      if (score > bestScore) [best, bestScore] = [move, score];
    }
    return best;
  }

  /** Plans a random move, and at times repeats it or follows a text with Enter, since bugs gather at such limits. */
  #planWalk(): Move[] {
    const { family } = this.#state;
    let [chosen, total] = [ENTER, 0];
    for (const move of family.moves) {
      const overall = this.#tallies.get(move) ?? UNTRIED;
      const effect = 0.1 + (overall.changes + 1) / (overall.tries + 2);
      const weight = this.#weightOf(move, overall, false, family.tallies.get(move) ?? UNTRIED) * effect;
      total += weight;
      if (this.#random() * total < weight) chosen = move;
    }
    const { action } = chosen;
    const luck = this.#random();
    if (action.kind === 'press' && !isKey(action, 'Escape') && luck < 0.15)
      return Array(2 + Math.floor(this.#random() ** 2 * 24)).fill(chosen);
    const isText = action.kind === 'type' || action.kind === 'paste';
    return isText && luck < 0.4 && this.#savings >= RESTART_COST ? [chosen, ENTER] : [chosen];
  }

  /** Returns 0 for a move that would cost too much time now. */
  #weightOf(move: Move, overall: Tally, isHinted: boolean, inFamily: Tally): number {
    const isFreshHint = isHinted && inFamily.tries === 0;
    const isIdleEscape = overall.changes + overall.endings === 0 && isKey(move.action, 'Escape');
    if (isIdleEscape && !isFreshHint && this.#count - this.#lastEscapeAt < ESCAPE_INTERVAL) return 0;
    // A hint fades, since one that is on every screen may be only a prompt's mark.
    if (!endsProgram(overall)) return move.weight * (isHinted ? 1 + 100 / (5 + overall.hintedTries) : 1);
    if (isFreshHint && overall.changes > 0) return move.weight;
    // The oftener a key has ended the program, the more must be left over for other restarts.
    const needed = Math.min(MAX_SAVINGS, (1 + overall.endings) * RESTART_COST);
    return this.#savings < needed ? 0 : move.weight / (2 + Math.min(8, overall.endings));
  }
}
