import { type Area, boundsOf, rectangle, type Span } from '../area.js';
import { VERTICAL } from '../geometry/borders.js';
import type { Screen } from '../screen.js';
import { findText } from './text.js';
import type { TextPattern } from './text-pattern.js';

const ONLY_LINES = /^[\s\u2500-\u257f|+:=-]*$/;
const BOTTOM = /[└╰╚┗┴╧╩┻]/;
const WORDS = /\S+/g;
const WIDE_GAP = /\S {2,}\S/;

/**
 * Matches the words of a heading row. A sort arrow counts as a separator, since it may fill the gap between two
 * headings.
 */
const HEADING_WORDS = /[^\s△▽▲▼↑↓]+/g;

type ColumnRange = Omit<Span, 'row'>;

function rangesMatching(screen: Screen, row: number, { start, end }: ColumnRange, regExp: RegExp): ColumnRange[] {
  const line = screen.line(row);
  const base = line.indexOf(start);
  return Array.from(line.slice(start, end).matchAll(regExp), ({ 0: text, index }) => ({
    start: line.columnOf(base + index),
    end: line.columnOf(base + index + text.length),
  }));
}

/** The layout of a table, worked out from one column heading: its data rows, and the extent of that column. */
class Table {
  readonly rows: number[] = [];
  readonly column: ColumnRange;
  /** The table's horizontal extent, within which the text that identifies a row must lie. */
  readonly width: ColumnRange;
  readonly #screen: Screen;

  constructor(screen: Screen, heading: Span, scope: Area) {
    this.#screen = screen;
    const { col, cols, row, rows } = boundsOf(scope);
    const line = screen.line(heading.row);
    const rules = line.columnsMatching(VERTICAL, col, col + cols).filter((at) => line.glyph(at) !== '+');
    const between = {
      start: (rules.findLast((at) => at < heading.start) ?? col - 1) + 1,
      end: rules.find((at) => at >= heading.end) ?? col + cols,
    };
    const isRuled = rules.length > 0 && !WIDE_GAP.test(line.slice(between.start, between.end));
    const left = rules[0] ?? col;
    const right = rules.at(-1) ?? col + cols;
    const isBare = (start: number, end: number): boolean => line.slice(start, end).trim() === '';
    this.width = isRuled
      ? { start: isBare(col, left) ? left : col, end: isBare(right + 1, col + cols) ? right : col + cols }
      : between;
    for (let y = heading.row + 1; y < row + rows; y++) {
      const text = screen.line(y).slice(this.width.start, this.width.end);
      const isRule = ONLY_LINES.test(text);
      if (isRule && (BOTTOM.test(text) || (text.trim() === '' && y > heading.row + 1))) break;
      const hasEdges = [between.start - 1, between.end].every(
        (at) => !rules.includes(at) || /[\u2500-\u259f|]/.test(screen.line(y).glyph(at)),
      );
      if (!isRule && !hasEdges && isRuled) break;
      if (!isRule) this.rows.push(y);
    }
    this.column = isRuled ? between : this.#alignedColumn(heading);
  }

  /** Returns the area of the text in one row of the column, or the whole cell if it is empty. */
  cellOf(row: number): Area {
    const words = rangesMatching(this.#screen, row, this.column, WORDS);
    const start = words[0]?.start ?? this.column.start;
    const end = words.at(-1)?.end ?? this.column.end;
    return rectangle({ row, col: start, rows: 1, cols: end - start });
  }

  /**
   * Finds a heading's column in a table without vertical lines, where columns are separated by cells that are blank in
   * every row. Also removes from `rows` any row that runs across two headings, as a footer does.
   */
  #alignedColumn(heading: Span): ColumnRange {
    const screen = this.#screen;
    const headings = rangesMatching(screen, heading.row, this.width, HEADING_WORDS);
    const gaps = headings
      .slice(1)
      .map(({ start }, index) => ({ start: headings[index]?.end ?? 0, end: start }))
      .filter(({ start, end }) => end - start > 1);
    const HEADING = 1;
    const DATA = 2;
    const used = new Uint8Array(this.width.end + 1);
    for (const { start, end } of headings) used.fill(HEADING, start, end);
    const kept = this.rows.splice(0).filter((row) => {
      const words = rangesMatching(screen, row, this.width, WORDS);
      const closes = ({ start, end }: ColumnRange): boolean => {
        for (let col = start; col < end; col++) if (!used[col] && screen.line(row).glyph(col) === ' ') return false;
        return true;
      };
      if (gaps.some(closes)) return false;
      for (const { start, end } of words) for (let col = start; col < end; col++) used[col] = (used[col] ?? 0) | DATA;
      return true;
    });
    this.rows.push(...kept);
    const columns: { start: number; end: number }[] = [];
    for (let start = this.width.start, end = start; start < this.width.end; start = ++end) {
      let use = 0;
      while (used[end]) use |= used[end++] ?? 0;
      const last = columns.at(-1);
      // A block with data but no heading continues the previous column's values. A block with a heading but no data,
      // one space after the previous heading, continues that heading.
      if (
        last &&
        (use === DATA ||
          (use === HEADING && start === last.end + 1 && screen.line(heading.row).glyph(last.end - 1) !== ' '))
      )
        last.end = end;
      else if (use) columns.push({ start, end });
    }
    const own = columns.filter(({ start, end }) => start < heading.end && end > heading.start);
    return { start: own[0]?.start ?? heading.start, end: own.at(-1)?.end ?? heading.end };
  }
}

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
    // A match further down in a column that was already found is a value, not another heading.
    const isValue = tables.some(
      ({ rows, column: { start, end } }) => rows.includes(heading.row) && heading.start >= start && heading.start < end,
    );
    if (!isValue) tables.push(new Table(screen, heading, scope));
  }
  return tables.flatMap((table) => {
    const inTable = named.filter(
      (span) => table.rows.includes(span.row) && span.start >= table.width.start && span.end <= table.width.end,
    );
    return [...new Set(preferWholeCells(screen, inTable).map((span) => span.row))].map((y) => table.cellOf(y));
  });
}
