import { changedCells, type Screen, sameScreen } from '#screen';
import { QUIET } from '../rest/durations.js';
import { type Rest, waitForRest } from '../rest/wait-for-rest.js';
import { type Change, changesOf, LiveAreas } from './live-areas.js';
import type { MenuTerminal } from './menu-terminal.js';

/** How many of the latest answers decide how long to wait for a late part of the next one. */
const REMEMBERED = 5;
/** A change in a live area answers a key if it follows within this share of the time between two of its own changes. */
const PROMPT_SHARE = 1 / 8;

/** Waits for a program's answers to a key that is pressed again and again, and learns what they look like. */
export class KeyAnswers {
  readonly #terminal: MenuTerminal;
  readonly #live = new LiveAreas();
  /** The longest gap within each answer so far, in idle milliseconds. */
  readonly #gaps: number[] = [];
  /** The longest time for which the screen has been watched with no key pressed. */
  #watchedFor = 0;
  /** The shortest time between two changes of a live area, in milliseconds. */
  #livePeriod = Infinity;
  /** The screens before the last two presses. */
  #earlier: Screen[] = [];
  #hasAnsweredLate = false;
  #hasAnsweredInLiveArea = false;

  constructor(terminal: MenuTerminal) {
    this.#terminal = terminal;
  }

