// Learns how long a program takes to draw, so that one that answers at once is never waited for.
import { DURATIONS, waitForSilence } from '#checks';
import { type TerminalEngine, waitForRest } from '#driver';
import { POSSIBLE_SPINNER, type Screen } from '#screen';
import type { ExploreDurations } from '../durations.js';
import { exactKeyOf, outlineOf } from '../row-facts.js';

/** So many of the first answers are waited for with care, and then one in so many. */
const FIRST_CAREFUL_ANSWERS = 8;
const CAREFUL_INTERVAL = 500;
const MAX_FIRST_SIGHTS = 30;
const MAX_LEARNT_SCREENS = 100;
const LOADING = new RegExp(String.raw`\p{L}ing\b[\p{L} ]*(?:\.\.\.|…)|(?:${POSSIBLE_SPINNER}) \p{L}+ing\b`, 'u');

/** What all runs of one program have shown of its timing. */
export class Pace {
  /** How long after falling asleep the program may still draw, as one does that draws on a timer. */
  lag = 0;
  /** True if the program keeps a processor busy even before any input, so that its sleep cannot be waited for. */
  neverSleeps = false;
  readonly #durations: ExploreDurations;
  readonly #firstScreens = new Set<number>();
  /** The outlines of the screens that give way to another by themselves. */
  readonly #passingScreens = new Set<number>();
  #answerCount = 0;
  #actionCount = 0;
  #firstSightCount = 0;

  constructor(durations: ExploreDurations) {
    this.#durations = durations;
  }

  /** Waits until a program that has just started wants input. That is quick if it shows what it did the last time. */
  async untilReady(engine: TerminalEngine): Promise<void> {
    const { state } = engine;
    const isKnown = (): boolean => state.hasDrawn && this.#firstScreens.has(outlineOf(state.screen()));
    if (this.#firstScreens.size > 0) {
      const { value } = await waitForRest(state, {
        read: isKnown,
        quiet: (known) => (known ? 0 : state.hasDrawn ? DURATIONS.silenceAtPrompt : this.#durations.late),
        timeout: this.#durations.start,
      });
      if (value) return;
    }
    await waitForSilence(engine, this.#durations.start, DURATIONS, undefined, this.#firstScreens.size > 0);
    if (this.#firstScreens.size < MAX_LEARNT_SCREENS) this.#firstScreens.add(outlineOf(state.screen()));
  }

  /** Waits for the rest of the answer to an action, once the program has fallen asleep. */
  async untilDrawn(engine: TerminalEngine, hasAnswered: boolean, isCareful: boolean): Promise<void> {
    const { careful, line, late } = this.#durations;
    const isSample = this.#answerCount < FIRST_CAREFUL_ANSWERS && this.#actionCount < 4 * FIRST_CAREFUL_ANSWERS;
    this.#answerCount += Number(hasAnswered);
    if (++this.#actionCount % CAREFUL_INTERVAL === 0 || isSample || isCareful) {
      const changedAfter = await this.rest(engine, careful);
      if (changedAfter !== undefined) await this.#learnLag(engine, Math.min(careful, 1.5 * changedAfter + 4));
    } else {
      const quiet = Math.max(this.lag, engine.state.display.modes.raw ? 0 : line);
      if (quiet > 0) await this.rest(engine, quiet);
    }
    if (this.#passingScreens.size === 0) return;
    const hasPassed = (): boolean => !this.#passingScreens.has(outlineOf(engine.state.screen()));
    if (hasPassed()) return;
    if (await engine.state.until(hasPassed, { timeout: late })) await this.rest(engine, careful);
    else this.#passingScreens.delete(outlineOf(engine.state.screen()));
  }

  /** Gives a screen with new words the time to give way to another. Returns true if it did. */
  async watchFirstSight(engine: TerminalEngine, screen: Screen): Promise<boolean> {
    if (this.#firstSightCount++ >= MAX_FIRST_SIGHTS) return false;
    const { firstSight, late, careful } = this.#durations;
    const outline = outlineOf(screen);
    const timeout = LOADING.test(screen.text()) ? late : firstSight;
    if (!(await engine.state.until(() => outlineOf(engine.state.screen()) !== outline, { timeout }))) return false;
    this.#passingScreens.add(outline);
    await this.rest(engine, careful);
    return true;
  }

  /** Waits until the screen has stayed the same for `quiet`. If it changed, returns how long that took. */
  async rest({ state }: TerminalEngine, quiet: number): Promise<number | undefined> {
    const { previous, changedAfter } = await waitForRest(state, {
      read: () => exactKeyOf(state.screen()),
      quiet: () => quiet,
      busyLimit: this.neverSleeps ? quiet : 10 * quiet,
      isBrief: quiet < 20,
      // A screen that never rests must not hold exploration up.
      timeout: 100 + 10 * quiet,
    });
    return previous === undefined ? undefined : changedAfter.idle;
  }

  /** A screen that goes on changing is an animation, and says nothing of how late an answer comes. */
  async #learnLag({ state }: TerminalEngine, lag: number): Promise<void> {
    if (lag <= this.lag) return;
    const key = exactKeyOf(state.screen());
    const hasChanged = (): boolean => state.ended || exactKeyOf(state.screen()) !== key;
    if (!(await state.until(hasChanged, { timeout: 4 * this.#durations.careful }))) this.lag = lag;
  }
}
