import type { Clock } from '#recording';
import type { Grid, Query, Theme } from '#screen';
import type { Secrets } from '#secrets';
import type { LaunchContext } from './launch/launch-context.js';
import type { TerminalState } from './state/state.js';

/** What a step works on. */
export interface StepTarget {
  readonly state: TerminalState;
  /** Absent for the whole terminal. */
  readonly query?: Query | undefined;
}

/** What a terminal gets from whoever opened it: a test, or `createTerminal`. */
export interface TerminalHost extends LaunchContext {
  readonly clock: Clock;
  readonly secrets: Secrets;
  /** Runs an action. It is called straight from the user's call, so it can capture the stack. */
  step<T>(title: string, body: () => Promise<T>, target: StepTarget): Promise<T>;
  render(grid: Grid, theme: Theme): Promise<Buffer>;
  /** Hands the terminal to a person. */
  pause(state: TerminalState): Promise<void>;
  /** The masks that the config gives to every snapshot. Their type is built on this one. */
  masks?(): readonly unknown[];
  closed?(): void;
}
