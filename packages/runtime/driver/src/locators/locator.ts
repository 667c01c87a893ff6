import { croppedFrames } from '#history';
import {
  type Area,
  boundsOf,
  checkScreenText,
  checkStyleQuery,
  describeAmbiguity,
  extendQuery,
  type Frame,
  type Query,
  type QueryStep,
  type Region,
  type Screen,
  type Side,
  type StyleQuery,
  type TextOptions,
  TextPattern,
  textOf,
  visibleAreas,
} from '#screen';
import { checkInteger, checkKeys, checkOneOf, formatCall, formatValue } from '#values';
import type { ClickOptions, MouseOptions, Position } from '../input/pointer.js';
import type { ChooseOptions } from '../menus/choose.js';
import type { WaitOptions } from '../options.js';
import { untilAbsent } from '../rest/absence.js';
import { failure, waitFailure } from '../state/describe.js';
import { explainNoMatch } from '../state/explain.js';
import type { SinceOptions } from '../state/terminal-history.js';
import { Handle, ownQuery, TARGET } from '../subject.js';
import type { TerminalEngine } from '../terminal-engine.js';
import { letOthersRun } from '../waits.js';

const MAX_INDEX = 1_000_000;

/** The options of `getByText`. */
export interface GetByTextOptions extends TextOptions {
  /** Also search the rows that have scrolled off the top. */
  readonly scrollback?: boolean;
}

/** The conditions that a match must meet for `filter` to keep it. */
export interface FilterOptions {
  readonly hasText?: string | RegExp;
  readonly hasNotText?: string | RegExp;
  /** Keeps the matches inside which this locator finds something. */
  readonly has?: Locator;
  readonly hasNot?: Locator;
}

/**
 * Identifies a cell of a table. Text that matches a whole heading or value is preferred to text that matches only a
 * part.
 */
export interface CellOptions {
  /** Text that appears anywhere in the cell's row. */
  readonly row: string | RegExp;
  /** The column's heading. */
  readonly column: string | RegExp;
}

/** An area that locators search: the whole terminal, or each match of another locator. */
export class Scope extends Handle {
  /** Locates text, even if it runs across a soft wrap. A string is case-sensitive, and its whitespace must match. */
  getByText(text: string | RegExp, options: GetByTextOptions = {}): Locator {
    checkKeys('getByText', options, ['exact', 'ignoreCase', 'reflow', 'scrollback']);
    const pattern = new TextPattern(checkScreenText('The text', text), options);
    return within(this, formatCall('getByText', text, options), [{ kind: 'text', pattern }], options.scrollback);
  }

  /** Locates each unbroken run of cells that have a style, such as the selected row of a menu. */
  getByStyle(style: StyleQuery): Locator {
    checkStyleQuery('getByStyle', style);
    return within(this, formatCall('getByStyle', style), [{ kind: 'style', style }]);
  }

  /** Locates the inside of the drawn border that has this title. With no title, it locates every box. */
  getByBox(title?: string | RegExp): Locator {
    const pattern = title === undefined ? undefined : new TextPattern(checkScreenText('The title', title));
    return within(this, formatCall('getByBox', title), [{ kind: 'box', pattern }]);
  }

  /**
   * Locates the pane that contains a text. Panes are the areas that lines, status bars or background colours divide the
   * screen into.
   */
  getByPane(text: string | RegExp, options: TextOptions = {}): Locator {
    checkKeys('getByPane', options, ['exact', 'ignoreCase', 'reflow']);
    const pattern = new TextPattern(checkScreenText('The text', text), options);
    return within(this, formatCall('getByPane', text, options), [{ kind: 'pane', pattern }]);
  }

  /** Locates a cell of a table. The columns may be separated by lines, or only aligned with spaces. */
  getByCell(cell: CellOptions): Locator {
    checkKeys('getByCell', cell, ['row', 'column']);
    const pattern = (name: keyof CellOptions): TextPattern => new TextPattern(checkScreenText(name, cell[name]));
    return within(this, formatCall('getByCell', cell), [
      { kind: 'cell', row: pattern('row'), column: pattern('column') },
    ]);
  }

  /**
   * Moves a menu's highlight to an entry with the arrow keys or else Tab, and presses Enter. If it cannot be sure of
   * the entry, it throws.
   */
  choose(label: string | RegExp, options: ChooseOptions = {}): Promise<void> {
    const { engine, query } = this[TARGET];
    const title = engine.stepTitle(`Choose ${formatValue(label)}${query ? ` in ${query.description}` : ''}`);
    return engine.step(
      title,
      async () => (await import('../menus/choose.js')).choose(engine, query, label, options),
      query,
    );
  }

