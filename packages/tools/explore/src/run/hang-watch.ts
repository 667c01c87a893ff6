// Waits for a program to finish with an input, and tells a hang from long work.
import type { TerminalEngine } from '#driver';
import { type Child, ThreadWatch } from '#platform';
import { exactKeyOf } from '../row-facts.js';
import type { Symptom } from '../symptoms/symptom.js';
import type { Pace } from './pace.js';

/** Most inputs are handled within this many milliseconds, for which nothing needs to be measured. */
const USUAL_TIME = 100;
/** A busy loop is measured in processor time. On a loaded machine, the wait for it is repeated up to this many times. */
const MAX_STRETCH = 10;

export function hang(what: string): Symptom {
  return {
    kind: 'hang',
    signature: 'hang',
    expectation: 'does not hang',
    summary: `It hangs: ${what}.`,
    proof: [{ kind: 'expectIdle' }],
  };
}

export class HangWatch {
  readonly #engine: TerminalEngine;
  readonly #pace: Pace;
  readonly #child: Child;
  readonly #threads: ThreadWatch;

  /** The engine's program must have started. */
  constructor(engine: TerminalEngine, pace: Pace) {
    this.#engine = engine;
    this.#pace = pace;
    this.#child = engine.supervisor.child as Child;
    this.#threads = new ThreadWatch(this.#child.processTree);
  }

  close(): void {
    this.#threads.close();
  }

  /** Returns true if the program falls asleep, with all its input read, within the timeout. */
  async fallsAsleep(timeout: number, isJustWoken = false): Promise<boolean> {
    const { state, log } = this.#engine;
    const { lastOutputAt } = state;
    let isFirstLook = isJustWoken;
    const isAsleep = (): boolean => {
      if (state.ended || log.truncated) return true;
      if (isFirstLook) {
        isFirstLook = false;
        return false;
      }
      // A program that has answered has read its input. Asking the kernel would cost more than all the rest.
      const isUnread = (!isJustWoken || state.lastOutputAt === lastOutputAt) && this.#child.hasUnreadInput();
      return !isUnread && (this.#pace.neverSleeps || !this.#threads.isBusy());
    };
    const hasSlept = await state.until(isAsleep, { timeout, poll: timeout > USUAL_TIME || 'often' });
    // All that it wrote before it fell asleep is read now.
    this.#engine.current();
    return hasSlept;
  }

  /**
   * Waits until the program has handled its input. Returns a hang if it is stuck for `limit()` milliseconds, or
   * `working` if it is not done by then but keeps showing progress, or `flooding` if its recording is full.
   */
  async untilHandled(limit: () => number): Promise<Symptom | 'working' | 'flooding' | undefined> {
    const { state, log } = this.#engine;
    const flood = (): 'flooding' | undefined => (log.truncated ? 'flooding' : undefined);
    if (await this.fallsAsleep(USUAL_TIME, true)) return flood();
    const duration = limit();
    const used = (): number => state.processorUse()?.running ?? 0;
    const [screenBefore, usedBefore] = [exactKeyOf(state.screen()), used()];
    for (let round = 0; round < MAX_STRETCH; round++) {
      const outputBefore = state.lastOutputAt;
      if (await this.fallsAsleep(duration)) return flood();
      if (exactKeyOf(state.screen()) !== screenBefore) break;
      if (this.#pace.neverSleeps || !this.#threads.isBusy())
        return state.lastOutputAt > outputBefore ? 'working' : hang('it no longer reads its keys');
      if (used() - usedBefore > 0.8 * duration) return hang('it keeps a processor busy, and shows nothing new');
    }
    return 'working';
  }
}
