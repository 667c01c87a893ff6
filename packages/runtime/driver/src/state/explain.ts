// Uses the history to explain why text that a test expected was not found.
import { distance } from 'fastest-levenshtein';
import { AllSightings, appearanceOf, OrderedSearch, recentLines, type ShouldStop, type Sighting } from '#history';
import {
  findBoxes,
  findPanes,
  findText,
  linesOf,
  patternOf,
  type Query,
  resolveQuery,
  type Screen,
  TextPattern,
  wholeScreen,
} from '#screen';
import { milliseconds, quote, shorten } from '#values';
import type { TerminalState } from './state.js';
import type { HistoryStart } from './terminal-history.js';

/** The most lines to search for the closest text. The search is quadratic in the length of a line. */
const MAX_CANDIDATES = 2000;

/** The time limit for working out a hint, in milliseconds. A hint is not worth stalling the worker for. */
export const HINT_BUDGET = 2000;

function startBudget(): ShouldStop {
  const deadline = performance.now() + HINT_BUDGET;
  return () => performance.now() > deadline;
}

/** Describes when and where a text was visible. `row` is its current row, which is negative if it has scrolled away. */
function describeSighting({ times }: TerminalState, sighting: Sighting, row: number): string {
  const { end, inCompleteFrame } = sighting;
  const from = `visible ${times.cite('from', appearanceOf(sighting))}`;
  if (!end) return row < 0 ? `${from}, and then scrolled away` : `${from} on row ${row}`;
  const halfDrawn = inCompleteFrame ? '' : '; it was there only in a half-drawn state, in the middle of a redraw';
  return `${from} ${times.cite('to', { event: end.event })} on row ${end.row}, erased by ${end.cause}${halfDrawn}`;
}

/**
 * Returns one line for each pattern that was shown in order, saying when and where it was shown and what happened to
 * it.
 */
export function describeChain(
  state: TerminalState,
  patterns: readonly TextPattern[],
  start: HistoryStart,
  query?: Query,
): string[] {
  const { sightings } = state.history.search(patterns, start, query).chain();
  if (sightings.length === 0) return [];
  const history = state.history.replay();
  const search = new OrderedSearch(history, patterns.slice(0, sightings.length), start.event, query);
  const withEnds = search.sightingsWithEnds(startBudget());
  return sightings.map((found, index) => {
    const withEnd = withEnds?.[index];
    const when = withEnd
      ? describeSighting(state, withEnd, search.rowOf(withEnd))
      : `visible ${state.times.cite('from', appearanceOf(found))}`;
    const shown = patterns[index]?.source instanceof RegExp ? state.secrets.blankFragments(found.text) : found.text;
    return `${quote(shown)} ${when}`;
  });
}

/** Explains a missing text: whether it was ever shown and what happened to it, or else which text came closest. */
export function explainAbsence(state: TerminalState, pattern: TextPattern, start?: HistoryStart): string {
  if (!state.program) return 'nothing has been shown';
  if (state.log.truncated) return 'unknown, as the recording is truncated';
  const screen = state.display.screen();
  const [elsewhere] = findText(screen, wholeScreen(screen), pattern);
  if (elsewhere) return `on the screen now, on row ${elsewhere.spans[0]?.row}`;
  if (isWrappedOn(screen, pattern)) return `on the screen now, ${WRAPPED}`;
  try {
    return searchHistory(state, pattern, start ?? state.history.startOf(undefined), startBudget());
  } catch (error) {
    // This error must not replace the failure that the hint is for, so it becomes part of the hint.
    return `unknown. ${(error as Error).message}`;
  }
}

/** Explains why a locator matches nothing, or returns undefined if no reason is known. */
export function explainNoMatch(state: TerminalState, query: Query): string | undefined {
  const screen = state.display.screen();
  for (const [index, step] of query.steps.entries()) {
    if (
      step.kind !== 'box' ||
      !step.pattern ||
      resolveQuery({ ...query, steps: query.steps.slice(0, index + 1) }, screen).length > 0
    )
      continue;
    const [title] = resolveQuery(
      { ...query, steps: [...query.steps.slice(0, index), { kind: 'text', pattern: step.pattern }] },
      screen,
    );
    if (title)
      return `the title is on row ${title.spans[0]?.row}, but no border was recognised around it; getByPane needs none`;
  }
  const pattern = patternOf(query);
  return pattern && explainAbsence(state, pattern);
}

const WRAPPED = 'but the program wrapped it; { reflow: true } matches it, in its box or pane';

function reflowed({ source, options }: TextPattern): TextPattern | undefined {
  return options.reflow || source === '' ? undefined : new TextPattern(source, { ...options, reflow: true });
}

function isWrappedOn(screen: Screen, pattern: TextPattern): boolean {
  const flowing = reflowed(pattern);
  const whole = wholeScreen(screen);
  if (!flowing) return false;
  const areas = [whole, ...findBoxes(screen, whole, undefined), ...findPanes(screen, whole, flowing)];
  return areas.some((area) => findText(screen, area, flowing).some(({ spans }) => spans.length > 1));
}

function searchHistory(state: TerminalState, pattern: TextPattern, start: HistoryStart, outOfTime: ShouldStop): string {
  const history = state.history.replay(outOfTime);
  const gaveUp = `unknown: the search gave up after its budget of ${milliseconds(HINT_BUDGET)}. toHaveShown has no such budget`;
  if (history.replayed < state.log.events.length) return gaveUp;
  const search = new AllSightings(history, pattern, start.event);
  const result = search.result(outOfTime);
  if (!result) return gaveUp;
  const { latest, count } = result;
  if (!latest) {
    const stream = Object.values(state.program?.captures ?? {}).find((capture) =>
      pattern.test(capture.bytes().toString().split('\n')),
    );
    if (stream) return `never shown; it went to terminal.${stream.name}, which is redirected`;
    const flowing = reflowed(pattern);
    if (flowing && new AllSightings(history, flowing, start.event).result(outOfTime)?.latest)
      return `shown, ${WRAPPED}`;
    const near = closestText(state, pattern, recentLines(history, start.event, MAX_CANDIDATES, outOfTime));
    return near ? `never shown; the closest text was ${quote(near)}` : 'never shown';
  }
  const times = count > 1 ? ` (and ${count - 1} ${count === 2 ? 'time' : 'times'} before)` : '';
  const advice = latest.end ? '' : '; { scrollback: true } looks there';
  return describeSighting(state, latest, search.rowOf(latest)) + times + advice;
}

function closestText(state: TerminalState, { source }: TextPattern, earlier: readonly string[]): string | undefined {
  const literal =
    typeof source === 'string' ? source : source.source.replace(/\\[a-z]|\{[\d,]+\}|[\\^$.*+?()[\]]/gi, '');
  const wanted = literal.toLowerCase().slice(0, 200);
  let best: { text: string; score: number } | undefined;
  const screen = state.display.screen();
  for (const text of new Set([...linesOf(screen, wholeScreen(screen)).map((line) => line.text), ...earlier])) {
    const lower = text.toLowerCase();
    // Only substrings that start at a word are compared, which keeps the search quick and the result readable.
    for (const { index } of lower.slice(0, 1000).matchAll(/(?<![\p{L}\p{N}])\S/gu)) {
      const score = distance(wanted, lower.slice(index, index + wanted.length));
      if (score < (best?.score ?? wanted.length / 2 + 0.5)) best = { text, score };
    }
  }
  return best && shorten(best.text.trim(), 200);
}
