import { constants } from 'node:os';
import { shellStatus, type WaitOptions } from '#driver';
import { describeExit } from '#recording';
import {
  type Cursor,
  type CursorStyle,
  checkScreenText,
  type Modes,
  type MouseEncoding,
  type MouseTracking,
} from '#screen';
import { checkInteger, checkKeys, checkOneOf, formatValue, quote } from '#values';
import type { Assertion } from '../assertion.js';
import type { Verdict } from '../host.js';
import { describeExpected } from './text.js';

/** How a program should have ended. Without either field, any exit will do. */
export interface ExpectedExit extends WaitOptions {
  readonly exitCode?: number | null;
  readonly signal?: string | null;
}

/**
 * Tells whether the program has begun. Escape sequences set the cursor, the title and the modes, so any output counts,
 * even without text.
 */
export const hasOutput =
  ({ state }: Assertion) =>
  (): boolean =>
    state.program?.hasOutput ?? false;

const CHOICES: Readonly<Record<string, readonly string[]>> = {
  style: ['block', 'underline', 'bar'] satisfies CursorStyle[],
  mouseTracking: ['none', 'x10', 'click', 'drag', 'any'] satisfies MouseTracking[],
  mouseEncoding: ['default', 'utf8', 'sgr', 'urxvt', 'sgrPixels'] satisfies MouseEncoding[],
};

/** Throws for a value that the field can never have, since that would satisfy `.not` whatever the program did. */
function checkField(name: string, value: unknown, actual: unknown): void {
  if (typeof actual === 'number') checkInteger(name, value, 0, 2 ** 31 - 1);
  else checkOneOf<unknown>(name, value, CHOICES[name] ?? [true, false]);
}

/** Compares the given fields. A `timeout` among them is taken as the option. */
function hasFields<T extends object>(
  assertion: Assertion,
  actual: () => T,
  given: Partial<T> & WaitOptions,
  options: WaitOptions,
): Promise<Verdict> {
  checkKeys(assertion.name, given, [...Object.keys(actual()), 'timeout']);
  assertion.checkOptions(options);
  assertion.checkOptions({ timeout: options.timeout ?? given.timeout });
  const keys = Object.keys(actual()).filter((key) => given[key as keyof T] !== undefined) as (keyof T)[];
  if (keys.length === 0)
    throw new TypeError(`${assertion.name} got nothing to compare. Give any of ${Object.keys(actual()).join(', ')}.`);
  for (const key of keys) checkField(String(key), given[key], actual()[key]);
  const pick = (source: Partial<T>): string => formatValue(Object.fromEntries(keys.map((key) => [key, source[key]])));
  const claim = (): boolean | undefined => {
    // Before a program starts, the terminal's defaults must not satisfy the assertion.
    if (!assertion.state.program) return undefined;
    const now = actual();
    return keys.some((key) => now[key] === null) ? undefined : keys.every((key) => now[key] === given[key]);
  };
  const failureLines = (): Record<string, string> => ({
    Expected: assertion.expected(pick(given)),
    Received: assertion.received(pick(actual())),
  });
  return assertion.live(claim, failureLines, {
    poll: 'echo' in given || 'raw' in given,
    hasBegun: hasOutput(assertion),
  });
}

export function toHaveCursor(
  assertion: Assertion,
  cursor: Partial<Cursor> & WaitOptions,
  options: WaitOptions = {},
): Promise<Verdict> {
  return hasFields(assertion, () => assertion.state.display.cursor, cursor, options);
}

export function toHaveModes(
  assertion: Assertion,
  modes: Partial<Modes> & WaitOptions,
  options: WaitOptions = {},
): Promise<Verdict> {
  const { display, program } = assertion.state;
  if ((modes?.echo ?? modes?.raw) !== undefined && program && !display.termios) {
    throw new Error('echo and raw cannot be read here, as on Windows, which has no termios. Leave them out.');
  }
  return hasFields(assertion, () => display.modes, modes, options);
}

export function toHaveTitle(assertion: Assertion, title: string | RegExp, options: WaitOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options);
  const { display } = assertion.state;
  if (title !== '') checkScreenText('The title', title);
  return assertion.live(
    () => (typeof title === 'string' ? display.title === title : display.title.search(title) >= 0),
    () => ({
      Expected: assertion.expected(describeExpected(title)),
      Received: assertion.received(quote(display.title)),
    }),
    { absence: title === '', hasBegun: hasOutput(assertion) },
  );
}

export function toHaveExited(
  assertion: Assertion,
  expected: ExpectedExit = {},
  options: WaitOptions = {},
): Promise<Verdict> {
  checkKeys('toHaveExited', expected, ['exitCode', 'signal', 'timeout']);
  assertion.checkOptions(options);
  assertion.checkOptions({ timeout: options.timeout ?? expected.timeout });
  const { exitCode, signal } = expected;
  const { state } = assertion;
  if (exitCode !== undefined && exitCode !== null) checkInteger('exitCode', exitCode, 0, 2 ** 32 - 1);
  const isRealTime = /^SIG(?:3[2-9]|[45]\d|6[0-4])$/.test(String(signal));
  if (signal !== undefined && signal !== null && !isRealTime)
    checkOneOf('signal', signal, Object.keys(constants.signals));
  if (exitCode === undefined && signal === undefined) {
    return assertion.live(
      () => state.program?.exit !== undefined,
      () => ({ Expected: assertion.expected('an exit'), Received: state.programStatus }),
    );
  }
  // Under `.not` too, a program that is still running has no status to differ from this one.
  const judge = (): Verdict => {
    const exit = state.program?.exit ?? { exitCode: null, signal: null };
    const same =
      (exitCode === undefined || exit.exitCode === exitCode) && (signal === undefined || exit.signal === signal);
    return assertion.conclude(same !== assertion.isNot, () => ({
      Expected: assertion.expected(formatValue({ exitCode, signal })),
      Received: `the program ${describeExit(exit)}`,
      Note:
        exit.signal && shellStatus(exit) === exitCode
          ? `a shell reports that as ${exitCode}; here it is { signal: '${exit.signal}' }`
          : undefined,
    }));
  };
  return assertion.afterExit(judge, `, ${assertion.expected(`with ${formatValue({ exitCode, signal })}`)}`);
}
