// The interface of a check, which the built-in checks and users' own share.
import type { SpawnOptions, Terminal, TerminalOptions } from '#driver';
import type { ExitStatus } from '#recording';
import type { Screen } from '#screen';
import { checkKeys, checkString, show } from '#values';

/** A point in a program's run at which a check can disturb it. */
export interface CheckStage {
  /** The words that name the stage in a message, such as `before input 2`. */
  readonly title: string;
}

/** What the program did in its first run, which nothing disturbed. */
export interface FirstRun {
  /** How it ended, or `undefined` if it did not. */
  readonly exit: ExitStatus | undefined;
  /** Its prompts, and some of the lines that it printed. */
  readonly stages: readonly CheckStage[];
  /** The first and the last stage at which it waits. Its screen stands still there, and can be compared. */
  readonly restingStages: readonly CheckStage[];
  /** True if the program uses the alternate screen. */
  readonly isFullScreen: boolean;
  /** True if the program waits for single keys, as a menu or a line editor does. */
  readonly takesKeys: boolean;
}

/** How a run differs from the first run from its very start, such as by a pipe or an environment variable. */
export interface CheckCondition {
  readonly terminal?: Pick<TerminalOptions, 'theme' | 'profile' | 'seed' | 'timezoneId' | 'locale'>;
  readonly spawn?: Omit<SpawnOptions, 'cwd'>;
}

/** Two screens that should be alike, and the words in which they differ. */
export interface ScreenDifference {
  /** A name for each word that differs. Only a word that differs in every repetition counts. */
  readonly keys: readonly string[];
}

/** One run of the program, as a check drives it. */
export interface CheckRun {
  readonly terminal: Terminal;
  /** How the program ended, or `undefined` while it runs. */
  readonly exit: ExitStatus | undefined;
  /** Starts the program and runs it up to a stage. Returns true if it got there and is still running. */
  reach(stage: CheckStage): Promise<boolean>;
  /** Starts the program if need be, gives it the rest of its input, and quits it. Returns true if that went as usual. */
  finish(): Promise<boolean>;
  /** Waits for the screen to come to rest, and returns how it then differs from `baseline`, if it does. */
  differenceFrom(baseline: Screen): Promise<ScreenDifference | undefined>;
}

/** The verdict on one run. */
export interface CheckVerdict {
  readonly status: 'passed' | 'failed' | 'warned' | 'skipped';
  /** What the program's user would suffer, or why the case was skipped. */
  readonly message?: string | undefined;
  /** What was observed, such as the escape sequence or the line at fault. */
  readonly evidence?: string | undefined;
  /** How this kind of fault is usually fixed. */
  readonly fix?: string | undefined;
  /** The two screens to show, with their differences marked. */
  readonly difference?: ScreenDifference | undefined;
}

/** A run that shows what the screen should look like. */
export interface CheckBaseline<Run = CheckRun> {
  readonly title: string;
  readonly condition?: CheckCondition;
  /** Drives the run to the screen that is wanted. Returns false if it did not get there, which skips the case. */
  drive(run: Run): Promise<boolean>;
}

/** One way in which a check tries the program. Each case gets a fresh run. */
export interface CheckCase<Run = CheckRun> {
  readonly title: string;
  readonly condition?: CheckCondition;
  /** The runs to make first. `judge` gets the screen of each. */
  readonly baselines?: readonly CheckBaseline<Run>[];
  /** Drives the run, which has not started yet, and returns the verdict on it. */
  judge(run: Run, ...baselines: Screen[]): Promise<CheckVerdict>;
}

/** A test of one convention that a program is expected to keep. */
export interface Check<Name extends string = string> {
  readonly name: Name;
  /** The convention, as a sentence. It is the message of a check that passes. */
  readonly convention: string;
  /** Returns the cases to run on this program, or a sentence that says why the check is skipped. */
  cases(first: FirstRun): readonly CheckCase[] | string;
}

/** Defines a check of your own, to pass as `checkConventions({ checks })`. */
export function defineCheck<const Name extends string>(check: Check<Name>): Check<Name> {
  checkKeys('defineCheck', check, ['name', 'convention', 'cases']);
  if (!/^[\w-]+$/.test(checkString("A check's name", check.name)))
    throw new TypeError(`A check's name is ${show(check.name)}; it may have only letters, digits, - and _.`);
  checkString(`The convention of the check ${check.name}`, check.convention);
  if (typeof check.cases !== 'function')
    throw new TypeError(`cases is ${show(check.cases)} in the check ${check.name}; it must be a function.`);
  return check;
}
