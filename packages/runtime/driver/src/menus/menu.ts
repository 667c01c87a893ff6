import { changesBetween, type Region, type Screen, steadyLetters } from '#screen';
import { QUIET } from '../rest/durations.js';
import { EntryReader } from './entries.js';
import { Highlight, type Place } from './highlight.js';
import { firstColumn, labelOf } from './labels.js';
import { type MenuTerminal, restOf } from './menu-terminal.js';
import { type Direction, findMove, MAX_ROWS, type Move } from './moves.js';

/** The keys that move a highlight forwards and backwards. */
type Keys = Readonly<Record<Direction, string>>;

const VERTICAL: Keys = { 1: 'ArrowDown', [-1]: 'ArrowUp' };
const HORIZONTAL: Keys = { 1: 'ArrowRight', [-1]: 'ArrowLeft' };
const TAB: Keys = { 1: 'Tab', [-1]: 'Shift+Tab' };

/** A key to try, and how long to wait for the highlight to move. */
type Probe = readonly [keys: Keys, direction: Direction, patience: number];

/** The highlight may be at the end of its list, so the first key is not waited for long. */
export const arrowProbes = (first: Direction): Probe[] => [
  [VERTICAL, first, QUIET.redraw],
  [VERTICAL, -first as Direction, QUIET.answer],
  [VERTICAL, first, QUIET.answer],
  [HORIZONTAL, 1, QUIET.answer],
  [HORIZONTAL, -1, QUIET.answer],
];
export const TAB_PROBES: readonly Probe[] = [[TAB, 1, QUIET.answer]];

/** A key may only make the highlight appear, or make it jump to the other end, so it is tried again. */
const MAX_TRIES = 3;
/** The longest run of equal entries that is passed although the screen does not change. */
const MAX_UNSEEN_STEPS = 40;

/** The first move of a highlight, and how it came about. */
interface Discovery {
  readonly move: Move;
  readonly before: Screen;
  readonly after: Screen;
  readonly keys: Keys;
  /** The direction of the key that made the move, or undefined if an earlier key may have made it. */
  readonly direction: Direction | undefined;
  /** The idle milliseconds that the program may have needed to answer. */
  readonly lag: number;
  readonly hasUnansweredKeys: boolean;
}

/** A screen that has lost some rows may be half drawn, and is waited for longer. */
const quietAfterChange = (before: Screen | undefined, now: Screen): number =>
  before?.lines.some((line, row) => line.end > 0 && now.line(row).end === 0) ? QUIET.redraw : QUIET.afterChange;

/** A menu whose highlight has been seen to move. */
export class Menu {
  readonly entries: EntryReader;
  /** Where the highlight is. It is undefined while no entry has it. */
  current: Place | undefined;
  /** Where the highlight was before the last step, and the direction of that step. */
  last: { readonly place: Place; readonly direction: Direction } | undefined;
  readonly #terminal: MenuTerminal;
  readonly #highlight: Highlight;
  readonly #keys: Keys;
  readonly #visited = new Set<string>();
  #lag: number;
  /** True if the answer to an earlier key may still come. */
  #mayStillAnswer: boolean;
  /** True if the first move may have been a late jump, which it cannot have been once three entries are known. */
  #mayHaveJumped: boolean;

  private constructor(terminal: MenuTerminal, within: Region, discovery: Discovery) {
    const { move, before, after, keys, direction } = discovery;
    this.#terminal = terminal;
    this.#highlight = new Highlight(move, after, within);
    this.entries = new EntryReader(this.#highlight);
    // A late answer may belong to an earlier key, so the arrows are chosen by the move.
    this.#keys = keys === TAB ? TAB : this.#highlight.isHorizontal ? HORIZONTAL : VERTICAL;
    this.#lag = discovery.lag;
    this.#mayStillAnswer = direction === undefined;
    this.#mayHaveJumped = discovery.hasUnansweredKeys;
    this.current = this.#highlight.on(before);
    this.#arriveAt(this.#highlight.on(after), direction);
  }

  /** Presses keys until something on the screen moves like a highlight. Returns undefined if nothing does. */
  static async find(terminal: MenuTerminal, within: Region, probes: readonly Probe[]): Promise<Menu | undefined> {
    let unanswered = 0;
    let waited = 0;
    for (const [keys, direction, patience] of probes) {
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const before = terminal.state.screen();
        await terminal.press(keys[direction]);
        const { value, changedAfter, unchangedFor } = await restOf(
          terminal,
          (after) => ({ after, move: findMove(before, after, within, direction) }),
          {
            isSame: (a, b) => JSON.stringify(a.move) === JSON.stringify(b.move),
            quiet: ({ move, after }) => (move ? quietAfterChange(before, after) : patience),
          },
        );
        const { move, after } = value;
        waited += changedAfter.idle;
        if (move) {
          // After one key that had no effect, a step to the next row the other way can only answer the second key.
          const { from, to } = move.features[0];
          const [upper, lower] = direction > 0 ? [from, to] : [to, from];
          const isNextRow = move.scrolled === 0 && upper.row + upper.rows === lower.row;
          const isOwnAnswer = unanswered === 0 || (unanswered === 1 && keys === VERTICAL && isNextRow);
          const discovery = { move, before, after, keys, lag: waited, hasUnansweredKeys: unanswered > 0 };
          const menu = new Menu(terminal, within, { ...discovery, direction: isOwnAnswer ? direction : undefined });
          if (!isOwnAnswer) await menu.rest();
          return menu;
        }
        unanswered++;
        waited += unchangedFor.idle;
        if (patience < QUIET.answer || changesBetween(before, after).every(({ isTick }) => isTick)) break;
      }
    }
    return undefined;
  }