  /** Locates one row, counted from zero. Negative rows count from the bottom. */
  row(row: number): Locator {
    checkInteger('The row', row, -MAX_INDEX, MAX_INDEX);
    return within(this, formatCall('row', row), [{ kind: 'region', region: { row, rows: 1 } }]);
  }

  /**
   * Locates a rectangle. Omitted fields extend it to the edge, and a negative `row` or `col` counts from the bottom or
   * the right.
   */
  region(region: Partial<Region>): Locator {
    checkKeys('region', region, ['row', 'col', 'rows', 'cols']);
    for (const [name, value] of Object.entries(region)) {
      if (value !== undefined) checkInteger(name, value, name.endsWith('s') ? 1 : -MAX_INDEX, MAX_INDEX);
    }
    return within(this, formatCall('region', region), [{ kind: 'region', region }]);
  }
}

function within(scope: Scope, call: string, steps: readonly QueryStep[], scrollback = false): Locator {
  const { engine, query } = scope[TARGET];
  return new Locator(engine, extendQuery(query, call, steps, scrollback));
}

/**
 * Describes a part of the screen, which is looked up again at each use. An action that needs one match throws if there
 * are several.
 */
export class Locator extends Scope {
  readonly #query: Query;

  /** @internal */
  constructor(engine: TerminalEngine, query: Query) {
    super({ engine, query });
    this.#query = query;
  }

  /** Widens each match to the whole of its rows. */
  line(): Locator {
    return within(this, 'line()', [{ kind: 'line' }]);
  }

  /** Keeps the matches that meet all of the conditions. */
  filter(options: FilterOptions): Locator {
    checkKeys('filter', options, ['hasText', 'hasNotText', 'has', 'hasNot']);
    const given = Object.entries<string | RegExp | Locator | undefined>({ ...options });
    const steps = given.flatMap(([name, value]): QueryStep[] => {
      if (value === undefined) return [];
      const by = value instanceof Locator ? value.#query : new TextPattern(checkScreenText(name, value));
      return [{ kind: 'filter', by, keep: !name.includes('Not') }];
    });
    return within(this, formatCall('filter', options), steps);
  }

  /** Keeps the matches to the left of a match of another locator, on the same rows. The nearest is first. */
  leftOf(other: Locator): Locator {
    return this.#relate('leftOf', other);
  }

  /** Keeps the matches to the right of a match of another locator, on the same rows. The nearest is first. */
  rightOf(other: Locator): Locator {
    return this.#relate('rightOf', other);
  }

  /**
   * Keeps the matches above a match of another locator, at any column. Those directly above it come first, starting
   * with the nearest.
   */
  above(other: Locator): Locator {
    return this.#relate('above', other);
  }

  /**
   * Keeps the matches below a match of another locator, at any column. Those directly below it come first, starting
   * with the nearest.
   */
  below(other: Locator): Locator {
    return this.#relate('below', other);
  }

  /**
   * Locates what both locators match. Where a match of one lies inside a match of the other, the result is the smaller
   * of the two.
   */
  and(other: Locator): Locator {
    return this.#relate('and', other);
  }

  /** Locates what either locator matches, in reading order. */
  or(other: Locator): Locator {
    return this.#relate('or', other);
  }

  /** Returns a locator for each current match, without waiting. */
  async all(): Promise<Locator[]> {
    return Array.from({ length: await this.count() }, (_, index) => this.nth(index));
  }

  /** Returns the text of each current match, without waiting. */
  async allTextContents(): Promise<string[]> {
    const { screen, areas } = await this.#findNow();
    return areas.map((area) => textOf(screen, area));
  }

  /** Locates the first match, in reading order. */
  first(): Locator {
    return this.#pick('first()', 0);
  }

  /** Locates the last match. */
  last(): Locator {
    return this.#pick('last()', -1);
  }

  /** Locates one match by its index, counted from zero. Negative indexes count from the end. */
  nth(index: number): Locator {
    return this.#pick(formatCall('nth', index), checkInteger('The index', index, -MAX_INDEX, MAX_INDEX));
  }

