import { type Area, type Line, linesOf, type Span } from '../area.js';
import { trimBlanks } from '../row.js';
import type { Screen } from '../screen.js';
import type { TextPattern } from './text-pattern.js';

/**
 * A position in a wrapped line: the index of a part, and the offset of that part's first character in the line's text.
 */
interface LinePosition {
  readonly line: Line;
  part: number;
  offset: number;
}

export function findText(screen: Screen, scope: Area, pattern: TextPattern): Area[] {
  const lines = linesOf(screen, scope);
  // Matches come in order, so each continues from the last position. A long wrapped line is then walked only once.
  let position: LinePosition | undefined;
  return pattern.find(lines.map((line) => line.text)).map(({ first, start, last, end }) => ({
    rectangle: false,
    spans: lines.slice(first, last + 1).flatMap((line, index) => {
      if (position?.line !== line) position = { line, part: 0, offset: 0 };
      const to = first + index === last ? end : trimBlanks(line.text).length;
      return spansBetween(screen, position, index === 0 ? start : 0, to);
    }),
  }));
}

/**
 * Returns the cells that hold a line's text from index `from` up to `to`, and advances `position` to the last of them.
 */
function spansBetween(screen: Screen, position: LinePosition, from: number, to: number): Span[] {
  const { line } = position;
  const spans: Span[] = [];
  for (; ; position.part++) {
    const { part, offset } = position;
    const span = line.spans[part] as Span;
    const next = part === line.spans.length - 1 ? Infinity : offset + (line.parts[part]?.length ?? 0);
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
        return spans;
      }
    }
    position.offset = next;
  }
}
