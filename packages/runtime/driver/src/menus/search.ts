import { listSome, quote } from '#values';
import type { Place } from './highlight.js';
import { EXACT, Extra, extrasOf, type Fit, firstColumn, fitOf, isAsGood, Tier } from './labels.js';
import type { Menu } from './menu.js';
import { Refusal } from './menu-terminal.js';
import type { Direction } from './moves.js';

const MAX_ENTRIES = 2000;
const MAX_LISTED = 30;
/** If this many different entries all have an icon, a number or a second row, that is taken for the menu's layout. */
const LAYOUT_SAMPLE = 50;
/** How long a short cycle of entries must go on before it is taken for the whole menu. */
const SHORT_CYCLE_STEPS = 50;

type WalkEnd = 'found' | 'edge' | 'round' | 'endless';

const list = (texts: readonly string[]): string => listSome(texts, MAX_LISTED, quote).replaceAll('\n', ', ');

/** Steps through a menu to the entry that best fits a label. */
export class MenuSearch {
  readonly #menu: Menu;
  readonly #label: string | RegExp;
  /** The places that the highlight has been in since it last turned round, in that order. */
  #sweep: (Place | undefined)[] = [];
  /** One place for each text that the highlight has been on. */
  readonly #visited = new Map<string, Place>();
  /** The rows near the highlight that fit the label well. One that the highlight never reaches may be disabled. */
  readonly #promisingRows = new Set<string>();
  /** The `Extra` parts that every entry so far has. */
  #sharedExtras = ~0;
  #lastNoted: Place | undefined;
  #hasMissedAnswer = false;

  constructor(menu: Menu, label: string | RegExp) {
    this.#menu = menu;
    this.#label = label;
    this.#note(menu.last?.place);
    this.#note(menu.current);
  }

