import { explainAbsence, type WaitOptions } from '#driver';
import {
  type Area,
  checkReachesScrollback,
  checkScreenText,
  globalRegExp,
  joinLines,
  linesOf,
  matchInStream,
  type Screen,
  TextPattern,
  textOf,
} from '#screen';
import { checkPattern, quote, shorten } from '#values';
import type { Assertion, FailureLines } from '../assertion.js';
import type { Verdict } from '../host.js';
import { diffText } from '../text-diff.js';
import { notFound } from './visibility.js';

/** The options of `toHaveText` and `toContainText`. */
export interface TextMatchOptions extends WaitOptions {
  readonly ignoreCase?: boolean;
  /** Also match across the line breaks of text that the program wrapped itself, as in a box. */
  readonly reflow?: boolean;
  /** On a terminal, include the rows that have scrolled off the top. */
  readonly scrollback?: boolean;
}

export type Expected = string | RegExp;

const MAX_QUOTED = 400;

export const describeExpected = (text: Expected): string => (typeof text === 'string' ? quote(text) : String(text));

/** Tells whether the text of an area, or of a stream, is the expected one. */
interface Comparison {
  area(screen: Screen, area: Area): boolean;
  stream(text: string): boolean;
}

function containing(expected: Expected, { ignoreCase, reflow }: TextMatchOptions): Comparison {
  const pattern = new TextPattern(checkPattern('The expected text', expected), { ignoreCase, reflow });
  const fold = (text: string): string => (ignoreCase ? text.toLowerCase() : text);
  return {
    area(screen, area) {
      const lines = linesOf(screen, area).map((line) => line.text);
      // The empty rows below the text are not lines of it, or `/^$/` would match anything.
      const written = Math.max(1, lines.findLastIndex((line) => line !== '') + 1);
      return (
        pattern.test(lines.slice(0, written)) ||
        (pattern.multiline && pattern.find(lines.slice(0, written + 1)).length > 0)
      );
    },
    stream: (text) =>
      reflow
        ? pattern.test(text.split(/\r?\n/))
        : typeof expected === 'string'
          ? fold(text).includes(fold(expected))
          : matchInStream(text, globalRegExp(expected, ignoreCase)) >= 0,
  };
}

function reflowedEqualTo(expected: string, options: TextMatchOptions): Comparison {
  const pattern = new TextPattern(expected, { ...options, exact: true });
  const isAll = (lines: readonly string[]): boolean =>
    pattern
      .find(lines)
      .some(({ first, last }) => lines.every((line, index) => (index >= first && index <= last) || line.trim() === ''));
  return {
    area: (screen, area) => isAll(linesOf(screen, area).map((line) => line.text)),
    stream: (text) => isAll(text.split(/\r?\n/)),
  };
}

function equalTo(expected: Expected, options: TextMatchOptions): Comparison {
  if (typeof expected !== 'string') return containing(expected, options);
  if (options.reflow && expected !== '') return reflowedEqualTo(expected, options);
  const same = (a: string, b: string): boolean => (options.ignoreCase ? a.toLowerCase() === b.toLowerCase() : a === b);
  const trimmed = joinLines(expected.split(/\r?\n/));
  // A wrapped line may be written as one line, or row by row as `screen.text()` gives it.
  const rows = (screen: Screen, area: Area): string =>
    joinLines(area.spans.map(({ row, start, end }) => screen.line(row).slice(start, end)));
  return {
    area: (screen, area) =>
      same(textOf(screen, area), area.rectangle ? trimmed : expected) || same(rows(screen, area), trimmed),
    stream: (text) => same(text, expected),
  };
}

function compare(
  assertion: Assertion,
  expected: Expected,
  comparison: Comparison,
  whole: boolean,
  options: TextMatchOptions,
): Promise<Verdict> {
  const { state } = assertion;
  const Expected = assertion.expected(`${whole ? '' : 'containing '}${describeExpected(expected)}`);
  const withDiff = (text: string): ReturnType<FailureLines> => ({
    Expected,
    Received: assertion.received(quote(shorten(text, MAX_QUOTED))),
    Diff:
      whole && typeof expected === 'string' && !assertion.isNot && text.includes('\n')
        ? diffText(expected, text)
        : undefined,
  });
  const absence = expected === '' || (expected instanceof RegExp && ''.search(expected) === 0);
  if (assertion.stream) {
    const text = (): string => assertion.capture().bytes().toString();
    // A RegExp such as `/^$/` expects an empty stream. It can pass once the program has written to any of its outputs.
    const allowsEmpty = absence && !assertion.isNot && expected instanceof RegExp;
    const hasBegun = (): boolean => (allowsEmpty ? state.hasDrawn : assertion.capture().size > 0);
    return assertion.live(
      () => comparison.stream(text()),
      // Secrets are blanked first, because quoting would escape a colour sequence inside one and so hide it from the
      // search.
      () => withDiff(state.secrets.blank(text())),
      { absence, poll: Boolean(assertion.capture().file), hasBegun },
    );
  }
  if (expected !== '') checkScreenText('The expected text', expected);
  const claim = (): boolean | undefined => {
    const { screen, area } = assertion.lookAtOne(options.scrollback);
    return area && comparison.area(screen, area);
  };
  const failureLines: FailureLines = () => {
    const { screen, area } = assertion.lookAtOne(options.scrollback);
    if (!area) return { Expected, ...notFound(assertion) };
    const History = assertion.isNot || absence ? undefined : explainAbsence(state, new TextPattern(expected, options));
    if (whole || assertion.query) return { ...withDiff(assertion.state.redactor.textOf(screen, area)), History };
    return { Expected, Received: assertion.received(assertion.isNot ? 'on the screen' : 'not on the screen'), History };
  };
  return assertion.live(claim, failureLines, { absence });
}

export function toContainText(
  assertion: Assertion,
  expected: Expected,
  options: TextMatchOptions = {},
): Promise<Verdict> {
  assertion.checkOptions(options, 'ignoreCase', 'scrollback', 'reflow');
  return compare(assertion, expected, containing(expected, options), false, options);
}

export function toHaveText(
  assertion: Assertion,
  expected: Expected | readonly Expected[],
  options: TextMatchOptions = {},
): Promise<Verdict> {
  assertion.checkOptions(options, 'ignoreCase', 'scrollback', 'reflow');
  if (!Array.isArray(expected))
    return compare(assertion, expected as Expected, equalTo(expected as Expected, options), true, options);
  if (!assertion.query)
    throw new TypeError("An array of texts is for a locator's matches. Join lines with \\n instead.");
  if (options.scrollback) checkReachesScrollback(assertion.query);
  for (const text of expected) if (text !== '') checkScreenText('An expected text', text);
  const comparisons = expected.map((text) => equalTo(text, options));
  const claim = (): boolean => {
    const { screen, areas } = assertion.look();
    return areas.length === comparisons.length && areas.every((area, index) => comparisons[index]?.area(screen, area));
  };
  const failureLines: FailureLines = () => {
    const { screen, areas } = assertion.look();
    const list = (texts: readonly Expected[]): string => `[${texts.map(describeExpected).join(', ')}]`;
    return {
      Expected: assertion.expected(list(expected)),
      Received: assertion.received(list(areas.map((area) => assertion.state.redactor.textOf(screen, area)))),
    };
  };
  return assertion.live(claim, failureLines, { absence: expected.length === 0 });
}
