import { QUIET } from '../rest/durations.js';
import { waitForRest } from '../rest/wait-for-rest.js';
import type { TerminalState } from '../state/state.js';

const PASTE = /\x1b\[200~[\s\S]*?\x1b\[201~/g;

type Phase = 'busy' | 'promptDue' | 'prompt' | 'continuation';

const PHASE_AFTER: Readonly<Record<string, Phase>> = {
  C: 'busy',
  D: 'promptDue',
  R: 'promptDue',
  P: 'prompt',
  I: 'continuation',
};

/** Follows a shell's reports and the keys that are sent to it, to know when it is ready for a line. */
export class Prompt {
  /** True if some key was sent after the last Enter or Ctrl-C, so that the line may hold text. */
  mayHaveText = false;
  readonly #state: TerminalState;
  #phase: Phase = 'busy';
  /** True if Enter was sent since the last report, so that the shell is about to leave its prompt. */
  #lineWasSent = false;

  constructor(state: TerminalState) {
    this.#state = state;
    state.log.subscribe((event) => {
      if (event.type === 'spawn') {
        this.#phase = 'busy';
        this.mayHaveText = false;
      }
      if (event.type !== 'input') return;
      const keys = event.text.replace(PASTE, ' ');
      this.#lineWasSent ||= /[\r\n]/.test(keys);
      // Ctrl-C brings a new prompt, unless it is fish's and is empty.
      const cancelsLine = keys.includes('\x03') && this.#phase !== 'busy';
      if (cancelsLine) this.#phase = 'promptDue';
      // A shell that gets the signal just before it reads only notices it at the next key, and drops that key.
      this.mayHaveText = cancelsLine || !/[\r\n\x03]$/.test(keys);
    });
  }

  get isShown(): boolean {
    return this.#phase === 'prompt' && !this.#lineWasSent;
  }

  get wantsMore(): boolean {
    return this.#phase === 'continuation' && !this.#lineWasSent;
  }

  follow(report: string): void {
    const phase = PHASE_AFTER[report.charAt(0)];
    if (!phase) return;
    this.#phase = phase;
    this.#lineWasSent = false;
  }

  /** Resolves to true once the shell is at its prompt, or to false at the timeout or the shell's exit. */
  async untilShown(timeout: number): Promise<boolean> {
    const state = this.#state;
    const isDue = (): boolean => this.#phase === 'promptDue' && !this.#lineWasSent;
    if (!(await state.until(() => this.isShown || isDue(), { timeout }))) return false;
    // A prompt that a tool draws may lack our mark. It is there once the shell reads keys, and has stopped drawing.
    const { outcome } = await waitForRest(state, {
      read: () => `${this.#phase} ${state.lastOutputAt}`,
      quiet: () => (this.isShown ? 0 : isDue() && !state.display.termios?.canonical ? QUIET.erasure : Infinity),
      busyLimit: QUIET.giveUp,
      timeout,
    });
    if (outcome === 'rested' || outcome === 'busy') this.#phase = 'prompt';
    return this.isShown;
  }
}
