import type { Child, ProgramInput } from '#platform';
import type { Supervisor } from '../process/supervisor.js';
import { failure, waitFailure } from '../state/describe.js';
import type { TerminalState } from '../state/state.js';

/** Gives access to the running program for sending input, and throws a clear error if there is no such program. */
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

  /** Like `runningChild`, but also throws after `hangUp()`. Use it for input that goes through the terminal. */
  attachedChild(purpose: string): Child {
    const child = this.runningChild(purpose);
    if (this.#state.program?.hungUp) throw failure(this.#state, `Cannot ${purpose}: hangUp() has closed the window.`);
    return child;
  }

  /** Waits until the kernel has accepted all queued input. The timeout restarts whenever the program reads some. */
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