  /** How long the screen must be still for an answer to count as complete. */
  get quiet(): number {
    return QUIET.redraw + 2 * Math.max(0, ...this.#gaps.slice(-REMEMBERED));
  }

  get hasLiveAreas(): boolean {
    return !this.#live.isEmpty;
  }

  /** True if a screen repeats an earlier one. That cannot be told while the key acts on a live area. */
  isRepeat(earlier: Screen, now: Screen): boolean {
    return !this.#hasAnsweredInLiveArea && !this.#differ(earlier, now);
  }

  /**
   * Presses the key, and waits for the whole answer. If there is none within the timeout, it resolves to the wait that
   * failed. `isThere` is true once the screen shows what the key is pressed for.
   */
  async press(key: string, isThere: () => boolean): Promise<Rest<unknown> | undefined> {
    const { state, timeout } = this.#terminal;
    const pressedOn = state.screen();
    await this.#terminal.press(key);
    const deadline = state.knownUntil + timeout;
    const until = (holds: () => boolean): Promise<Rest<boolean>> =>
      waitForRest(state, {
        read: holds,
        quiet: (isHolding) => (isHolding ? 0 : Infinity),
        isBrief: true,
        timeout: timeout && Math.max(1, deadline - state.knownUntil),
      });
    const isAnswered = (): boolean => this.#differ(pressedOn, state.screen()) || isThere();
    const first = await until(() => changesOf(pressedOn, state.screen()).length > 0 || isThere());
    if (first.outcome !== 'rested') return first;
    let lag = first.changedAfter.idle;
    const isPrompt = !this.#hasAnsweredLate && lag < Math.min(QUIET.redraw, PROMPT_SHARE * this.#livePeriod);
    do {
      if (!isPrompt) {
        const answer = await until(isAnswered);
        if (answer.outcome !== 'rested') return answer;
        lag += answer.changedAfter.idle;
      }
      // The first answer shows whether answers have a late part, such as a preview.
      const quiet = this.#gaps.length === 0 && !isThere() ? QUIET.latePart : this.quiet;
      // What looks like a late answer may be the tick of a graph. If so, it comes again while no key is pressed.
      const control = lag > QUIET.redraw && this.#watchedFor < 1.5 * lag + quiet ? 2 * lag + this.quiet : 0;
      this.#gaps.push(await this.pause(Math.max(quiet, control)));
    } while (!isPrompt && !isAnswered() && this.hasLiveAreas);
    if (!isThere()) await this.#untilMoreThanTick(pressedOn);
    if (!isThere()) await this.#untilUsualPart(pressedOn, isThere);
    this.#hasAnsweredLate ||= lag > QUIET.redraw;
    this.#hasAnsweredInLiveArea = this.hasLiveAreas && !isAnswered();
    return undefined;
  }

  /**
   * Presses nothing until the screen has been still for `quiet`, apart from its live areas. Resolves to the longest
   * gap that ended with a change elsewhere.
   */
  async pause(quiet: number): Promise<number> {
    const { state, timeout } = this.#terminal;
    const deadline = state.knownUntil + (timeout || Infinity) + quiet;
    const parts: { changes: Change[]; at: number }[] = [];
    let idle = 0;
    const gap = (): number => idle - (parts.at(-1)?.at ?? 0);
    let redrawnAt = -Infinity;
    this.#live.beginPause();
    while (gap() < quiet && !state.ended && state.knownUntil < deadline) {
      const before = state.screen();
      const { value: hasChanged, changedAfter } = await waitForRest(state, {
        read: () => !sameScreen(state.screen(), before),
        quiet: (isChanged) => (isChanged ? 0 : quiet - gap()),
        isBrief: true,
        timeout: timeout && timeout + quiet,
      });
      if (!hasChanged) break;
      // The pieces of one redraw count as one change.
      await waitForRest(state, {
        read: () => state.screen(),
        isSame: sameScreen,
        quiet: () => QUIET.burst,
        isBrief: true,
        timeout: QUIET.erasure,
      });
      const changes = changesOf(before, state.screen());
      this.#live.note(changes);
      const others = this.#live.without(changes);
      if (others.length < changes.length) this.#livePeriod = Math.min(this.#livePeriod, state.knownUntil - redrawnAt);
      redrawnAt = state.knownUntil;
      idle += changedAfter.idle + QUIET.burst;
      if (others.length > 0) parts.push({ changes, at: idle });
    }
    this.#watchedFor = Math.max(this.#watchedFor, quiet);
    // Some of the parts may since have turned out to be live.
    const times = parts.filter(({ changes }) => this.#live.without(changes).length > 0).map(({ at }) => at);
    return Math.max(0, ...times.map((time, index) => time - (times[index - 1] ?? 0)));
  }

  /** A slow spinner or clock may first show itself while a late answer is awaited, and is then not yet known as live. */
  async #untilMoreThanTick(pressedOn: Screen): Promise<void> {
    const { state, timeout } = this.#terminal;
    const isMoreThanTick = (a: Screen, b: Screen): boolean => changesOf(a, b).some(({ isTick }) => !isTick);
    const previous = this.#earlier.at(-1);
    if (!previous || !isMoreThanTick(previous, pressedOn) || isMoreThanTick(pressedOn, state.screen())) return;
    await waitForRest(state, {
      read: () => isMoreThanTick(pressedOn, state.screen()),
      quiet: (hasCome) => (hasCome ? this.quiet : QUIET.latePart),
      timeout,
    });
  }

  /**
   * Cells that each of the last two answers gave a new text, such as those of a preview, are likely to change again. If
   * none has, this answer may have a slow part that the others did not.
   */
  async #untilUsualPart(pressedOn: Screen, isThere: () => boolean): Promise<void> {
    const { state, timeout } = this.#terminal;
    const [first, second] = this.#earlier;
    this.#earlier = [...this.#earlier.slice(-1), pressedOn];
    if (!first || !second) return;
    const usual = changedCells(second, pressedOn).filter(({ row, col, before, after }) => {
      const isLive = this.#live.without([{ channel: `${row} text`, start: col, end: col, isTick: false }]).length === 0;
      return !isLive && new Set([first.line(row).glyph(col), before.text, after.text]).size === 3;
    });
    const hasCome = (): boolean =>
      isThere() || usual.some(({ row, col, after }) => state.screen().line(row).glyph(col) !== after.text);
    if (usual.length === 0 || hasCome()) return;
    await waitForRest(state, { read: hasCome, quiet: (has) => (has ? QUIET.redraw : QUIET.latePart), timeout });
  }

  /** True if two screens differ in more than what changes by itself. */
  #differ(a: Screen, b: Screen): boolean {
    return this.#live.without(changesOf(a, b)).length > 0;
  }
}
