import type { Locator, OutputStream, Terminal, WaitOptions } from '#driver';
import type { Progress } from '#emulator';
import type { Workspace } from '#sandbox';
import type { Cursor, Modes, StyleQuery } from '#screen';
import type { DefinedMatcher } from './define-matcher.js';
import type { LegibleOptions, NoColorOptions } from './matchers/appearance.js';
import type { BellOptions, NotifiedOptions } from './matchers/desktop-effects.js';
import type { ErasedOptions } from './matchers/erased.js';
import type { FlickerOptions } from './matchers/flicker.js';
import type { IdleOptions } from './matchers/idle.js';
import type { ShownOptions } from './matchers/shown.js';
import type { ExpectedExit } from './matchers/state.js';
import type { LeftoverOptions, RestoredOptions } from './matchers/teardown.js';
import type { TextMatchOptions } from './matchers/text.js';
import type { SoFarOptions } from './options.js';
import type { SnapshotArguments } from './snapshots/arguments.js';
import type { FramesSnapshotOptions, ScreenshotOptions, TextSnapshotOptions } from './snapshots/options.js';
import type { TreeSnapshotOptions } from './workspace/tree-snapshot.js';

/** The receivers that a matcher works on, and its arguments. */
export interface Signature<Receiver, Args extends unknown[]> {
  readonly receiver: Receiver;
  readonly args: Args;
}