  /** Moves the highlight to the next entry that looks different. Resolves to false if it does not move. */
  async step(direction: Direction): Promise<boolean> {
    const start = this.current;
    // Among equal entries that fill the window, a step changes nothing on the screen.
    const quickTries = start && this.#isAmongEquals(start, direction) ? MAX_UNSEEN_STEPS : 0;
    for (let tries = 0; tries <= quickTries; tries++) {
      await this.#terminal.press(this.#keys[direction]);
      const patience = tries < quickTries ? Math.min(this.#patience, 3 * this.#lag + QUIET.redraw) : this.#patience;
      const { value, changedAfter } = await restOf(
        this.#terminal,
        (screen) => {
          const place = this.#highlight.on(screen);
          const hasMoved = this.#hasClearlyMoved(start, place, direction);
          const quiet = hasMoved ? quietAfterChange(start?.screen, screen) : patience;
          const isForeseen = quiet === QUIET.afterChange && this.#isForeseen(start, place);
          return { place, key: this.#keyOf(place), hasMoved, quiet: isForeseen ? 0 : quiet };
        },
        { isSame: (a, b) => a.key === b.key && a.hasMoved === b.hasMoved, quiet: ({ quiet }) => quiet },
      );
      if (value.hasMoved) this.#lag = Math.max(this.#lag, changedAfter.idle);
      // Unless the highlight is on other words or in another place, the screen may have changed for some other reason.
      if (!value.hasMoved || this.#isSameEntry(start, value.place)) this.#mayStillAnswer = true;
      if (value.hasMoved || value.key !== this.#keyOf(start)) {
        this.#arriveAt(value.place, direction);
        return true;
      }
    }
    return false;
  }

  /** Waits for any answers that are still to come, and resolves to whether the highlight has stayed where it was. */
  async rest(): Promise<boolean> {
    const isUnsure = this.#mayStillAnswer || (this.#mayHaveJumped && this.#visited.size < 3);
    // Programs draw from the top, so an entry with nothing below it may still get another row.
    const hasTextBelow = this.current?.screen.lines
      .slice(this.current.row + this.current.rows)
      .some(({ end }) => end > 0);
    const briefly = this.#isForeseen(this.last?.place, this.current) ? QUIET.afterChange : QUIET.newEntry;
    const least = hasTextBelow ? briefly : QUIET.redraw;
    const { value, previous } = await restOf(this.#terminal, (screen) => this.#highlight.on(screen), {
      isSame: (a, b) => this.#keyOf(a) === this.#keyOf(b),
      quiet: (place) => (isUnsure || !place ? this.#patience : Math.max(least, 1.5 * this.#lag)),
    });
    const hasStayed = this.#keyOf(value) === this.#keyOf(this.current);
    this.#mayStillAnswer = !hasStayed && previous !== undefined && !isUnsure;
    if (hasStayed) this.current = value;
    else this.#arriveAt(value, undefined);
    return hasStayed;
  }

  get #patience(): number {
    return Math.max(QUIET.answer, 1.5 * this.#lag);
  }

  #arriveAt(place: Place | undefined, direction: Direction | undefined): void {
    this.last = this.current && place && direction && { place: this.current, direction };
    if (this.last && place) this.entries.learn(this.last.place, place, this.last.direction);
    for (const each of [this.current, place]) if (each) this.#visited.add(labelOf(this.entries.shownAt(each)));
    this.current = place;
  }

  /** Identifies a place by its position and its letters. Digits are left out, because an entry may show a timer. */
  #keyOf(place: Place | undefined): string {
    return place ? `${place.row} ${place.first} ${steadyLetters(firstColumn(this.entries.shownAt(place)))}` : '';
  }

  /** True if the highlight has gone to another row, and both rows have kept their texts. Such a step is complete. */
  #isForeseen(before: Place | undefined, now: Place | undefined): boolean {
    if (!before || !now || before.row === now.row) return false;
    const textAt = (place: Place, row: number): string => firstColumn(this.entries.textOf(place, row));
    return [before.row, now.row].every((row) => textAt(before, row) === textAt(now, row));
  }

  #isSameEntry(a: Place | undefined, b: Place | undefined): boolean {
    if (!a || !b || this.#keyOf(a) !== this.#keyOf(b)) return false;
    return firstColumn(this.entries.shownAt(a)) === firstColumn(this.entries.shownAt(b));
  }

  #hasClearlyMoved(before: Place | undefined, now: Place | undefined, direction: Direction): boolean {
    if (!before || !now) return now !== undefined;
    return now.row !== before.row || now.first !== before.first || this.entries.hasScrolled(before, now, direction);
  }

  /** True if the entries behind the highlight equal the current one, as far as they are known to be entries. */
  #isAmongEquals(place: Place, direction: Direction): boolean {
    const label = labelOf(this.entries.shownAt(place));
    const behind = this.entries.rowsBeside(place, -direction as Direction, place.screen.rows).map(labelOf);
    const ahead = this.entries.rowsBeside(place, direction, MAX_ROWS).map(labelOf);
    const hasEqual = [...behind.slice(0, MAX_ROWS), ...ahead].includes(label);
    return hasEqual && !behind.slice(0, 2 * MAX_ROWS).some((other) => other !== label && this.#visited.has(other));
  }
}
