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
import { untilAbsent } from '../state/absence.js';
import { failure, waitFailure } from '../state/describe.js';
import { explainNoMatch } from '../state/explain.js';
import type { SinceOptions } from '../state/terminal-history.js';
import { Handle, ownQuery, TARGET } from '../subject.js';
import type { TerminalEngine } from '../terminal-engine.js';
import { letOthersRun } from '../waits.js';

const MAX_INDEX = 1_000_000;

/** How `getByText` searches. */
export interface GetByTextOptions extends TextOptions {
  /** Also search the rows that have scrolled off the top. */
  readonly scrollback?: boolean;
}

/** Which matches `filter` keeps. */
export interface FilterOptions {
  readonly hasText?: string | RegExp;
  readonly hasNotText?: string | RegExp;
  /** Keeps those in which this locator finds something. */
  readonly has?: Locator;
  readonly hasNot?: Locator;
}

/** Which cell of a table. A whole heading or value wins over a part of one. */
export interface CellOptions {
  /** Some text in the row. */
  readonly row: string | RegExp;
  /** The column's heading. */
  readonly column: string | RegExp;
}

/** What locators are made from: the whole terminal, or each match of another locator. */
export class Scope extends Handle {
  /** Text, which may run across a soft wrap. Strings are case-sensitive, and their whitespace counts. */
  getByText(text: string | RegExp, options: GetByTextOptions = {}): Locator {
    checkKeys('getByText', options, ['exact', 'ignoreCase', 'reflow', 'scrollback']);
    const pattern = new TextPattern(checkScreenText('The text', text), options);
    return within(this, formatCall('getByText', text, options), [{ kind: 'text', pattern }], options.scrollback);
  }

  /** Each unbroken run of cells in a style, such as the selected row of a menu. */
  getByStyle(style: StyleQuery): Locator {
    checkStyleQuery('getByStyle', style);
    return within(this, formatCall('getByStyle', style), [{ kind: 'style', style }]);
  }

  /** The inside of a drawn border with this title, or of every border. */
  getByBox(title?: string | RegExp): Locator {
    const pattern = title === undefined ? undefined : new TextPattern(checkScreenText('The title', title));
    return within(this, formatCall('getByBox', title), [{ kind: 'box', pattern }]);
  }

  /** The area that holds a text, of those that lines, status bars or backgrounds divide the screen into. */
  getByPane(text: string | RegExp, options: TextOptions = {}): Locator {
    checkKeys('getByPane', options, ['exact', 'ignoreCase', 'reflow']);
    const pattern = new TextPattern(checkScreenText('The text', text), options);
    return within(this, formatCall('getByPane', text, options), [{ kind: 'pane', pattern }]);
  }

  /** A cell of a table, whose columns may be ruled or only aligned. */
  getByCell(cell: CellOptions): Locator {
    checkKeys('getByCell', cell, ['row', 'column']);
    const pattern = (name: keyof CellOptions): TextPattern => new TextPattern(checkScreenText(name, cell[name]));
    return within(this, formatCall('getByCell', cell), [
      { kind: 'cell', row: pattern('row'), column: pattern('column') },
    ]);
  }

  /** Moves a menu's highlight to an entry with the arrow keys, and presses Enter. It fails rather than guess. */
  choose(label: string | RegExp, options: ChooseOptions = {}): Promise<void> {
    const { engine, query } = this[TARGET];
    const title = engine.titled(`Choose ${formatValue(label)}${query ? ` in ${query.description}` : ''}`);
    return engine.step(
      title,
      async () => (await import('../menus/choose.js')).choose(engine, query, label, options),
      query,
    );
  }

  /** One row, counted from zero. Negative rows count from the bottom. */
  row(row: number): Locator {
    checkInteger('The row', row, -MAX_INDEX, MAX_INDEX);
    return within(this, formatCall('row', row), [{ kind: 'region', region: { row, rows: 1 } }]);
  }

  /** A rectangle. What is left out reaches to the edge, and a negative `row` or `col` counts from the far side. */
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

/** A way to find a part of the screen, looked up afresh at each use. Using one that has several matches is an error. */
export class Locator extends Scope {
  readonly #query: Query;

  /** @internal */
  constructor(engine: TerminalEngine, query: Query) {
    super({ engine, query });
    this.#query = query;
  }

  /** The whole rows of each match. */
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

  /** Keeps the matches to the right of one, on the same rows. The nearest is first. */
  rightOf(other: Locator): Locator {
    return this.#relate('rightOf', other);
  }

