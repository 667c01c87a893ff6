// The types of the `explore` fixture. Its code is in the explore package, which only tests that use it load.
import type { Position, Terminal, TerminalOptions } from '#driver';
import type { Workspace } from '#sandbox';

/** One input that exploration gives. Each is the call of the same name on a terminal, or on its mouse. */
export type ExploreAction =
  | { readonly kind: 'press'; readonly key: string }
  | { readonly kind: 'type' | 'paste'; readonly text: string }
  | { readonly kind: 'submit'; readonly text: string }
  | { readonly kind: 'click'; readonly at: Position; readonly button: 'left' | 'right' }
  | { readonly kind: 'wheel'; readonly at: Position; readonly by: number }
  | { readonly kind: 'resize'; readonly cols: number; readonly rows: number };

/**
 * What exploration can find. `leak` is an exit that leaves the terminal changed. The last three only warn: `junk` is
 * text such as `undefined`, `border` is a box that broke, and `refused` is a crash that the confinement may have caused.
 */
export type FindingKind = 'crash' | 'hang' | 'leak' | 'invariant' | 'junk' | 'border' | 'refused';

/** How `explore` starts the program, and how long it tries. */
export interface ExploreOptions {
  /** Spawns the program in a fresh terminal, and brings it to where exploring is to begin. It is called for each run. */
  start(terminal: Terminal, run: { readonly workspace: Workspace }): unknown;
  /** A rule of your own, which is called after each action. It is broken if it throws or returns `false`. */
  invariant?(terminal: Terminal, run: { readonly workspace: Workspace }): unknown;
  /** How long to explore, in milliseconds. The default is 10,000, or no limit if `maxActions` is given. */
  readonly for?: number | undefined;
  /** Stops after this many actions, so that a fast machine and a slow one try the same. */
  readonly maxActions?: number | undefined;
  /** Stops after this many findings, not counting warnings. The default is 10. */
  readonly maxFindings?: number | undefined;
  /** Decides the actions, and the program's own random values. The default is 1. */
  readonly seed?: number | undefined;
  /** What not to report: kinds of finding, and patterns that the first line of a finding may match. */
  readonly ignore?: readonly (FindingKind | RegExp)[] | undefined;
  /** A folder to copy for each run. Without it, the program runs in a copy of the test's workspace. */
  readonly copy?: string | undefined;
  /** If true, nothing keeps the program from changing your files, signalling your processes or connecting out. */
  readonly unconfined?: boolean | undefined;
  /** Options for the terminal of each run, on top of the config's. */
  readonly terminalOptions?: Pick<TerminalOptions, 'profile' | 'timezoneId' | 'locale'> | undefined;
}

/** A fault that has come again from a fresh start. */
export interface Finding {
  readonly kind: FindingKind;
  readonly isWarning: boolean;
  /** What went wrong, the actions as code, and the screen. */
  readonly message: string;
  /** The actions that cause it, after `start`. */
  readonly actions: readonly ExploreAction[];
  /** In how many fresh starts those actions caused it, of how many. */
  readonly reproduced: { readonly times: number; readonly of: number };
}

/** What `explore` found, and how much it tried. */
export interface ExploreResult {
  readonly findings: readonly Finding[];
  readonly seed: number;
  /** The numbers of actions given, of different screens seen, and of starts of the program. */
  readonly counts: { readonly actions: number; readonly screens: number; readonly starts: number };
}

/** Gives a program generated input, and throws if that finds a fault. */
export type Explore = (options: ExploreOptions) => Promise<ExploreResult>;
