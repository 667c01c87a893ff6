import { joinLines } from './row.js';
import type { Screen } from './screen.js';

/** Columns `start` up to but not including `end` of one row. */
export interface Span {
  readonly row: number;
  readonly start: number;
  readonly end: number;
}

/** A part of the screen: what a locator matches. */
export interface Area {
  readonly spans: readonly Span[];
  /**
   * True for a rectangle, which keeps its size whatever it contains. False for a run of text, which is as large as the
   * text.
   */
  readonly rectangle: boolean;
}

/** A rectangle of cells, counted from zero. */
export interface Region {
  readonly row: number;
  readonly col: number;
  readonly rows: number;
  readonly cols: number;
}

/** One logical line of an area: the spans of consecutive rows that soft wraps join. */
export interface Line {
  readonly spans: readonly Span[];
  /** The text of each span. Only the last part may be shorter than its span. */
  readonly parts: readonly string[];
  readonly text: string;
}

export function rectangle({ row, col, rows, cols }: Region): Area {
  const spans: Span[] = [];
  for (let index = 0; index < rows; index++) spans.push({ row: row + index, start: col, end: col + cols });
  return { spans, rectangle: true };
}

export function wholeScreen(screen: Screen, scrollback = false): Area {
  const above = scrollback ? screen.scrollback.length : 0;
  return rectangle({ row: 0 - above, col: 0, rows: above + screen.rows, cols: screen.cols });
}

export function boundsOf({ spans }: Area): Region {
  const row = spans[0]?.row ?? 0;
  const col = spans.reduce((least, span) => Math.min(least, span.start), Infinity);
  const end = spans.reduce((most, span) => Math.max(most, span.end), 0);
  return { row, col, rows: spans.length, cols: end - col };
}

export function linesOf(screen: Screen, area: Area): Line[] {
  const lines: { spans: Span[]; parts: string[]; text: string }[] = [];
  for (const span of area.spans) {
    const row = screen.line(span.row);
    const part = row.slice(span.start, span.end);
    const last = lines.at(-1);
    if (last && row.wrapped && span.start === 0 && last.spans.at(-1)?.end === screen.cols) {
      last.spans.push(span);
      last.parts.push(part);
      last.text += part;
    } else {
      lines.push({ spans: [span], parts: [part], text: part });
    }
  }
  return lines;
}

/**
 * Returns the text of an area, with soft-wrapped rows joined. A rectangle's trailing spaces and empty rows are dropped.
 */
export function textOf(screen: Screen, area: Area): string {
  const lines = linesOf(screen, area).map((line) => line.text);
  return area.rectangle ? joinLines(lines) : lines.join('\n');
}
