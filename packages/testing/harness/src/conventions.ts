// The types of the `checkConventions` fixture, whose code is loaded when it is called.
import type { Terminal } from '#driver';
import type { Workspace } from '#sandbox';

/** One of the conventions that terminal programs are held to. */
export type CheckName =
  | 'restores'
  | 'interrupt'
  | 'terminate'
  | 'hang-up'
  | 'suspend'
  | 'pipe'
  | 'closed-pipe'
  | 'no-input'
  | 'no-color'
  | 'dumb'
  | 'narrow'
  | 'resize'
  | 'flicker'
  | 'legible';

/** How a program is run for its checks. */
export interface ConventionOptions {
  /** Spawns the program in a fresh terminal, and gives it any input that it needs. Each run has its own workspace. */
  start(terminal: Terminal, run: { readonly workspace: Workspace }): unknown;
  /** Ends a program that does not end by itself: a key to press, or a function. */
  readonly quit?: string | ((terminal: Terminal) => unknown) | undefined;
  /** The checks to leave out. */
  readonly skip?: readonly CheckName[] | undefined;
  /** The only checks to run. */
  readonly only?: readonly CheckName[] | undefined;
  /** A folder, in a fresh copy of which each run takes place. */
  readonly copy?: string | undefined;
  /** How long the first run may take before the program counts as one that does not end. 30,000 ms by default. */
  readonly timeout?: number | undefined;
}

/** `warned` is for a matter of taste, and `skipped` for a check that does not apply or could not be decided. */
export interface CheckResult {
  readonly name: CheckName;
  readonly status: 'passed' | 'failed' | 'warned' | 'skipped';
  readonly message: string;
}
