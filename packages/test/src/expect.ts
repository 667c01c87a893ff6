import { expect as base, type Expect } from '@playwright/test';
import {
  type ErasedOptions,
  type ExpectedExit,
  type FlickerOptions,
  type FramesSnapshotOptions,
  MATCHER_NAMES,
  type MatcherName,
  type RestoredOptions,
  type ScreenshotOptions,
  type ShownOptions,
  type SnapshotArguments,
  type SoFarOptions,
  type TextMatchOptions,
  type TextSnapshotOptions,
} from '#assertions';
import type { Locator, OutputStream, Terminal, WaitOptions } from '#driver';
import type { Cursor, Modes, StyleQuery } from '#screen';
import { defineMatcher, type Matcher } from './define-matcher.js';

/** The matchers that Stagelight adds, each with what it works on. All of them wait, so all need `await`. */
export type StagelightMatchers = {
  /** The locator has exactly one match. */
  toBeVisible: Matcher<Locator, [options?: WaitOptions]>;
  /** The locator has no match. */
  toBeHidden: Matcher<Locator, [options?: WaitOptions]>;
  /** The locator has this many matches. */
  toHaveCount: Matcher<Locator, [count: number, options?: WaitOptions]>;
  /** Every character of the match has this style. */
  toHaveStyle: Matcher<Locator, [style: StyleQuery, options?: WaitOptions]>;
  /** All of the text is this string, or the RegExp finds a match. An array has an entry for each match of a locator. */
  toHaveText: Matcher<
    Terminal | Locator | OutputStream,
    [expected: string | RegExp | readonly (string | RegExp)[], options?: TextMatchOptions]
  >;
  /** The text is somewhere in it. */
  toContainText: Matcher<Terminal | Locator | OutputStream, [expected: string | RegExp, options?: TextMatchOptions]>;
  /** The text equals a stored one. */
  toMatchTextSnapshot: Matcher<Terminal | Locator | OutputStream, SnapshotArguments<TextSnapshotOptions>>;
  /** The picture equals a stored one. */
  toHaveScreenshot: Matcher<Terminal | Locator, SnapshotArguments<ScreenshotOptions>>;
  /** The program has exited, with this code or by this signal. Death by a signal has no exit code. */
  toHaveExited: Matcher<Terminal, [expected?: ExpectedExit, options?: WaitOptions]>;
  /** The cursor has these properties. */
  toHaveCursor: Matcher<Terminal, [cursor: Partial<Cursor>, options?: WaitOptions]>;
  /** The window title is this. */
  toHaveTitle: Matcher<Terminal, [title: string | RegExp, options?: WaitOptions]>;
  /** These modes are in force. */
  toHaveModes: Matcher<Terminal, [modes: Partial<Modes>, options?: WaitOptions]>;
  /** The program has exited, and left the terminal's modes and termios as it found them. */
  toBeRestored: Matcher<Terminal, [options?: RestoredOptions]>;
  /** The program has exited, and nothing that it or an earlier one here started has outlived it. */
  toHaveNoLeftoverProcesses: Matcher<Terminal, [options?: WaitOptions]>;
  /** The text was shown at some time, however briefly; several, in that order. With `.not`, it waits for the exit. */
  toHaveShown: Matcher<
    Terminal | Locator | OutputStream,
    [text: string | RegExp | readonly (string | RegExp)[], options?: ShownOptions]
  >;
  /** The text was shown, and is now neither on the screen nor in the scrollback. */
  toHaveErased: Matcher<Terminal | Locator, [text: string | RegExp, options?: ErasedOptions]>;
  /** The program has exited, and its complete frames equal a stored film strip. */
  toMatchFramesSnapshot: Matcher<Terminal | Locator, SnapshotArguments<FramesSnapshotOptions>>;
  /** Rows were erased and drawn again unchanged, or the scrollback was wiped. With `.not`, it waits for the exit. */
  toFlicker: Matcher<Terminal, [options?: FlickerOptions]>;
  /** The program has exited, and the stream has no escape sequence, bare carriage return or backspace. */
  toBePlainText: Matcher<OutputStream, [options?: SoFarOptions]>;
};

const matchers = Object.fromEntries(MATCHER_NAMES.map((name) => [name, defineMatcher(name)]));

/** Playwright's `expect`, which also serves terminals, their locators and their streams. */
export const expect: Expect<StagelightMatchers> = base.extend<StagelightMatchers>(
  matchers as Record<MatcherName, Matcher<unknown, unknown[]>>,
);
