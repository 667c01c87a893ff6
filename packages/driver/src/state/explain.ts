// What history can say about text that a test expected and did not find.
import { distance } from 'fastest-levenshtein';
import type { Sighting } from '#emulator';
import { findText, linesOf, type Row, type TextPattern, wholeScreen } from '#screen';
import { milliseconds, quote, shorten } from '#values';
import type { Start } from './past.js';
import type { TerminalState } from './state.js';

/** Bounds the search for the closest text, which is quadratic in the length of a line. */
const MAX_CANDIDATES = 2000;

export function describeSighting(state: TerminalState, sighting: Sighting, inLocator = false): string {
  const { first, last, line } = sighting;
  const of = inLocator ? ' of the locator' : '';
  const from = milliseconds(state.past.arrivalOf(sighting));
  const row = line - (last ?? first).top;
  if (!last) return `visible from ${from}${row < 0 ? ', and then scrolled away' : ` on row ${row}${of}`}`;
  const ending = last.cause ? `, erased by ${last.cause}` : '';
  return `visible from ${from} to ${milliseconds(last.until)} on row ${Math.max(row, 0)}${of}${ending}`;
}

/** Whether text that is not on the screen ever was, and what became of it; or else what came closest. */
export function explainAbsence(state: TerminalState, pattern: TextPattern, start?: Start): string {
  if (!state.program) return 'nothing has been shown';
  if (state.log.truncated) return 'unknown, as the recording is truncated';
  const screen = state.display.screen();
  const [elsewhere] = findText(screen, wholeScreen(screen), pattern);
  if (elsewhere) return `on the screen now, on row ${elsewhere.spans[0]?.row}`;
  const from = start ?? state.past.startOf(undefined);
  const search = state.past.search(pattern, from);
  const { settled, pending } = search.sightings();
  const sighting = pending.at(-1) ?? settled.at(-1);
  if (!sighting) {
    const stream = Object.values(state.program.captures).find((capture) =>
      pattern.test(capture.bytes().toString().split('\n')),
    );
    if (stream) return `never shown; it went to terminal.${stream.name}, which is redirected`;
    const near = closestText(state, pattern, from);
    return near ? `never shown; the closest text was ${quote(near)}` : 'never shown';
  }
  const earlier = settled.length + pending.length - 1;
  const times = earlier > 0 ? ` (and ${earlier} ${earlier === 1 ? 'time' : 'times'} before)` : '';
  if (!sighting.last && sighting.line < state.past.history().scrolled.length) {
    const from = milliseconds(state.past.arrivalOf(sighting));
    return `visible from ${from}, and then scrolled away${times}; { scrollback: true } looks there`;
  }
  return describeSighting(state, { ...sighting, last: sighting.last ?? search.previous }) + times;
}

function closestText(state: TerminalState, { source }: TextPattern, start: Start): string | undefined {
  const literal =
    typeof source === 'string' ? source : source.source.replace(/\\[a-z]|\{[\d,]+\}|[\\^$.*+?()[\]]/gi, '');
  const wanted = literal.toLowerCase().slice(0, 200);
  let best: { text: string; score: number } | undefined;
  for (const text of recentLines(state, start)) {
    const lower = text.toLowerCase();
    // Windows start at words, which keeps this quick and the result readable.
    for (const { index } of lower.slice(0, 1000).matchAll(/(?<![\p{L}\p{N}])\S/gu)) {
      const score = distance(wanted, lower.slice(index, index + wanted.length));
      if (score < (best?.score ?? wanted.length / 2 + 0.5)) best = { text, score };
    }
  }
  return best && shorten(state.secrets.blank(best.text.trim()), 200);
}

/** The newest first. */
function recentLines(state: TerminalState, start: Start): Set<string> {
  const screen = state.display.screen();
  const lines = new Set(linesOf(screen, wholeScreen(screen)).map((line) => line.text));
  const history = state.past.history();
  const add = (rows: readonly Row[]): void => {
    for (const row of rows) lines.add(row.text);
  };
  add(history.scrolled.slice(-MAX_CANDIDATES / 2).reverse());
  for (let at = history.moments.length - 1; at > history.startOf(start.event) && lines.size < MAX_CANDIDATES; at--) {
    add(history.moments[at]?.lines ?? []);
  }
  return lines;
}
