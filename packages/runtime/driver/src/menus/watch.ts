import { type Screen, sameScreen } from '#screen';
import { encodeKey } from '../input/keys.js';
import { failure, waitFailure } from '../state/describe.js';
import type { TerminalEngine } from '../terminal-engine.js';

/** How long a program is idle before its redraw counts as over. */
export const QUIET = 25;
/** A longer gap between two looks means that the machine stood still, for the program too. */
const MAX_STEP = 15;
/** A program that never rests is given this many times as long. */
const BUSY_FACTOR = 20;

/** Watches the screen by a clock that runs only while the program could have answered, so that load does not fool it. */
export class Watch {
  /** In milliseconds. */
  idle = 0;
  screen: Screen;
  readonly #engine: TerminalEngine;
  readonly #timeout: number;

  constructor(engine: TerminalEngine, timeout: number) {
    this.#engine = engine;
    this.#timeout = timeout;
    this.screen = engine.current().screen();
  }

  /** Keys that come before a program has drawn and left line mode are echoed, or thrown away. */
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

  /** Resolves to false at the time-out, or if the program ends first. The condition is told of the screen before, if it changed. */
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

  /** Waits until what `read` gives has stayed the same for as long as `span` asks of it. */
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