  /** Returns the current number of matches, without waiting. */
  async count(): Promise<number> {
    return (await this.#findNow()).areas.length;
  }

  /** Returns true if there is a match now and its text is not concealed by the `hidden` style. It does not wait. */
  async isVisible(): Promise<boolean> {
    const { screen, areas } = await this.#findNow();
    return this.#singleMatch(screen, areas) !== undefined && visibleAreas(this.#query, screen, areas).length > 0;
  }

  /** Waits for the match, and returns its text with soft-wrapped rows joined. */
  textContent(options: WaitOptions = {}): Promise<string> {
    return this.#step('Read', async () => textOf(...(await this.#waitForMatch('textContent', options))));
  }

  /** Waits for the match, and returns the rectangle around it. */
  boundingBox(options: WaitOptions = {}): Promise<Region> {
    return this.#step('Measure', async () => boundsOf((await this.#waitForMatch('boundingBox', options))[1]));
  }

  /** Waits until there is a match. With `state: 'hidden'`, waits until there is none. */
  waitFor(options: WaitOptions & { readonly state?: 'visible' | 'hidden' } = {}): Promise<void> {
    return this.#step('Wait for', async () => {
      const { engine } = this[TARGET];
      const timeout = engine.timeoutOf('waitFor', options, 'state');
      if (checkOneOf('state', options.state ?? 'visible', ['visible', 'hidden']) === 'visible') {
        await this.#waitForMatch('waitFor', { timeout });
        return;
      }
      const gone = (): boolean => {
        const { screen, areas } = engine.state.find(this.#query);
        return visibleAreas(this.#query, screen, areas).length === 0;
      };
      if (!(await untilAbsent(engine.state, { holds: gone }, timeout)))
        throw waitFailure(engine.state, `${this} to be hidden`, timeout);
    });
  }

  /** Waits for the match, and clicks its middle. */
  click(options: ClickOptions & WaitOptions = {}): Promise<void> {
    return this.#step('Click', () => this.#click(options));
  }

  /** Waits for the match, and clicks its middle twice. */
  dblclick(options: MouseOptions & WaitOptions = {}): Promise<void> {
    return this.#step('Double-click', () => this.#click({ ...options, clickCount: 2 }));
  }

  /** Waits for the match, and moves the mouse to its middle. */
  hover(options: WaitOptions = {}): Promise<void> {
    return this.#step('Hover over', async () => this[TARGET].engine.pointer.move(await this.#middle('hover', options)));
  }

  /** Returns the distinct states that the matches have had over time, each cropped to a small screen. */
  frames(options: SinceOptions = {}): Frame[] {
    const { engine } = this[TARGET];
    checkKeys('frames', options, ['since']);
    const { history } = engine.current();
    return croppedFrames(history.replay(), history.startOf(options.since).event, this.#query);
  }

  /** Returns the locator as it was written in the test. */
  override toString(): string {
    return this.#query.description;
  }

  #relate(kind: Side | 'and' | 'or', other: Locator): Locator {
    const query = ownQuery(kind, this[TARGET].engine, other);
    return within(this, `${kind}(${query.description})`, [{ kind, other: query }], query.scrollback);
  }

  #pick(call: string, index: number): Locator {
    return within(this, call, [{ kind: 'nth', index }]);
  }

  #step<T>(verb: string, body: () => Promise<T>): Promise<T> {
    return this[TARGET].engine.step(`${verb} ${this}`, body, this.#query);
  }

  async #click({ timeout, ...options }: ClickOptions & WaitOptions): Promise<void> {
    await this[TARGET].engine.pointer.click(
      await this.#middle('click', timeout === undefined ? {} : { timeout }),
      options,
    );
  }

  async #middle(action: string, options: WaitOptions): Promise<Position> {
    const [, { spans }] = await this.#waitForMatch(action, options);
    const { row = 0, start = 0, end = 1 } = spans[(spans.length - 1) >> 1] ?? {};
    if (row < 0) throw new Error(`Cannot ${action} ${this}: it has scrolled off the screen.`);
    return { row, col: Math.max(start, (start + end - 1) >> 1) };
  }

  async #findNow(): Promise<{ screen: Screen; areas: Area[] }> {
    const { engine } = this[TARGET];
    await letOthersRun();
    return engine.current().look((state) => state.find(this.#query));
  }

  #singleMatch(screen: Screen, areas: readonly Area[]): Area | undefined {
    const { state } = this[TARGET].engine;
    const read = (area: Area): string => state.redactor.textOf(screen, area);
    if (areas.length > 1) throw failure(state, describeAmbiguity(this.#query, areas, read));
    return areas[0];
  }

  async #waitForMatch(owner: string, options: WaitOptions): Promise<[Screen, Area]> {
    const { engine } = this[TARGET];
    const query = this.#query;
    const timeout = engine.timeoutOf(owner, options);
    let match: [Screen, Area] | undefined;
    const found = (): boolean => {
      const { screen, areas } = engine.state.find(query);
      const area = this.#singleMatch(screen, areas);
      const shows = owner !== 'waitFor' || visibleAreas(query, screen, areas).length > 0;
      match = area && shows ? [screen, area] : undefined;
      return match !== undefined;
    };
    await engine.state.until(found, { timeout });
    if (match) return match;
    const why = explainNoMatch(engine.state, query);
    throw waitFailure(engine.state, `${this}`, timeout, why && `\nHistory: ${why}`);
  }
}
