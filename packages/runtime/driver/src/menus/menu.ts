import { type Region, steadyLetters, VARYING } from '#screen';
import { QUIET } from '../rest/durations.js';
import { waitForRest } from '../rest/wait-for-rest.js';
import { type Discovery, type Keys, quietAfterChange } from './discover.js';
import { EntryReader } from './entries.js';
import { Highlight, type Place } from './highlight.js';
import { firstColumn, labelOf } from './labels.js';
import { type MenuTerminal, restOf } from './menu-terminal.js';
import { type Direction, MAX_ROWS } from './moves.js';

/** The longest run of equal entries that is passed although the screen does not change. */
const MAX_UNSEEN_STEPS = 40;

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
  #isAlwaysBusy = false;
  /** True if the answer to an earlier key may still come. */
  #mayStillAnswer: boolean;
  /** True if the first move may have been a late jump, which it cannot have been once three entries are known. */
  #mayHaveJumped: boolean;

  private constructor(terminal: MenuTerminal, within: Region, discovery: Discovery) {
    const { move, before, after, keys, direction } = discovery;
    this.#terminal = terminal;
    this.#highlight = new Highlight(move, after, within);
    this.entries = new EntryReader(this.#highlight);
    this.#keys = keys;
    this.#lag = discovery.lag;
    this.#mayStillAnswer = direction === undefined;
    this.#mayHaveJumped = discovery.hasUnansweredKeys;
    this.current = this.#highlight.on(before);
    this.#arriveAt(this.#highlight.on(after), direction);
  }

  static async from(terminal: MenuTerminal, within: Region, discovery: Discovery): Promise<Menu> {
    const menu = new Menu(terminal, within, discovery);
    if (discovery.direction === undefined) await menu.rest();
    return menu;
  }

  /** Moves the highlight to the next entry that looks different. Resolves to false if it does not move. */
  async step(direction: Direction): Promise<boolean> {
    await this.#untilListeningAgain();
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

  /** Makes every later wait long enough for the slowest answer that the timeout allows, and waits for one now. */
  async expectLateAnswers(): Promise<void> {
    this.#lag = Math.max(this.#lag, Math.min(QUIET.lateAnswer, (this.#terminal.timeout || Infinity) / 2));
    this.#mayStillAnswer = true;
    await this.rest();
  }

  /** Waits while a spinner shows that entries may still be arriving. Resolves to true if one was there, and has gone. */
  async untilLoaded(): Promise<boolean> {
    const { state, timeout } = this.#terminal;
    const { value, previous } = await waitForRest(state, {
      read: () => VARYING.spinner.test(state.screen().text()),
      quiet: (isLoading) => (isLoading ? QUIET.loadingMenu : 0),
      timeout,
    });
    return previous === true && !value;
  }

  /** Ink draws first and listens again afterwards, so it loses a key that comes while it is still busy. */
  async #untilListeningAgain(): Promise<void> {
    const { state } = this.#terminal;
    if (this.#isAlwaysBusy) return;
    const settings = { timeout: QUIET.busyAfterDrawing, poll: 'often' } as const;
    this.#isAlwaysBusy = !(await state.until(() => state.activity() !== 'busy', settings));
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
