import { type Area, linesOf, type Span } from '../area.js';
import type { Column } from '../row.js';
import type { Screen } from '../screen.js';
import { PLAIN, type Style, type StyleQuery, showsOnBlank, styleMatches } from '../style.js';

export interface PlacedColumn extends Column {
  readonly row: number;
  readonly col: number;
}

export function columnsOf(screen: Screen, spans: readonly Span[]): PlacedColumn[] {
  return spans.flatMap(({ row, start, end }) =>
    screen
      .line(row)
      .columns(start, end)
      .map(({ text, style }, index) => ({ text, style, row, col: start + index })),
  );
}

/** Finds each unbroken run of cells that match a style, without the invisible blanks at its ends. */
export function findStyle(screen: Screen, scope: Area, query: StyleQuery): Area[] {
  const verdicts = new Map<Style, boolean>();
  const matches = (style: Style): boolean => {
    const verdict = verdicts.get(style) ?? styleMatches(style, query);
    verdicts.set(style, verdict);
    return verdict;
  };
  return linesOf(screen, scope).flatMap((line) => {
    const runs: StyledSpan[][] = [[]];
    for (const piece of line.spans.flatMap((span) => styledSpans(screen, span))) {
      if (matches(piece.style)) runs.at(-1)?.push(piece);
      else if (runs.at(-1)?.length) runs.push([]);
    }
    return runs.flatMap((run) => trimmed(screen, run));
  });
}

export interface StyledSpan extends Span {
  readonly style: Style;
}

/** Splits a span wherever its style changes. */
export function styledSpans(screen: Screen, { row, start, end }: Span): StyledSpan[] {
  const pieces: StyledSpan[] = [];
  let reached = start;
  for (const run of screen.line(row).runs) {
    if (run.end <= start) continue;
    if (run.start >= end) break;
    if (run.start > reached) pieces.push({ row, start: reached, end: run.start, style: PLAIN });
    pieces.push({ row, start: Math.max(start, run.start), end: Math.min(end, run.end), style: run.style });
    reached = run.end;
  }
  if (reached < end) pieces.push({ row, start: reached, end, style: PLAIN });
  return pieces;
}

function trimmed(screen: Screen, run: readonly StyledSpan[]): Area[] {
  const shown = run.map(({ row, start, end, style }) => {
    const line = screen.line(row);
    let from = start;
    let to = end;
    while (from < to && !showsOnBlank(style) && line.glyph(from) === ' ') from++;
    while (from < to && !showsOnBlank(style) && line.glyph(to - 1) === ' ') to--;
    return from < to ? { from, to } : undefined;
  });
  const first = shown.findIndex(Boolean);
  const last = shown.findLastIndex(Boolean);
  const spans: { row: number; start: number; end: number }[] = [];
  for (let index = first; index <= last && first >= 0; index++) {
    const { row, start, end } = run[index] as StyledSpan;
    const previous = spans.at(-1);
    const to = index === last ? (shown[index]?.to ?? end) : end;
    if (previous?.row === row) previous.end = to;
    else spans.push({ row, start: index === first ? (shown[index]?.from ?? start) : start, end: to });
  }
  return first < 0 ? [] : [{ spans, rectangle: false }];
}
