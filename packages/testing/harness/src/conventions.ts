// The types of the `checkConventions` fixture. Its code is in the checks package, which only tests that use it load.
import type { Terminal, TerminalOptions } from '#driver';
import type { Workspace } from '#sandbox';
import type { Check } from './check-definition.js';

/** The name of a check. Each check tests one convention that terminal programs are expected to keep. */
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
  | 'legible'
  | 'tiny'
  | 'idle'
  | 'typeahead'
  | 'paste'
  | 'unanswered'
  | 'slow-link'
  | 'portable';

/** How `checkConventions` starts and ends the program, and which checks it runs. */
export interface ConventionOptions<Own extends string = never> {
  /** Spawns the program in a fresh terminal, and gives it any input that it needs. Each run has its own workspace. */
  start(terminal: Terminal, run: { readonly workspace: Workspace }): unknown;
  /** How to end a program that does not end by itself: a key, several keys, or a function that is given the terminal. */
  readonly quit?: string | readonly string[] | ((terminal: Terminal) => unknown) | undefined;
  /** The checks to leave out. */
  readonly skip?: readonly (CheckName | NoInfer<Own>)[] | undefined;
  /**
   * The checks to run. By default, your own and all built-in checks run, apart from `tiny`, `idle`, `typeahead`, `paste`,
   * `unanswered`, `slow-link` and `portable`.
   */
  readonly only?: readonly (CheckName | NoInfer<Own>)[] | undefined;
  /** Checks of your own, from `defineCheck`. */
  readonly checks?: readonly Check<Own>[] | undefined;
  /** A folder to copy for each run. The copy is the program's working directory. Its `node_modules` is only linked. */
  readonly copy?: string | undefined;
  /** If true, the program cannot write outside its workspace, signal other processes or connect out. */
  readonly confine?: boolean | undefined;
  /** Options for the terminal of each run, on top of the config's. */
  readonly terminalOptions?: Pick<TerminalOptions, 'profile' | 'seed' | 'timezoneId' | 'locale'> | undefined;
  /**
   * How long the first run may take, in milliseconds. After that, the program counts as one that does not end. The
   * default is 30,000.
   */
  readonly timeout?: number | undefined;
}

/** The result of one check. */
export interface CheckResult<Own extends string = never> {
  readonly name: CheckName | Own;
  /**
   * `warned` means a minor fault or a matter of taste. `skipped` means that the check does not apply, or could not
   * decide.
   */
  readonly status: 'passed' | 'failed' | 'warned' | 'skipped';
  /** What held, what went wrong and how that is usually fixed, or why the check was skipped. */
  readonly message: string;
}

/** Runs a program under many conditions, and throws if it breaks a convention. */
export type CheckConventions = <Own extends string = never>(
  options: ConventionOptions<Own>,
) => Promise<CheckResult<Own>[]>;
