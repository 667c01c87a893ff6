import type { Clock } from '#recording';
import type { Grid, Query, Theme } from '#screen';
import type { Secrets } from '#secrets';
import type { LaunchContext } from './launch/launch-context.js';
import type { TerminalState } from './state/state.js';

/** The terminal or locator that a step acts on. */
export interface StepTarget {
  readonly state: TerminalState;
  /** The locator's query. It is absent if the step acts on the whole terminal. */
  readonly query?: Query | undefined;
}

/** The services that a terminal gets from whoever opened it, which is a test or `createTerminal`. */
export interface TerminalHost extends LaunchContext {
  readonly clock: Clock;
  readonly secrets: Secrets;
  /** Runs an action as a step. It is called synchronously from the user's call, so it can capture the user's stack. */
  step<T>(title: string, body: () => Promise<T>, target: StepTarget): Promise<T>;
  /** Tells the user of something that did not fail the test, but makes its result less certain. */
  warn(message: string): void;
  render(grid: Grid, theme: Theme): Promise<Buffer>;
  /** Lets a person use the terminal, and resolves when they resume. */
  pause(state: TerminalState): Promise<void>;
  /**
   * Returns the masks that the config applies to every snapshot. They are typed `unknown` because the `Mask` type
   * depends on this interface.
   */
  masks?(): readonly unknown[];
  /** Stops the countdown to the test's timeout, and returns the function that resumes it. */
  stopClock?(): () => void;
  closed?(): void;
}
