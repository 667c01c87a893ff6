import type { Screen } from '#screen';
import { checkInteger, formatValue } from '#values';
import { parseChord } from '../input/key-names.js';
import type { WaitOptions } from '../options.js';
import { REDRAW_GRACE } from '../state/absence.js';
import { failure } from '../state/describe.js';
import { ownQuery } from '../subject.js';
import type { TerminalEngine } from '../terminal-engine.js';
import { type ChangedCell, changesBetween } from './changes.js';
import { QUIET, Watch } from './watch.js';

/** The limits of `pressUntil`. `timeout` applies to the program's response to each key. */
export interface PressUntilOptions extends WaitOptions {
  /** The maximum number of presses. The default is 500. */
  readonly max?: number;
}

/** A clock that shows seconds ticks at least twice in this many milliseconds. */
const TWO_TICKS = 2200;
/** The longest wait for a redraw to finish, in milliseconds, on a screen that never stops changing. */
const LONGEST_REDRAW = 500;

/** Distinguishes a program's responses to keys from what changes by itself, such as a clock or a spinner. */
class Answers {
  readonly #watch: Watch;
  readonly #animatedCells = new Set<string>();
  /**
   * True once some cells that looked like a clock have turned out to change only after a key, as a line counter does.
   */
  #hasCounters = false;

  constructor(watch: Watch) {
    this.#watch = watch;
  }

  between(a: Screen, b: Screen): ChangedCell[] {
    return changesBetween(a, b).filter(({ cell }) => !this.#animatedCells.has(cell));
  }

  /**
   * Watches the screen with no key pressed until it settles. Cells that keep changing are remembered as animations, and
   * ignored later.
   */
  async learn(): Promise<void> {
    const watch = this.#watch;
    const counts = new Map<string, number>();
    const start = watch.idle;
    let since = start;
    await watch.until((before) => {
      for (const { cell } of before ? changesBetween(before, watch.screen) : []) {
        counts.set(cell, (counts.get(cell) ?? 0) + 1);
        if (!this.#animatedCells.has(cell)) since = watch.idle;
        if ((counts.get(cell) ?? 0) > 2) this.#animatedCells.add(cell);
      }
      return watch.idle - since >= REDRAW_GRACE || watch.idle - start >= 2 * LONGEST_REDRAW;
    });
  }

  /**
   * Waits for the program to respond to the key that was pressed on `pressedOn`, and to finish its redraw. Resolves to
   * whether it responded.
   */
  async to(pressedOn: Screen, isThere: () => boolean): Promise<boolean> {
    const watch = this.#watch;
    const ticks = new Map<string, number>();
    let first = Infinity;
    let latest = Infinity;
    let isSure = false;
    let sawClock = false;
    const isOver = await watch.until((before) => {
      const changes = before ? this.between(before, watch.screen) : [];
      for (const { cell } of changes.filter(({ isTick }) => isTick)) ticks.set(cell, (ticks.get(cell) ?? 0) + 1);
      if (changes.length > 0) {
        const net = this.between(pressedOn, watch.screen);
        const wasSure = isSure;
        sawClock ||= [...ticks.values()].some((count) => count > 1);
        isSure = net.some(({ isTick }) => !isTick || (this.#hasCounters && !sawClock)) || isThere();
        if (first === Infinity || isSure !== wasSure) first = watch.idle;
        latest = watch.idle;
      }
      if (isSure) return watch.idle - latest >= QUIET || watch.idle - first >= LONGEST_REDRAW;
      return !sawClock && ticks.size > 0 && watch.idle - first >= TWO_TICKS;
    });
    this.#hasCounters ||= isOver && !isSure;
    return isOver || isSure;
  }
}

export async function pressUntil(
  engine: TerminalEngine,
  key: string,
  locator: unknown,
  options: PressUntilOptions,
): Promise<void> {
  const { state } = engine;
  const timeout = engine.timeoutOf('pressUntil', options, 'max');
  const max = checkInteger('max', options.max ?? 500, 1, 100_000);
  const query = ownQuery('pressUntil', engine, locator);
  parseChord(key);
  const watch = new Watch(engine, timeout);
  const answers = new Answers(watch);
  const isThere = (): boolean => state.find(query).areas.length > 0;
  await watch.untilListening();
  await answers.learn();
  const seen: Screen[] = [];
  const stop = (why: string): Error =>
    failure(
      state,
      `${query.description} did not appear in ${seen.length} ${seen.length === 1 ? 'press' : 'presses'} of ${formatValue(key)}: ${why}.`,
    );
  const isLike = (other: Screen): boolean => answers.between(other, watch.screen).length === 0;
  while (!isThere()) {
    if (state.ended) throw stop(state.programStatus);
    if (seen.length === max) throw stop('that is max. Raise it, if the list is longer');
    // A list that wraps around returns to one of the first screens. It may not be the very first, because the first key
    // may only have made the highlight appear.
    if ([...seen.slice(0, 3), ...seen.slice(-3)].some(isLike)) throw stop('the screens began to repeat');
    const pressedOn = watch.screen;
    seen.push(pressedOn);
    await watch.press(key);
    const isAnswered = await answers.to(pressedOn, isThere);
    if (!isAnswered && !state.ended && !isThere()) throw stop(`nothing moved within ${timeout} ms of the last`);
  }
}
