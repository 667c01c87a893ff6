// The types that a matcher's `match` function works with.
import type { ExitStatus } from '#recording';
import type { Region, Screen } from '#screen';
import type { Verdict } from './host.js';

/** What a comparison looks at. */
export interface Observation {
  /** The text of the screen, of the locator's one match, or of the stream. */
  readonly text: string;
  /** The whole screen, with its cells, cursor, title and modes. */
  readonly screen: Screen;
  /** The rectangle around the locator's match. For a terminal or a stream, it is the whole screen. */
  readonly region: Region;
  /** How the program ended, or `undefined` while it runs. */
  readonly exit: ExitStatus | undefined;
}

/** What a comparison found. */
export interface ComparisonResult {
  /** Whether the observation is as expected. Do not invert it for `.not`. */
  readonly pass: boolean;
  /** For the `Expected:` line of a failure. A string is shown as it is, and any other value as code. */
  readonly expected: unknown;
  /** For the `Received:` line of a failure. */
  readonly received: unknown;
}

/** The first argument of a matcher's `match` function. */
export interface MatcherContext {
  /** True if the matcher was called through `.not`. Both methods allow for that already. */
  readonly isNot: boolean;
  /**
   * Compares after each change until the comparison passes, or under `.not` until it does not. A comparison that
   * throws is tried again, and its error is shown if it still throws at the timeout.
   */
  waitUntil(compare: (observation: Observation) => ComparisonResult): Promise<Verdict>;
  /** Waits for the program to exit and for its output to end, and then compares once. */
  compareAtExit(compare: (observation: Observation) => ComparisonResult): Promise<Verdict>;
}
