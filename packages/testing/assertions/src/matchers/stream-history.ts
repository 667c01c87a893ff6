import { globalRegExp, matchInStream } from '#screen';
import { checkPattern } from '#values';
import type { Assertion, FailureLines } from '../assertion.js';
import type { Verdict } from '../host.js';
import type { SoFarOptions } from '../options.js';
import { happensOrNever } from './never.js';
import { describeExpected, type Expected } from './text.js';

/** Implements `toHaveShown` for a stream. Nothing in a stream is ever erased, so its text is its whole history. */
export function streamHasShown(
  assertion: Assertion,
  texts: readonly Expected[],
  options: SoFarOptions & { readonly ignoreCase?: boolean },
  Expected: string,
): Promise<Verdict> {
  assertion.checkOptions(options, 'soFar', 'ignoreCase');
  const regExps = texts.map((text) => globalRegExp(checkPattern('The text', text), options.ignoreCase));
  const firstMissing = (): number => {
    const written = assertion.capture().bytes().toString();
    let from = 0;
    return regExps.findIndex((regExp) => {
      from = matchInStream(written, regExp, from);
      return from < 0;
    });
  };
  const failureLines: FailureLines = () => {
    const index = firstMissing();
    const missing = texts[index];
    const fact =
      missing === undefined
        ? 'written'
        : `${describeExpected(missing)} was not written${index > 0 ? ' after those before it' : ''}`;
    return { Expected, Received: assertion.received(fact) };
  };
  const poll = Boolean(assertion.capture().file);
  const happened = (): boolean => firstMissing() < 0;
  return happensOrNever(assertion, { happened, forbidden: assertion.isNot, soFar: options.soFar, poll }, failureLines);
}
