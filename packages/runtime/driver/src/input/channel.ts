import type { Child, ProgramInput } from '#platform';
import type { Supervisor } from '../process/supervisor.js';
import { failure, waitFailure } from '../state/describe.js';
import type { TerminalState } from '../state/state.js';

/** The way from a test to its running program. */
export class InputChannel {
  readonly #supervisor: Supervisor;
  readonly #state: TerminalState;
  readonly #timeout: number;

  constructor(supervisor: Supervisor, state: TerminalState, timeout: number) {
    this.#supervisor = supervisor;
    this.#state = state;
    this.#timeout = timeout;
  }

  runningChild(purpose: string): Child {
    this.#supervisor.drain();
    const { child } = this.#supervisor;
    if (!child || this.#state.ended) throw failure(this.#state, `Cannot ${purpose}: ${this.#state.programStatus}.`);
    return child;
  }

  /** The same, for input through the terminal. */
  attachedChild(purpose: string): Child {
    const child = this.runningChild(purpose);
    if (this.#state.program?.hungUp) throw failure(this.#state, `Cannot ${purpose}: hangUp() has closed the window.`);
    return child;
  }

  /** Waits for the kernel to take queued input, for as long as the program keeps reading. */
  async untilTaken(input: ProgramInput): Promise<void> {
    const state = this.#state;
    const timeout = this.#timeout;
    for (let backlog = input.backlog; backlog > 0 && !state.ended; backlog = input.backlog) {
      const progressed = await state.until(() => input.backlog < backlog, { timeout, poll: true });
      if (!progressed && !state.ended)
        throw waitFailure(state, `the last ${backlog} bytes of input to be read`, timeout);
    }
  }
}
