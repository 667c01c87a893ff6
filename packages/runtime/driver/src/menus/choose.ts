import { findText, type Query, rectangle, type Screen, TextPattern } from '#screen';
import { checkPattern, checkString, formatValue, listSome, quote } from '#values';
import { parseChord } from '../input/key-names.js';
import type { WaitOptions } from '../options.js';
import { failure, waitFailure } from '../state/describe.js';
import type { TerminalEngine } from '../terminal-engine.js';
import type { Entry } from './highlight.js';
import { Fit, fitOf } from './labels.js';
import { type Direction, Menu, PATIENCE, regionOf } from './menu.js';
import { QUIET, Watch } from './watch.js';

/** The options of `choose`. `timeout` applies to the menu's appearance, and to the program's response to each key. */
export interface ChooseOptions extends WaitOptions {
  /**
   * The key to press on the entry. The default is `'Enter'`. With `false`, the highlight moves to the entry and no key
   * is pressed.
   */
  readonly press?: string | false;
}

const MAX_ENTRIES = 2000;
const MAX_LISTED = 30;

const list = (texts: readonly string[]): string => listSome(texts, MAX_LISTED, quote).replaceAll('\n', ', ');

/** Steps through a menu to find the entry that best matches a label. */
class MenuSearch {
  /** The text of each entry visited, indexed by its distance in steps from the starting entry. */
  readonly #seen = new Map<number, string>();
  readonly #menu: Menu;
  readonly #label: string | RegExp;
  readonly #fail: (why: string) => Error;
  #position = 0;
  /** A nearby row that matches the label well. If the highlight never reaches it, it may be a disabled entry. */
  #nearbyMatch: string | undefined;

  constructor(menu: Menu, label: string | RegExp, fail: (why: string) => Error) {
    this.#menu = menu;
    this.#label = label;
    this.#fail = fail;
    this.#note();
  }

  /** Moves the highlight to the best entry and waits until it stays there. Throws if that is not possible. */
  async run(): Promise<void> {
    const menu = this.#menu;
    const isWhole = (entry: Entry | undefined): boolean => this.#fit(entry?.text) === Fit.whole;
    // Finding the end of a list is slow, because a key must go unanswered for a while. So if the entry is visible, the
    // search starts in its direction.
    const shown = menu.neighbours().findLast(({ text }) => this.#fit(text) >= Fit.beforeHint);
    const first = shown && shown.row < (menu.current?.row ?? 0) ? -1 : 1;
    let end = await this.#walk(first, isWhole);
    if (end === 'edge') end = await this.#walk(-first as Direction, isWhole);
    const best = end === 'found' ? Fit.whole : this.#bestFit();
    const isBest = (entry: Entry | undefined): boolean => this.#fit(entry?.text) === best;
    const bestAt = [...this.#seen].find(([, text]) => this.#fit(text) === best)?.[0] ?? 0;
    const direction = bestAt < this.#position ? -1 : 1;
    for (const towards of [direction, -direction, direction] as Direction[]) {
      if ((await this.#walk(towards, isBest)) !== 'found' || !(await menu.rest(isBest))) continue;
      const rival = menu
        .neighbours()
        .find(({ text }) => this.#fit(text) > best && this.#fit(text) >= Fit.beforeHint)?.text;
      if (rival) throw this.#error(`the highlight never reached ${quote(rival)}, which may be disabled`);
      return;
    }
    throw this.#error('the highlight would not stay on it');
  }

  #fit(text: string | undefined): number {
    return text === undefined ? Fit.none : fitOf(text, this.#label);
  }

  #bestFit(): number {
    const texts = [...this.#seen.values()];
    const best = Math.max(...texts.map((text) => this.#fit(text)));
    const fitting = texts.filter((text) => this.#fit(text) === best);
    if (best < Fit.beforeHint && this.#nearbyMatch)
      throw this.#error(`the highlight never reached ${quote(this.#nearbyMatch)}, which may be disabled`);
    if (best === Fit.none) throw this.#error('no entry has that text');
    if (fitting.length > 1) throw this.#error(`${list(fitting)} fit equally well`);
    return best;
  }

  async #walk(
    direction: Direction,
    isGoal: (entry: Entry | undefined) => boolean,
  ): Promise<'found' | 'edge' | 'round'> {
    const menu = this.#menu;
    const path = [menu.current?.text];
    while (!isGoal(menu.current)) {
      if (!(await menu.step(direction))) return 'edge';
      this.#position += direction;
      path.push(menu.current?.text);
      // Two entries may have the same text, so the list counts as wrapped around only when its first two entries repeat
      // in order.
      if (path.length > 3 && path.at(-2) === path[0] && path.at(-1) === path[1] && !isGoal(menu.current)) {
        this.#seen.delete(this.#position - direction);
        this.#position -= direction * (path.length - 2);
        return 'round';
      }
      if (path.length > MAX_ENTRIES) throw this.#error(`the menu has over ${MAX_ENTRIES} entries. Narrow it first`);
      this.#note();
    }
    return 'found';
  }

  #note(): void {
    const { current } = this.#menu;
    if (current && !this.#seen.has(this.#position)) this.#seen.set(this.#position, current.text);
    this.#nearbyMatch ??= this.#menu.neighbours().find(({ text }) => this.#fit(text) >= Fit.beforeHint)?.text;
  }

  #error(why: string): Error {
    const entries = [...this.#seen].sort(([a], [b]) => a - b).map(([, text]) => text);
    return this.#fail(`${why}.\nEntries seen: ${list([...new Set(entries)])}`);
  }
}

export async function choose(
  engine: TerminalEngine,
  query: Query | undefined,
  label: string | RegExp,
  options: ChooseOptions,
): Promise<void> {
  const { state } = engine;
  const timeout = engine.timeoutOf('choose', options, 'press');
  const pattern = new TextPattern(checkPattern('The label', label));
  const press = options.press ?? 'Enter';
  if (press !== false) parseChord(checkString('press', press));
  const fail = (why: string): Error => failure(state, `Did not choose ${formatValue(label)}: ${why}`);
  const watch = new Watch(engine, timeout);
  await watch.untilListening();
  const deadline = state.log.clock.now() + (timeout || Infinity);
  let menu: Menu | undefined;
  while (!menu) {
    if (!(await watch.until(() => regionOf(watch.screen, query) !== undefined)))
      throw waitFailure(state, `exactly one ${query?.description}`, timeout);
    // If the label is not visible, the wait is longer: the entry may be further down, but its menu may also not have
    // been drawn yet.
    const shows = (screen: Screen): boolean => {
      const region = regionOf(screen, query);
      return region !== undefined && findText(screen, rectangle(region), pattern).length > 0;
    };
    await watch.untilSteady(shows, (isShown) => (isShown ? 2 * QUIET : PATIENCE));
    const within = regionOf(watch.screen, query);
    menu = within && (await Menu.find(watch, within));
    if (!menu && state.log.clock.now() > deadline)
      throw fail('the arrow keys moved no highlight. The menu may not have the focus, or may have only one entry.');
  }
  await new MenuSearch(menu, label, fail).run();
  if (press === false) return;
  await watch.press(press);
  // The program gets time to redraw, or a following `choose` could match an entry of the same name in this menu.
  const pressedAt = watch.idle;
  await watch.until(() => watch.idle - pressedAt >= QUIET);
}
