import type { Area, Span } from '../area.js';
import type { Screen } from '../screen.js';
import { Table } from './table/table.js';
import { findText } from './text.js';
import type { TextPattern } from './text-pattern.js';

/**
 * Narrows matches to those that fill a table cell, with two spaces or a line on each side. If there are none, returns
 * those that are whole words, and failing that all of them.
 */
function preferWholeCells(screen: Screen, spans: readonly Span[]): readonly Span[] {
  const standsApart =
    (reach: number) =>
    ({ row, start, end }: Span): boolean => {
      const line = screen.line(row);
      const before = line.slice(Math.max(0, start - reach), start);
      const after = line.slice(end, end + reach);
      return /(?:^|[\u2500-\u259f|]) *$/.test(before) && /^ *(?:$|[\u2500-\u259f|△▽▲▼↑↓])/.test(after);
    };
  return [2, 1].map((reach) => spans.filter(standsApart(reach))).find(({ length }) => length > 0) ?? spans;
}

/** Finds the table cells that are under a heading matching `column`, in rows that contain text matching `row`. */
export function findCells(screen: Screen, scope: Area, row: TextPattern, column: TextPattern): Area[] {
  const spansOf = (area: Area, pattern: TextPattern): Span[] =>
    findText(screen, area, pattern).flatMap(({ spans }) => spans.slice(0, 1));
  const named = spansOf(scope, row);
  const headings = preferWholeCells(
    screen,
    spansOf(scope, column).filter((heading) => named.some((span) => span.row > heading.row)),
  );
  const tables: Table[] = [];
  for (const heading of headings) {
    // A match further down in a table that was already found is a value, not another heading.
    const isValue = tables.some(
      (table) => table.recordAt(heading.row) && heading.start >= table.width.start && heading.start < table.width.end,
    );
    if (!isValue) tables.push(new Table(screen, heading, scope));
  }
  return tables.flatMap((table) => {
    const inTable = named.filter(
      (span) => table.recordAt(span.row) && span.start >= table.width.start && span.end <= table.width.end,
    );
    const records = new Set(preferWholeCells(screen, inTable).map((span) => table.recordAt(span.row)));
    return [...records].flatMap((record) => (record && !record.isUncertain ? [table.cellOf(record)] : []));
  });
}
