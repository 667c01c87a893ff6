import { type Area, type Line, linesOf, type Span } from '../area.js';
import { trimBlanks } from '../row.js';
import type { Screen } from '../screen.js';
import type { TextPattern } from './text-pattern.js';

export function findText(screen: Screen, scope: Area, pattern: TextPattern): Area[] {
  const lines = linesOf(screen, scope);
  return pattern.find(lines.map((line) => line.text)).map(({ first, start, last, end }) => ({
    rectangle: false,
    spans: lines.slice(first, last + 1).flatMap((line, index) => {
      const to = first + index === last ? end : trimBlanks(line.text).length;
      return spansBetween(screen, line, index === 0 ? start : 0, to);
    }),
  }));
}

/** The cells under the indexes `from` up to `to` of a line's text. */
function spansBetween(screen: Screen, line: Line, from: number, to: number): Span[] {
  const spans: Span[] = [];
  let offset = 0;
  for (const [index, span] of line.spans.entries()) {
    const isLast = index === line.spans.length - 1;
    const next = isLast ? Infinity : offset + (line.parts[index]?.length ?? 0);
    if (from < next) {
      const row = screen.line(span.row);
      const base = row.indexOf(span.start) - offset;
      const start = from > offset ? Math.min(span.end, row.columnOf(base + from)) : span.start;
      if (to > next) {
        spans.push({ row: span.row, start, end: span.end });
      } else {
        const lastCol = row.columnOf(base + to - 1);
        const end = to > from ? Math.min(span.end, lastCol + row.glyphWidth(lastCol)) : start;
        spans.push({ row: span.row, start, end });
        break;
      }
    }
    offset = next;
  }
  return spans;
}
