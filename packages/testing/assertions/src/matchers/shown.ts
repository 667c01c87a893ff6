import { describeChain, explainAbsence, failure, QUIET, type SinceOptions } from '#driver';
import { appearanceOf, type Chain } from '#history';
import { checkScreenText, type TextOptions, TextPattern } from '#screen';
import type { Assertion, FailureLines } from '../assertion.js';
import type { Verdict } from '../host.js';
import type { SoFarOptions } from '../options.js';
import { happensOrNever } from './never.js';
import { streamHasShown } from './stream-history.js';
import { describeExpected, type Expected } from './text.js';

/** The options of `toHaveShown`. */
export interface ShownOptions extends SoFarOptions, SinceOptions, TextOptions {}

export async function toHaveShown(
  assertion: Assertion,
  expected: Expected | readonly Expected[],
  options: ShownOptions = {},
): Promise<Verdict> {
  const { state, query, isNot } = assertion;
  const texts: readonly Expected[] = [expected].flat();
  if (texts.length === 0)
    throw new TypeError('toHaveShown got an empty array, which any program would satisfy. List the texts.');
  const Expected = `${isNot ? 'never ' : ''}shown${texts.length > 1 ? ' in this order' : ''}: ${texts.map(describeExpected).join(', ')}`;
  if (assertion.stream) return streamHasShown(assertion, texts, options, Expected);
  assertion.checkOptions(options, 'since', 'soFar', 'exact', 'ignoreCase', 'reflow');
  const patterns = texts.map((text) => new TextPattern(checkScreenText('The text', text), options));
  const start = state.history.startOf(options.since);
  const chain = (): Chain => state.history.search(patterns, start, query).chain();
  const failureLines: FailureLines = () => {
    const seen = describeChain(state, patterns, start, query);
    const missing = patterns[seen.length];
    if (!missing) {
      state.times.evidence = chain().sightings.map(appearanceOf).at(-1);
      return { Expected, Received: seen.join('\n') };
    }
    const where = `${seen.length > 0 ? ' after that' : ''}${query ? ' there' : ''}`;
    const Received = assertion.received(
      [...seen, `${describeExpected(missing.source)} was not shown${where}`].join('\n'),
    );
    const which = patterns.length > 1 ? `${describeExpected(missing.source)}: ` : '';
    return { Expected, Received, History: which + explainAbsence(state, missing, start) };
  };
  const happened = (last: boolean): boolean | undefined => {
    const { sightings, provisional } = chain();
    if (sightings.length < patterns.length) return false;
    if (!provisional) return true;
    // "Found 1" may be only the first part of "Found 10". So a match at the end of the output counts once the output
    // has paused, and is then kept in the history so that later searches agree.
    if (!last && state.knownUntil - state.lastOutputAt < QUIET.erasure) return undefined;
    state.keepInHistory();
    return true;
  };
  const verdict = await happensOrNever(
    assertion,
    { happened, forbidden: isNot, soFar: options.soFar, poll: true },
    failureLines,
  );
  if (!state.history.search(patterns, start, query).hasLooked) {
    throw failure(state, `${query?.description} matched nothing in any frame, so there was nowhere to look.`);
  }
  return verdict;
}