  /**
   * Moves the highlight to the best entry, waits until it stays there, and returns how well it fits. Throws a `Refusal`
   * if the entry is uncertain.
   */
  async run(): Promise<Fit> {
    const menu = this.#menu;
    let { direction, end } = await this.#survey();
    if (end === 'edge' && !(await this.#isRealEdge(direction))) {
      await menu.expectLateAnswers();
      ({ direction, end } = await this.#survey());
    }
    const isWeak = (): boolean => this.#sweep.every((place) => this.#fit(place).tier <= Tier.words);
    if (end !== 'found' && isWeak() && (await menu.untilLoaded())) ({ direction, end } = await this.#survey());
    const best = end === 'found' ? EXACT : this.#bestFit(direction, end);
    for (const towards of [-direction, direction, -direction, direction] as Direction[]) {
      if ((await this.#walk(towards, best)) !== 'found') continue;
      if ((await menu.rest()) && isAsGood(this.#fit(menu.current), best)) return best;
    }
    throw this.#refusal('the highlight would not stay on it', direction);
  }

  /** Goes through the menu until an entry equals the label, or all have been seen. */
  async #survey(): Promise<{ direction: Direction; end: WalkEnd }> {
    const direction = this.#firstDirection();
    this.#note(this.#menu.current);
    const end = await this.#walk(direction, EXACT);
    if (end !== 'edge') return { direction, end };
    const back = -direction as Direction;
    // A step back from a real edge leads to the entry before it. After a late answer, it leads elsewhere or nowhere.
    const expected = this.#sweep.length > 1 ? this.#keyOf(this.#sweep.at(-2)).text : undefined;
    const endOfReturn = await this.#walk(back, EXACT);
    const reached = this.#sweep.length > 1 ? this.#keyOf(this.#sweep[1]).text : undefined;
    this.#hasMissedAnswer = reached === undefined || reached !== (expected ?? reached);
    return { direction: back, end: endOfReturn };
  }

  /** True if the highlight has stopped at the end of the list, and not at a key that was answered late. */
  async #isRealEdge(direction: Direction): Promise<boolean> {
    const menu = this.#menu;
    if (this.#hasMissedAnswer) return false;
    const [before, last] = this.#sweep.slice(-2).map((place) => this.#keyOf(place).text);
    if (before === last) return true;
    const isBack = (await menu.step(-direction as Direction)) && this.#keyOf(menu.current).text === before;
    return isBack && (await menu.step(direction));
  }

  /** Finding the end of a list is slow, because a key must go unanswered. So the search starts towards the label. */
  #firstDirection(): Direction {
    const { current, last, entries } = this.#menu;
    if (!current || this.#fit(current).tier === Tier.whole) return 1;
    const fits = entries.neighbours(current).map(({ row, text }) => ({ row, ...fitOf({ text }, this.#label) }));
    const [nearest] = fits
      .filter(({ tier }) => tier >= Tier.beforeHint)
      .sort(
        (a, b) =>
          b.tier - a.tier || a.leftOut - b.leftOut || Math.abs(a.row - current.row) - Math.abs(b.row - current.row),
      );
    return nearest ? (nearest.row < current.row ? -1 : 1) : (last?.direction ?? 1);
  }

  #fit(place: Place | undefined): Fit {
    if (!place) return { tier: Tier.none, leftOut: 0 };
    const { tier, leftOut } = fitOf(this.#menu.entries.entryAt(place), this.#label);
    const layout = this.#visited.size >= LAYOUT_SAMPLE ? ~0 : this.#visited.size > 1 ? Extra.widget : 0;
    return { tier, leftOut: leftOut & ~(this.#sharedExtras & layout) };
  }

  /** Steps in one direction until an entry fits as well as `goal`, the highlight stops, or the entries repeat. */
  async #walk(direction: Direction, goal: Fit): Promise<WalkEnd> {
    const menu = this.#menu;
    const keys = [this.#keyOf(menu.current)];
    let canStepBack = true;
    this.#sweep = [menu.current];
    while (!isAsGood(this.#fit(menu.current), goal)) {
      // Some of an entry's text turns out not to belong to it only once the highlight has left it.
      if (canStepBack && menu.last && isAsGood(this.#fit(menu.last.place), goal)) {
        canStepBack = false;
        if (await menu.step(-menu.last.direction as Direction)) continue;
      }
      if (!(await menu.step(direction))) return 'edge';
      this.#note(menu.current);
      this.#sweep.push(menu.current);
      keys.push(this.#keyOf(menu.current));
      const period = isAsGood(this.#fit(menu.current), goal) ? undefined : cycleOf(keys);
      if (period) this.#sweep = this.#sweep.slice(-period - 1, -1);
      if (period) return 'round';
      if (keys.length > MAX_ENTRIES) return 'endless';
    }
    return 'found';
  }

  #keyOf(place: Place | undefined): Step {
    const text = place ? firstColumn(this.#menu.entries.shownAt(place)) : '';
    return { position: `${place?.row} ${place?.first}`, text };
  }

  #note(place: Place | undefined): void {
    if (!place) return;
    const { entries } = this.#menu;
    this.#visited.set(entries.shownAt(place), place);
    const { text } = entries.entryAt(place);
    this.#sharedExtras &= extrasOf({ text, moreRows: Array(place.rows - 1).fill('') });
    for (const { text } of entries.neighbours(place, this.#lastNoted))
      if (fitOf({ text }, this.#label).tier >= Tier.beforeHint) this.#promisingRows.add(text);
    this.#lastNoted = place;
  }

  /** Returns the fit of the one best entry of a sweep through the whole menu. */
  #bestFit(direction: Direction, end: WalkEnd): Fit {
    const { entries } = this.#menu;
    const fits = this.#sweep.flatMap((place) => (place ? [{ ...this.#fit(place), ...entries.entryAt(place) }] : []));
    const best = fits.filter((fit) => !fits.some((other) => isAsGood(other, fit) && !isAsGood(fit, other)));
    const tier = best[0]?.tier ?? Tier.none;
    if (end === 'endless' && tier < Tier.whole)
      throw this.#refusal(`the menu has over ${MAX_ENTRIES} entries. Narrow it first`, direction);
    const unreached = [...this.#promisingRows].find((text) => fitOf({ text }, this.#label).tier > tier);
    if (unreached)
      throw this.#refusal(`the highlight never reached ${quote(unreached)}, which may be disabled`, direction);
    if (!best[0] || tier === Tier.none) throw this.#refusal('no entry has that text', direction);
    const label = this.#label;
    const inOtherCase =
      typeof label === 'string' && tier <= Tier.words
        ? fits.find(({ text }) => fitOf({ text: text.toLowerCase() }, label.toLowerCase()).tier >= Tier.beforeHint)
        : undefined;
    if (inOtherCase)
      throw this.#refusal(`${quote(inOtherCase.text)} differs from it only in case, and others contain it`, direction);
    const texts = best.map(({ text, moreRows = [] }) => [text, ...moreRows].join(' '));
    // Entries that are equal in every way are the same choice, as far as a person could tell.
    if (best.length > 1 && (tier < Tier.whole || new Set(texts).size > 1)) {
      const shown = tier < Tier.whole ? best.map(({ text }) => text) : texts;
      throw this.#refusal(`${list(direction > 0 ? shown : shown.toReversed())} fit equally well`, direction);
    }
    return best[0];
  }

  #refusal(why: string, direction: Direction): Refusal {
    const places = direction > 0 ? this.#sweep : this.#sweep.toReversed();
    const texts = [...places, ...this.#visited.values()].flatMap((place) =>
      place ? [this.#menu.entries.entryAt(place).text] : [],
    );
    return new Refusal(`${why}.\nEntries seen: ${list([...new Set(texts)])}`);
  }
}

interface Step {
  readonly position: string;
  readonly text: string;
}

/**
 * Returns the number of entries in the menu if the latest steps repeat earlier ones. A list may itself repeat a few
 * entries as it scrolls, so the less a cycle tells, the longer it has to go on.
 */
function cycleOf(steps: readonly Step[]): number | undefined {
  const isRepeat = (back: number, period: number): boolean => {
    const [step, earlier] = [steps.at(-back), steps.at(-back - period)];
    return step?.position === earlier?.position && step?.text === earlier?.text;
  };
  for (let period = 1; period < steps.length - 1; period++) {
    if (!isRepeat(1, period)) continue;
    const cycle = steps.slice(-period);
    const texts = new Set(cycle.map(({ text }) => text)).size;
    const hasOwnPositions = new Set(cycle.map(({ position }) => position)).size === period;
    const needed = texts >= 4 || (texts > 1 && hasOwnPositions) ? Math.min(period, 4) : SHORT_CYCLE_STEPS;
    if (Array.from({ length: needed }, (_, index) => index + 1).every((back) => isRepeat(back, period))) return period;
  }
  return undefined;
}