/** The matchers, under any runner. All of them wait, so all need `await`. */
export interface MatcherSignatures {
  /** The locator has exactly one match. */
  toBeVisible: Signature<Locator, [options?: WaitOptions]>;
  /** The locator has no match. */
  toBeHidden: Signature<Locator, [options?: WaitOptions]>;
  /** The locator has this many matches. */
  toHaveCount: Signature<Locator, [count: number, options?: WaitOptions]>;
  /** Every character of the match has this style. */
  toHaveStyle: Signature<Locator, [style: StyleQuery, options?: WaitOptions]>;
  /** All of the text is this string, or the RegExp finds a match. An array has an entry for each match of a locator. */
  toHaveText: Signature<
    Terminal | Locator | OutputStream,
    [expected: string | RegExp | readonly (string | RegExp)[], options?: TextMatchOptions]
  >;
  /** The receiver's text contains this string, or the RegExp finds a match in it. */
  toContainText: Signature<Terminal | Locator | OutputStream, [expected: string | RegExp, options?: TextMatchOptions]>;
  /** The receiver's text equals the baseline in a file. */
  toMatchTextSnapshot: Signature<Terminal | Locator | OutputStream, SnapshotArguments<TextSnapshotOptions>>;
  /** The receiver's text equals the baseline in this call's argument. An update writes it into the spec. */
  toMatchInlineTextSnapshot: Signature<
    Terminal | Locator | OutputStream,
    [text?: string, options?: TextSnapshotOptions] | [options: TextSnapshotOptions]
  >;
  /** A picture of the receiver equals the baseline PNG. */
  toHaveScreenshot: Signature<Terminal | Locator, SnapshotArguments<ScreenshotOptions>>;
  /** The program has exited, with this code or by this signal. Death by a signal has no exit code. */
  toHaveExited: Signature<Terminal, [expected?: ExpectedExit, options?: WaitOptions]>;
  /** The cursor has these properties. */
  toHaveCursor: Signature<Terminal, [cursor: Partial<Cursor>, options?: WaitOptions]>;
  /** The window title is this string, or the RegExp finds a match in it. */
  toHaveTitle: Signature<Terminal, [title: string | RegExp, options?: WaitOptions]>;
  /** These modes are in force. */
  toHaveModes: Signature<Terminal, [modes: Partial<Modes>, options?: WaitOptions]>;
  /** The program has exited, and left the terminal's modes and termios as it found them. */
  toBeRestored: Signature<Terminal, [options?: RestoredOptions]>;
  /**
   * The program has exited, and no process that it, or an earlier program in this terminal, started is still running.
   */
  toHaveNoLeftoverProcesses: Signature<Terminal, [options?: LeftoverOptions]>;
  /** The program is running, and for a while writes nothing and uses little CPU. */
  toBeIdle: Signature<Terminal, [options?: IdleOptions]>;
  /**
   * The text was shown at some time, however briefly. Several texts must have been shown in that order. With `.not`, it
   * waits for the program to exit.
   */
  toHaveShown: Signature<
    Terminal | Locator | OutputStream,
    [text: string | RegExp | readonly (string | RegExp)[], options?: ShownOptions]
  >;
  /** The text was shown, and is now neither on the screen nor in the scrollback. */
  toHaveErased: Signature<Terminal | Locator, [text: string | RegExp, options?: ErasedOptions]>;
  /** The program has exited, and the sequence of complete frames that it drew equals the baseline in a file. */
  toMatchFramesSnapshot: Signature<Terminal | Locator, SnapshotArguments<FramesSnapshotOptions>>;
  /** Rows were erased and drawn again unchanged, or the scrollback was wiped. With `.not`, it waits for the exit. */
  toFlicker: Signature<Terminal, [options?: FlickerOptions]>;
  /** The program has exited, and never drew in colour. Bold, underlines and inverse video do not count as colour. */
  toHaveNoColor: Signature<Terminal | Locator | OutputStream, [options?: NoColorOptions]>;
  /** All text stands out from its background, in the terminal's theme, and none is concealed. */
  toBeLegible: Signature<Terminal | Locator, [options?: LegibleOptions]>;
  /** There are boxes, and each side of each runs straight from its top corner to its bottom one. */
  toHaveIntactBorders: Signature<Terminal | Locator, [options?: WaitOptions]>;
  /** The terminal's clipboard holds exactly this, or the RegExp finds a match in it. */
  toHaveClipboard: Signature<Terminal, [text: string | RegExp, options?: WaitOptions]>;
  /** The bell has rung. With `.not`, it waits for the exit. */
  toHaveRungBell: Signature<Terminal, [options?: BellOptions]>;
  /** A notification had this text in its title or body. With `.not`, it waits for the exit. */
  toHaveNotified: Signature<Terminal, [text: string | RegExp, options?: NotifiedOptions]>;
  /** The progress indicator of the terminal's tab or taskbar has this state and percentage. */
  toHaveProgress: Signature<Terminal, [progress: Partial<Progress>, options?: WaitOptions]>;
  /** The program has exited, and the stream has no escape sequence, bare carriage return or backspace. */
  toBePlainText: Signature<OutputStream, [options?: SoFarOptions]>;
  /** The file exists, and all of its text is this string, or the RegExp finds a match. A folder's path ends in `/`. */
  toHaveFile: Signature<
    Workspace,
    [path: string, text?: string | RegExp, options?: WaitOptions] | [path: string, options: WaitOptions]
  >;
  /** The names, run bits and links in the working folder, and optionally the contents, equal the baseline in a file. */
  toMatchTreeSnapshot: Signature<Workspace, SnapshotArguments<TreeSnapshotOptions>>;
}

/** What Stagelight's matchers work on, apart from the two for a workspace. */
export type Assertable = Terminal | Locator | OutputStream;

/** The matchers that work on a terminal, a locator or a stream. */
export type MatchersFor<Receiver> = {
  [Name in keyof MatcherSignatures as Receiver extends MatcherSignatures[Name]['receiver'] ? Name : never]: (
    ...args: MatcherSignatures[Name]['args']
  ) => Promise<void>;
};

/** The matchers of `expect.extend` that work on a terminal, a locator or a stream. */
export type CustomMatchersFor<Receiver, Custom> = {
  [Name in keyof Custom as Custom[Name] extends DefinedMatcher<Receiver, never> ? Name : never]: (
    ...args: Custom[Name] extends DefinedMatcher<never, infer Args> ? Args : never
  ) => Promise<void>;
};

/** What `expect` returns for a terminal, a locator or a stream. `Custom` is what was passed to `expect.extend`. */
export type Assertions<Receiver, Custom = unknown> = MatchersFor<Receiver> &
  CustomMatchersFor<Receiver, Custom> & { readonly not: MatchersFor<Receiver> & CustomMatchersFor<Receiver, Custom> };
