import type { TerminalState } from '#driver';
import { keysRow } from './bar.js';
import { openConsole } from './console/host.js';
import { HeadedView } from './headed-view.js';
import { keyOf } from './input.js';
import { Pause, type PauseDecision, type PauseReason } from './pause.js';

/**
 * The one view that all users in this process share. A second request for the console would wait until the first was
 * closed.
 */
let shared: { readonly view: Promise<TestView | string>; users: number } | undefined;

/** Shows a running test on the user's terminal. */
export class TestView {
  /** True if the person has asked for a pause at the next step. */
  wantsPause = false;
  readonly #view: HeadedView;
  #pauses: Promise<unknown> = Promise.resolve();
  #isPaused = false;
  #isMenuOpen = false;

  private constructor(view: HeadedView) {
    this.#view = view;
    view.intercept = (input) => {
      // While the menu is open, keys that arrive between two steps are kept for the next pause.
      if (this.#isPaused || this.#isMenuOpen) return false;
      this.wantsPause ||= keyOf(input) === 'F8';
      return true;
    };
  }

  /**
   * Waits until the console is free, and returns the view. If there is no terminal to show it on, returns the reason as
   * a string.
   */
  static async open(): Promise<TestView | string> {
    shared ??= {
      users: 0,
      view: openConsole().then((got) => (typeof got === 'string' ? got : new TestView(new HeadedView(got)))),
    };
    shared.users++;
    const view = await shared.view;
    if (typeof view === 'string') shared = undefined;
    return view;
  }

  show(state: TerminalState, test: string, step: string, aside: string | undefined): void {
    const rows = [keysRow({ F8: 'pause', 'Ctrl-C': 'stop', Test: test })];
    if (!this.#isPaused) this.#view.show(state, () => ({ heading: step, aside, rows }));
  }

  /** Pauses until the person resumes or steps. Throws if they stop the run. */
  pause(reason: PauseReason): Promise<Exclude<PauseDecision, 'stop'>> {
    const decided = this.#pauses.then(async () => {
      const { console } = this.#view;
      const pause = new Pause(this.#view, reason, this.#isMenuOpen);
      this.#isPaused = true;
      this.wantsPause = false;
      console.setInterruptible(false);
      const decision = await pause.run();
      this.#isPaused = false;
      this.#isMenuOpen = decision === 'step' && pause.isMenuOpen;
      console.setInterruptible(true);
      if (decision !== 'stop') return decision;
      if (this.#view.isOpen) console.interrupt();
      throw new Error('The run was stopped during a pause.');
    });
    this.#pauses = decided.catch(() => {});
    return decided;
  }

  async close(): Promise<void> {
    if (shared && --shared.users > 0) return;
    shared = undefined;
    await this.#view.close();
  }
}

export function noPauseError(what: string, why: string): Error {
  const advice =
    why === 'no terminal is attached' && !process.env.STAGELIGHT_CONSOLE
      ? " Under a runner, the config also needs Stagelight's reporter."
      : '';
  return new Error(`${what} needs a person at a terminal, but ${why}. Remove it, or run in a terminal.${advice}`);
}

/** Implements `terminal.pause()` for a terminal that belongs to no test. */
export async function pauseStandalone(engine: PauseReason['engines'][number]): Promise<void> {
  const view = await TestView.open();
  if (typeof view === 'string') throw noPauseError('terminal.pause()', view);
  await view.pause({ heading: 'Paused', engines: [engine] }).finally(() => view.close());
}