  /** Keeps the matches above one, at any column. Those straight above it are first, from the nearest. */
  above(other: Locator): Locator {
    return this.#relate('above', other);
  }

  /** Keeps the matches below one, at any column. Those straight below it are first, from the nearest. */
  below(other: Locator): Locator {
    return this.#relate('below', other);
  }

  /** What both locators match: where a match of one lies within a match of the other, the smaller. */
  and(other: Locator): Locator {
    return this.#relate('and', other);
  }

  /** The matches of both locators, in reading order. */
  or(other: Locator): Locator {
    return this.#relate('or', other);
  }

  /** A locator for each match that there is now. It does not wait. */
  async all(): Promise<Locator[]> {
    return Array.from({ length: await this.count() }, (_, index) => this.nth(index));
  }

  /** The text of each match now. It does not wait. */
  async allTextContents(): Promise<string[]> {
    const { screen, areas } = await this.#now();
    return areas.map((area) => textOf(screen, area));
  }

  /** The first match, in reading order. */
  first(): Locator {
    return this.#pick('first()', 0);
  }

  /** The last match. */
  last(): Locator {
    return this.#pick('last()', -1);
  }

  /** One match, counted from zero. Negative indexes count from the end. */
  nth(index: number): Locator {
    return this.#pick(formatCall('nth', index), checkInteger('The index', index, -MAX_INDEX, MAX_INDEX));
  }

  /** The number of matches now. It does not wait. */
  async count(): Promise<number> {
    return (await this.#now()).areas.length;
  }

  /** Whether there is a match now, and it is not concealed. It does not wait. */
  async isVisible(): Promise<boolean> {
    const { screen, areas } = await this.#now();
    return this.#only(screen, areas) !== undefined && visibleAreas(this.#query, screen, areas).length > 0;
  }

  /** Waits for the match, and gives its text with soft wraps undone. */
  textContent(options: WaitOptions = {}): Promise<string> {
    return this.#step('Read', async () => textOf(...(await this.#one('textContent', options))));
  }

  /** Waits for the match, and gives the rectangle around it. */
  boundingBox(options: WaitOptions = {}): Promise<Region> {
    return this.#step('Measure', async () => boundsOf((await this.#one('boundingBox', options))[1]));
  }

  /** Waits for a match, or with `state: 'hidden'` for there to be none. */
  waitFor(options: WaitOptions & { readonly state?: 'visible' | 'hidden' } = {}): Promise<void> {
    return this.#step('Wait for', async () => {
      const { engine } = this[TARGET];
      const timeout = engine.timeoutOf('waitFor', options, 'state');
      if (checkOneOf('state', options.state ?? 'visible', ['visible', 'hidden']) === 'visible') {
        await this.#one('waitFor', { timeout });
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

  /** The distinct states that the matches have had, each cut out as a small screen. */
  frames(options: SinceOptions = {}): Frame[] {
    const { engine } = this[TARGET];
    checkKeys('frames', options, ['since']);
    const { past } = engine.current();
    return croppedFrames(past.history(), past.startOf(options.since).event, this.#query);
  }

  /** The locator as it was written. */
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
    const [, { spans }] = await this.#one(action, options);
    const { row = 0, start = 0, end = 1 } = spans[(spans.length - 1) >> 1] ?? {};
    if (row < 0) throw new Error(`Cannot ${action} ${this}: it has scrolled off the screen.`);
    return { row, col: Math.max(start, (start + end - 1) >> 1) };
  }

  async #now(): Promise<{ screen: Screen; areas: Area[] }> {
    const { engine } = this[TARGET];
    await letOthersRun();
    return engine.current().look((state) => state.find(this.#query));
  }

  #only(screen: Screen, areas: readonly Area[]): Area | undefined {
    const { state } = this[TARGET].engine;
    const read = (area: Area): string => state.redactor.textOf(screen, area);
    if (areas.length > 1) throw failure(state, describeAmbiguity(this.#query, areas, read));
    return areas[0];
  }

  async #one(owner: string, options: WaitOptions): Promise<[Screen, Area]> {
    const { engine } = this[TARGET];
    const query = this.#query;
    const timeout = engine.timeoutOf(owner, options);
    let match: [Screen, Area] | undefined;
    const found = (): boolean => {
      const { screen, areas } = engine.state.find(query);
      const area = this.#only(screen, areas);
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
