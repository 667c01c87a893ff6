import { boundsOf, type Query, type Region, resolveQuery, type Screen, wholeScreen } from '#screen';
import { changesBetween } from './changes.js';
import { type Entry, Highlight } from './highlight.js';
import { findMove, type MovedFeature } from './marks.js';
import { QUIET, type Watch } from './watch.js';

/**
 * How long a program must be idle before a key counts as unanswered, in milliseconds. A `Menu` waits longer once its
 * program has been slow.
 */
export const PATIENCE = 400;
const AXES = [
  { 1: 'ArrowDown', [-1]: 'ArrowUp' },
  { 1: 'ArrowRight', [-1]: 'ArrowLeft' },
] as const;

export type Direction = 1 | -1;
/**
 * Returns a key that identifies an entry. It leaves out digits and symbols, because an entry may contain a timer or a
 * spinner.
 */
const identify = (entry: Entry | undefined): string =>
  entry ? `${entry.row} ${entry.col} ${entry.text.replace(/\P{L}/gu, '')}` : '';
const wordsOf = ({ text }: Entry): string => text.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? '';

/**
 * Returns the region to search for a menu: the locator's only match, or the whole screen if there is no locator.
 * Returns undefined for no match or several.
 */
export function regionOf(screen: Screen, query: Query | undefined): Region | undefined {
  const [area, ...more] = query ? resolveQuery(query, screen) : [wholeScreen(screen)];
  return area && more.length === 0 ? boundsOf(area) : undefined;
}

/** A menu whose highlight has been seen to move. */
export class Menu {
  current: Entry | undefined;
  readonly #watch: Watch;
  readonly #highlight: Highlight;
  readonly #keys: (typeof AXES)[number];
  #patience: number;
  /** True if the program's response to an earlier key may still be coming. */
  #mayStillRespond: boolean;

  private constructor(
    watch: Watch,
    highlight: Highlight,
    keys: (typeof AXES)[number],
    lag: number,
    mayStillRespond: boolean,
  ) {
    this.#watch = watch;
    this.#highlight = highlight;
    this.#keys = keys;
    this.#patience = Math.max(PATIENCE, 1.5 * lag);
    this.#mayStillRespond = mayStillRespond;
    this.current = highlight.on(watch.screen);
  }

  /** Presses arrow keys until something on the screen moves like a highlight. Returns undefined if nothing does. */
  static async find(watch: Watch, within: Region): Promise<Menu | undefined> {
    const start = watch.idle;
    let mayStillRespond = false;
    for (const keys of AXES) {
      for (const direction of [1, -1] as const) {
        // Each key gets two tries, because the first press may only make the highlight appear.
        for (let tries = 0; tries < 2; tries++) {
          const before = watch.screen;
          await watch.press(keys[direction]);
          const pressedAt = watch.idle;
          const read = (screen: Screen): MovedFeature | undefined => findMove(before, screen, within, direction);
          const move = await watch.untilSteady(read, (found) => (found ? QUIET : PATIENCE), JSON.stringify);
          if (move) {
            // A late response may belong to an earlier key, so the menu's axis is taken from the move and not from the
            // key.
            const axis = AXES[move.from.row === move.to.row ? 1 : 0];
            const lag = watch.idle - (mayStillRespond ? start : pressedAt);
            const menu = new Menu(watch, new Highlight(move, watch.screen, within), axis, lag, mayStillRespond);
            if (mayStillRespond) await menu.#follow(() => menu.#patience);
            return menu;
          }
          mayStillRespond = true;
          if (changesBetween(before, watch.screen).every(({ isTick }) => isTick)) break;
        }
      }
    }
    return undefined;
  }

  neighbours(): Entry[] {
    return this.current ? this.#highlight.neighbours(this.#watch.screen, this.current) : [];
  }

  /** Presses one key, and resolves to whether the highlight moved. */
  async step(direction: Direction): Promise<boolean> {
    const before = this.current;
    await this.#watch.press(this.#keys[direction]);
    const pressedAt = this.#watch.idle;
    const hasLeft = (entry: Entry | undefined): boolean =>
      identify(entry) !== identify(before) || this.#hasScrolled(before, entry);
    await this.#follow(
      (entry) => (entry && hasLeft(entry) ? QUIET : this.#patience),
      (entry) => `${identify(entry)} ${hasLeft(entry)}`,
    );
    const { current } = this;
    const isPlain = current?.row !== before?.row || current?.col !== before?.col || this.#hasScrolled(before, current);
    // The highlight did not clearly move. The entry's words may have changed by themselves, with the response still to
    // come.
    if (!isPlain) this.#mayStillRespond = true;
    else if (current) this.#patience = Math.max(this.#patience, 1.5 * (this.#watch.idle - pressedAt));
    return hasLeft(current);
  }

  /**
   * True if the list scrolled under the highlight: it is on another entry, and the previous entry is now next to it.
   */
  #hasScrolled(before: Entry | undefined, now: Entry | undefined): boolean {
    if (!before || !now || wordsOf(before) === wordsOf(now)) return false;
    const adjacent = this.#highlight
      .neighbours(this.#watch.screen, now)
      .filter(({ row }) => Math.abs(row - now.row) === 1);
    // Only the start of the text is compared, because a hint may be shown only while its entry is highlighted.
    return adjacent.map(wordsOf).some((words) => words !== '' && `${wordsOf(before)} `.startsWith(`${words} `));
  }

  /**
   * Waits for any responses that are still to come, and resolves to whether the highlight is then on the right entry.
   */
  async rest(isRight: (entry: Entry | undefined) => boolean): Promise<boolean> {
    const span = this.#mayStillRespond ? this.#patience : QUIET;
    await this.#follow(
      () => span,
      (entry) => `${entry?.row} ${entry?.col} ${isRight(entry)}`,
    );
    this.#mayStillRespond = false;
    return isRight(this.current);
  }

  async #follow(span: (entry: Entry | undefined) => number, key = identify): Promise<void> {
    this.current = await this.#watch.untilSteady((screen) => this.#highlight.on(screen), span, key);
  }
}
