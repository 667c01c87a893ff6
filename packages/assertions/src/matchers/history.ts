import { describeSighting, explainAbsence, failure, type SinceOptions, type Start, type WaitOptions } from '#driver';
import { drawnAfter, type Flicker, type Sighting } from '#emulator';
import { checkScreenText, findText, Screen, type TextOptions, TextPattern, wholeScreen } from '#screen';
import { checkInteger, milliseconds, quote } from '#values';
import type { Account, Assertion } from '../assertion.js';
import type { Verdict } from '../host.js';
import type { SoFarOptions } from '../options.js';
import { happensOrNever } from './never.js';
import { streamHasShown } from './stream-history.js';
import { describeExpected, type Expected } from './text.js';
import { listAreas } from './visibility.js';

/** How `toHaveShown` searches. */
export interface ShownOptions extends SoFarOptions, SinceOptions, TextOptions {}

/** How `toHaveErased` searches. */
export interface ErasedOptions extends WaitOptions, SinceOptions, TextOptions {}

/** How much flicker `toFlicker` overlooks. */
export interface FlickerOptions extends SoFarOptions, SinceOptions {
  /** Up to this many rows and wipes do not count as flickering. 0 by default. */
  readonly max?: number;
}

/** The earliest sightings that show the patterns in order, as far as that goes. */
function chainOf({ state, query }: Assertion, patterns: readonly TextPattern[], start: Start): Sighting[] {
  const chain: Sighting[] = [];
  for (const pattern of patterns) {
    const previous = chain.at(-1);
    const fits = (sighting: Sighting): boolean => !sighting.inherited && (!previous || drawnAfter(sighting, previous));
    const { settled, pending } = state.past.search(pattern, start, query).sightings();
    const next = settled.find(fits) ?? pending.find(fits);
    if (!next) break;
    chain.push(next);
  }
  return chain;
}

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
  assertion.accept(options, 'since', 'soFar', 'exact', 'ignoreCase');
  const patterns = texts.map((text) => new TextPattern(checkScreenText('The text', text), options));
  const start = state.past.startOf(options.since);
  const account: Account = () => {
    const chain = chainOf(assertion, patterns, start);
    const seen = chain.map(
      (sighting) => `${quote(sighting.text)} ${describeSighting(state, sighting, query !== undefined)}`,
    );
    const missing = patterns[chain.length];
    if (!missing) return { Expected, Received: seen.join('\n') };
    const where = `${chain.length > 0 ? ' after that' : ''}${query ? ' there' : ''}`;
    const Received = assertion.received(
      [...seen, `${describeExpected(missing.source)} was not shown${where}`].join('\n'),
    );
    return { Expected, Received, History: explainAbsence(state, missing, start) };
  };
  const happened = (): boolean => chainOf(assertion, patterns, start).length === patterns.length;
  const result = await happensOrNever(assertion, { happened, forbidden: isNot, soFar: options.soFar }, account);
  const [first] = patterns;
  if (first && !state.past.search(first, start, query).hasLooked) {
    throw failure(state, `${query?.description} matched nothing in any frame, so there was nowhere to look.`);
  }
  return result;
}

export function toHaveErased(assertion: Assertion, text: Expected, options: ErasedOptions = {}): Promise<Verdict> {
  assertion.accept(options, 'since', 'exact', 'ignoreCase');
  const { state, query } = assertion;
  const pattern = new TextPattern(checkScreenText('The text', text), options);
  const start = state.past.startOf(options.since);
  // What a mark found on the screen can be erased after it; what an earlier program left is not this one's.
  const wasShown = (): boolean =>
    state.past.sightings(pattern, start, query).some(({ inherited }) => !inherited || options.since);
  const remains = (everywhere: boolean): { screen: Screen; found: ReturnType<typeof findText> } => {
    const screen = state.display.screen();
    if (!everywhere) return { screen, found: findText(screen, wholeScreen(screen), pattern) };
    const rows = state.past.history().remainingRows();
    // Rows from before a resize can be wider than the screen is now.
    const cols = rows.reduce((most, row) => Math.max(most, row.width), screen.cols);
    const whole = new Screen({
      ...screen,
      cols,
      scrollback: rows.slice(0, -screen.rows),
      lines: rows.slice(-screen.rows),
    });
    return { screen: whole, found: findText(whole, wholeScreen(whole, true), pattern) };
  };
  const account: Account = () => {
    const Expected = assertion.expected(`${describeExpected(text)} shown and then erased`);
    const { screen, found } = remains(true);
    if (!wasShown() || found.length === 0) {
      return {
        Expected,
        Received: assertion.received(wasShown() ? 'erased' : 'not shown'),
        History: explainAbsence(state, pattern, start),
      };
    }
    const scrolled = found.some(({ spans }) => (spans[0]?.row ?? 0) < 0)
      ? ' (negative rows are in the scrollback)'
      : '';
    return {
      Expected,
      Received: assertion.received(`${found.length} left behind${scrolled}`),
      Stale: listAreas(assertion, screen, found),
    };
  };
  const claim = (): boolean => wasShown() && remains(false).found.length === 0 && remains(true).found.length === 0;
  return assertion.live(claim, account, { absence: !assertion.isNot });
}

function describeFlicker({ time, row, text, cause }: Flicker): string {
  if (row === null) return `the scrollback was wiped by ${cause} at ${milliseconds(time)}`;
  return `row ${row}, ${quote(text.trimEnd())}, was erased by ${cause} at ${milliseconds(time)} and drawn again unchanged`;
}

export function toFlicker(assertion: Assertion, options: FlickerOptions = {}): Promise<Verdict> {
  assertion.accept(options, 'since', 'soFar', 'max');
  const { past } = assertion.state;
  const max = checkInteger('max', options.max ?? 0, 0, Number.MAX_SAFE_INTEGER);
  const start = past.startOf(options.since);
  const flickers = (): Flicker[] => past.history().flickers(start.event);
  const account: Account = () => {
    const all = flickers().sort((a, b) => a.event - b.event);
    return {
      Expected: `${assertion.isNot ? 'at most' : 'more than'} ${max} flickers`,
      Received: assertion.received(String(all.length)),
      First: all[0] && describeFlicker(all[0]),
      Advice: assertion.isNot
        ? 'redraw only what changed, or wrap each redraw in ESC[?2026h and ESC[?2026l'
        : undefined,
    };
  };
  // A row that looks the same halfway through being drawn may still grow, so the last redraw counts only at the end.
  const includeUnfinished = !assertion.isNot || Boolean(options.soFar);
  const happened = (): boolean => past.history().flickers(start.event, includeUnfinished).length > max;
  return happensOrNever(assertion, { happened, forbidden: assertion.isNot, soFar: options.soFar }, account);
}
