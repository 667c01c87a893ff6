import { croppedFrames } from '#history';
import {
  type Area,
  boundsOf,
  checkScreenText,
  checkStyleQuery,
  describeAmbiguity,
  extendQuery,
  type Frame,
  patternOf,
  type Query,
  type QueryStep,
  type Region,
  type Screen,
  type StyleQuery,
  type TextOptions,
  TextPattern,
  textOf,
  visibleAreas,
} from '#screen';
import { checkInteger, checkKeys, checkOneOf, formatCall } from '#values';
import type { ClickOptions, MouseOptions } from '../input/pointer.js';
import type { WaitOptions } from '../options.js';
import type { Session } from '../session.js';
import { untilAbsent } from '../state/absence.js';
import { failure, waitFailure } from '../state/describe.js';
import { explainAbsence } from '../state/explain.js';
import type { SinceOptions } from '../state/past.js';
import { Handle, TARGET } from '../subject.js';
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

/** What locators are made from: the whole terminal, or each match of another locator. */
export class Scope extends Handle {
  /** Text, which may run across a soft wrap. Strings are case-sensitive, and their whitespace counts. */
  getByText(text: string | RegExp, options: GetByTextOptions = {}): Locator {
    checkKeys('getByText', options, ['exact', 'ignoreCase', 'scrollback']);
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
  const { session, query } = scope[TARGET];
  return new Locator(session, extendQuery(query, call, steps, scrollback));
}

/** A way to find a part of the screen, looked up afresh at each use. Using one that has several matches is an error. */
export class Locator extends Scope {
  readonly #query: Query;

  /** @internal */
  constructor(session: Session, query: Query) {
    super({ session, query });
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
      const { session } = this[TARGET];
      const timeout = session.timeoutOf('waitFor', options, 'state');
      if (checkOneOf('state', options.state ?? 'visible', ['visible', 'hidden']) === 'visible') {
        await this.#one('waitFor', { timeout });
        return;
      }
      const gone = (): boolean => {
        const { screen, areas } = session.state.find(this.#query);
        return visibleAreas(this.#query, screen, areas).length === 0;
      };
      if (!(await untilAbsent(session.state, { holds: gone }, timeout)))
        throw waitFailure(session.state, `${this} to be hidden`, timeout);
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

  /** The distinct states that the matches have had, each cut out as a small screen. */
  frames(options: SinceOptions = {}): Frame[] {
    const { session } = this[TARGET];
    checkKeys('frames', options, ['since']);
    const { past } = session.current();
    return croppedFrames(past.history(), past.startOf(options.since).event, this.#query);
  }

  /** The locator as it was written. */
  override toString(): string {
    return this.#query.description;
  }

  #pick(call: string, index: number): Locator {
    return within(this, call, [{ kind: 'nth', index }]);
  }

  #step<T>(verb: string, body: () => Promise<T>): Promise<T> {
    return this[TARGET].session.step(`${verb} ${this}`, body, this.#query);
  }

  async #click({ timeout, ...options }: ClickOptions & WaitOptions): Promise<void> {
    const [, { spans }] = await this.#one('click', timeout === undefined ? {} : { timeout });
    const { row = 0, start = 0, end = 1 } = spans[(spans.length - 1) >> 1] ?? {};
    if (row < 0) throw new Error(`Cannot click ${this}: it has scrolled off the screen.`);
    await this[TARGET].session.pointer.click({ row, col: Math.max(start, (start + end - 1) >> 1) }, options);
  }

  async #now(): Promise<{ screen: Screen; areas: Area[] }> {
    const { session } = this[TARGET];
    await letOthersRun();
    return session.current().look((state) => state.find(this.#query));
  }

  #only(screen: Screen, areas: readonly Area[]): Area | undefined {
    const { state } = this[TARGET].session;
    const read = (area: Area): string => state.concealer.textOf(screen, area);
    if (areas.length > 1) throw failure(state, describeAmbiguity(this.#query, areas, read));
    return areas[0];
  }

  async #one(owner: string, options: WaitOptions): Promise<[Screen, Area]> {
    const { session } = this[TARGET];
    const query = this.#query;
    const timeout = session.timeoutOf(owner, options);
    let match: [Screen, Area] | undefined;
    const found = (): boolean => {
      const { screen, areas } = session.state.find(query);
      const area = this.#only(screen, areas);
      const shows = owner !== 'waitFor' || visibleAreas(query, screen, areas).length > 0;
      match = area && shows ? [screen, area] : undefined;
      return match !== undefined;
    };
    await session.state.until(found, { timeout });
    if (match) return match;
    const pattern = patternOf(query);
    throw waitFailure(
      session.state,
      `${this}`,
      timeout,
      pattern && `\nHistory: ${explainAbsence(session.state, pattern)}`,
    );
  }
}
