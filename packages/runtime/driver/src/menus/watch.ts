import { type Screen, sameScreen } from '#screen';
import { encodeKey } from '../input/encode.js';
import { failure, waitFailure } from '../state/describe.js';
import type { TerminalEngine } from '../terminal-engine.js';

/** How long a program must be idle before its redraw counts as finished, in milliseconds. */
export const QUIET = 25;
/**
 * The most that one poll adds to the idle clock, in milliseconds. A longer gap between polls means that the machine
 * stalled, and the program with it.
 */
const MAX_STEP = 15;
/**
 * The idle clock runs this many times slower while the program is busy. It does not stop, so that waits end even if the
 * program is never idle.
 */
const BUSY_FACTOR = 20;

/**
 * Watches the screen with an idle clock, which runs only while the program could have responded. A loaded machine
 * therefore does not make a slow program look finished.
 */
export class Watch {
  /** The idle clock's time, in milliseconds. */
  idle = 0;
  screen: Screen;
  readonly #engine: TerminalEngine;
  readonly #timeout: number;

  constructor(engine: TerminalEngine, timeout: number) {
    this.#engine = engine;
    this.#timeout = timeout;
    this.screen = engine.current().screen();
  }

  /**
   * Waits until the program has printed something and left canonical mode. Keys that are sent earlier are echoed or
   * discarded.
   */
  async untilListening(): Promise<void> {
    const { state } = this.#engine;
    const listens = (): boolean => state.hasPrinted && !state.display.termios?.canonical;
    if (!(await state.until(listens, { timeout: this.#timeout, poll: true })))
      throw waitFailure(state, 'a program that has drawn, and reads single keys', this.#timeout);
  }

  press(key: string): Promise<void> {
    const engine = this.#engine;
    return engine.keySender.send(() => [encodeKey(key, engine.state.display.modes, engine.heldModifiers)]);
  }

  /**
   * Waits for a condition, and resolves to false at the timeout or if the program ends first. If the screen has changed
   * since the last check, the condition gets the previous screen.
   */
  until(condition: (before: Screen | undefined) => boolean): Promise<boolean> {
    const { state, supervisor } = this.#engine;
    let last = state.log.clock.now();
    const check = (): boolean => {
      const now = state.log.clock.now();
      const { child } = supervisor;
      if (now - last >= 5 && child && !state.ended) {
        const step = child.hasUnreadInput() ? 0 : Math.min(MAX_STEP, now - last);
        this.idle += child.processTree.isBusy() ? step / BUSY_FACTOR : step;
        last = now;
      }
      const before = this.screen;
      this.screen = state.screen();
      return condition(sameScreen(before, this.screen) ? undefined : before);
    };
    return state.until(check, { timeout: this.#timeout, poll: true });
  }

  /**
   * Waits until the result of `read` has stayed the same for `span(result)` milliseconds of idle time, and returns it.
   * Results are compared by `key`.
   */
  async untilSteady<T>(
    read: (screen: Screen) => T,
    span: (value: T) => number,
    key: (value: T) => unknown = (value) => value,
  ): Promise<T> {
    const { state } = this.#engine;
    let value = read(this.screen);
    let since = this.idle;
    const isSteady = await this.until((before) => {
      const now = before ? read(this.screen) : value;
      if (key(now) !== key(value)) since = this.idle;
      value = now;
      return this.idle - since >= span(value);
    });
    if (isSteady) return value;
    if (state.ended) throw failure(state, `No more keys can be pressed: ${state.programStatus}.`);
    throw waitFailure(state, 'the program to read its keys and finish drawing', this.#timeout);
  }
}
