import type { SinceOptions, WaitOptions } from '#driver';
import { describeNotification, type Notification, PROGRESS_STATES, type Progress } from '#emulator';
import { globalRegExp } from '#screen';
import { checkInteger, checkKeys, checkOneOf, checkPattern, formatValue, listSome, quote, shorten } from '#values';
import type { Assertion, FailureLines } from '../assertion.js';
import type { Verdict } from '../host.js';
import type { SoFarOptions } from '../options.js';
import { happensOrNever, unfinished } from './never.js';
import { hasOutput } from './state.js';
import { describeExpected, type Expected } from './text.js';

/** The options of `toHaveRungBell`. */
export interface BellOptions extends SoFarOptions, SinceOptions {
  /** The bell must have rung exactly this many times. By default, once or more is enough. */
  readonly count?: number;
}

/** The options of `toHaveNotified`. */
export interface NotifiedOptions extends SoFarOptions, SinceOptions {}

const MAX_QUOTED = 400;
const MAX_LISTED = 5;

const times = (count: number): string => (count === 1 ? 'once' : `${count} times`);

export function toHaveClipboard(assertion: Assertion, text: Expected, options: WaitOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options);
  const { state } = assertion;
  const desktopEffects = state.desktopEffects('clipboard');
  if (text !== '') checkPattern('The text', text);
  const matches = (held: string): boolean => (typeof text === 'string' ? held === text : held.search(text) >= 0);
  const failureLines: FailureLines = () => ({
    Expected: assertion.expected(describeExpected(text)),
    Received: assertion.received(quote(shorten(state.secrets.blank(desktopEffects.clipboard), MAX_QUOTED))),
  });
  return assertion.live(() => matches(desktopEffects.clipboard), failureLines, {
    absence: matches(''),
    hasBegun: hasOutput(assertion),
  });
}

export function toHaveRungBell(assertion: Assertion, options: BellOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options, 'count', 'since', 'soFar');
  const { state, isNot } = assertion;
  const desktopEffects = state.desktopEffects('bell');
  const { count, soFar } = options;
  if (count !== undefined) checkInteger('count', count, 0, Number.MAX_SAFE_INTEGER);
  const start = state.history.startOf(options.since);
  const rung = (): number => desktopEffects.bells - start.bells;
  const failureLines: FailureLines = () => ({
    Expected: assertion.expected(count === undefined ? 'the bell to ring' : `the bell to ring ${times(count)}`),
    Received: assertion.received(rung() === 0 ? 'it has not rung' : `it rang ${times(rung())}`),
  });
  if (!count)
    return happensOrNever(
      assertion,
      { happened: () => rung() > 0, forbidden: isNot !== (count === 0), soFar },
      failureLines,
    );
  // Under `.not`, too few rings prove nothing until the output has ended, since more may follow.
  if (isNot) return notExactly(assertion, () => rung() - count, soFar, failureLines);
  return assertion.until(() => rung() >= count).then(() => assertion.conclude(rung() === count, failureLines));
}

async function notExactly(
  assertion: Assertion,
  excess: () => number,
  soFar: boolean | undefined,
  failureLines: FailureLines,
): Promise<Verdict> {
  if (!soFar) await assertion.untilOutputEnds(() => excess() > 0);
  if (excess() < 0 && !soFar && !assertion.outputHasEnded) return unfinished(assertion, assertion.programStatus);
  return assertion.conclude(excess() !== 0, failureLines);
}

export function toHaveNotified(assertion: Assertion, text: Expected, options: NotifiedOptions = {}): Promise<Verdict> {
  assertion.checkOptions(options, 'since', 'soFar');
  const { state, isNot } = assertion;
  const desktopEffects = state.desktopEffects('notifications');
  const pattern = globalRegExp(checkPattern('The text', text));
  const start = state.history.startOf(options.since);
  const sent = (): readonly Notification[] => {
    const count = desktopEffects.notificationCount - start.notifications;
    if (count <= desktopEffects.latestNotifications.length)
      return count > 0 ? desktopEffects.latestNotifications.slice(-count) : [];
    throw new RangeError(
      `There were ${count} notifications, more than are kept. Search from a later mark, with since.`,
    );
  };
  const matches = (each: Notification): boolean =>
    [each.title, each.body, describeNotification(each)].some((part) => part !== '' && part.search(pattern) >= 0);
  const describe = (each: Notification): string =>
    quote(shorten(state.secrets.blank(describeNotification(each)), MAX_QUOTED));
  const failureLines: FailureLines = () => ({
    Expected: `${isNot ? 'no' : 'a'} notification with ${describeExpected(text)}`,
    Received: assertion.received(
      listSome(isNot ? sent().filter(matches) : sent(), MAX_LISTED, describe) || 'no notification',
    ),
  });
  return happensOrNever(
    assertion,
    { happened: () => sent().some(matches), forbidden: isNot, soFar: options.soFar },
    failureLines,
  );
}

export function toHaveProgress(
  assertion: Assertion,
  expected: Partial<Progress> & WaitOptions,
  options: WaitOptions = {},
): Promise<Verdict> {
  checkKeys(assertion.name, expected, ['state', 'percent', 'timeout']);
  assertion.checkOptions(options);
  assertion.checkOptions({ timeout: options.timeout ?? expected.timeout });
  const desktopEffects = assertion.state.desktopEffects('progress');
  const { state, percent } = expected;
  if (state === undefined && percent === undefined)
    throw new TypeError('toHaveProgress got nothing to compare. Give a state, a percent or both.');
  if (state !== undefined) checkOneOf('state', state, PROGRESS_STATES);
  if (percent !== undefined) checkInteger('percent', percent, 0, 100);
  // With no indicator there is no percentage, not even 0.
  const matches = (now: Progress): boolean =>
    (state ? now.state === state : now.state !== 'none') && (percent ?? now.percent) === now.percent;
  const failureLines: FailureLines = () => ({
    Expected: assertion.expected(formatValue({ state, percent })),
    Received: assertion.received(formatValue(desktopEffects.progress)),
  });
  return assertion.live(() => matches(desktopEffects.progress), failureLines, {
    absence: state === 'none',
    hasBegun: hasOutput(assertion),
  });
}
