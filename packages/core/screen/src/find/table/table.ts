import { type Area, boundsOf, rectangle, type Span } from '../../area.js';
import { isVertical, VERTICAL } from '../../geometry/borders.js';
import type { Screen } from '../../screen.js';
import { alignedColumns, type ColumnRange, overlaps, rangesMatching, WORDS } from './columns.js';
import { LINE_BREAK_MARK, recordsOf, type TableRecord } from './records.js';

const ONLY_LINES = /^[\s\u2500-\u257f|+:=-]*$/;
const HORIZONTAL_LINE = /[─━═╌┄]|[-=]{2}|[+|:]-[+|:]/;
const BOTTOM = /[└╰╚┗┴╧╩┻╘╙╵]/;
const TOP = /[┌╭╔┏╒╓]/;
const WIDE_GAP = /\S {2,}\S/;
const PSQL_LINE = /^(?:-+(?:\+-+)+|─+(?:┼─+)+)$/;
const PSQL_FOOTER = /^\(\d+ rows?\)\s*$/;
/** Matches the line under one table's headings, where several tables stand side by side. */
const ONE_TABLES_LINE = /[├┡┣╞╟╠][^├┡┣╞╟╠┤┩┫╡╢╣]+[┤┩┫╡╢╣]|(?<![-=])\+(?:[-=]+\+)+(?![-=])/g;
/** The most rows that a heading may be wrapped over. */
const MAX_HEADING_ROWS = 4;

/** The layout of a table, worked out from one column heading. */
export class Table {
  readonly records: readonly TableRecord[];
  readonly column: ColumnRange;
  /** The table's horizontal extent, within which the text that identifies a row must lie. */
  readonly width: ColumnRange;
  readonly #screen: Screen;
  readonly #marksLineBreaks: boolean;

  constructor(screen: Screen, heading: Span, scope: Area) {
    this.#screen = screen;
    const { col, cols, row, rows } = boundsOf(scope);
    const line = screen.line(heading.row);
    const textOf = (y: number, { start, end }: ColumnRange): string => screen.line(y).slice(start, end);
    const below = Array.from({ length: row + rows - heading.row - 1 }, (_, index) => heading.row + 1 + index);
    const underline = below
      .slice(0, MAX_HEADING_ROWS)
      .find(
        (y) =>
          ONLY_LINES.test(textOf(y, heading)) &&
          /[─━═=-]/.test(textOf(y, heading)) &&
          HORIZONTAL_LINE.test(textOf(y, { start: heading.start - 1, end: heading.end + 1 })),
      );
    const whole = { start: col, end: col + cols };
    const extent =
      (underline === undefined ? [] : rangesMatching(screen, underline, whole, ONE_TABLES_LINE)).find(
        (range) =>
          overlaps(range, heading) && [range.start, range.end - 1].every((at) => line.glyph(at).match(VERTICAL)),
      ) ?? whole;
    const lines = line.columnsMatching(VERTICAL, extent.start, extent.end).filter((at) => line.glyph(at) !== '+');
    const between = [extent.start - 1, ...lines].map((at, index) => ({
      start: at + 1,
      end: lines[index] ?? extent.end,
    }));
    const own = between.find((range) => overlaps(range, heading)) ?? extent;
    const hasVerticalLines = lines.length > 0 && !WIDE_GAP.test(textOf(heading.row, own));
    const isBare = (range: ColumnRange | undefined): boolean => !range || textOf(heading.row, range).trim() === '';
    // Beyond the outer lines there is no column, unless a heading or the line under the headings is there.
    const isOutside = (range: ColumnRange, index: number): boolean =>
      (index === 0 || index === between.length - 1) &&
      isBare(range) &&
      (underline === undefined || !/--|──/.test(textOf(underline, range)));
    const ruled = between.filter((range, index) => !isOutside(range, index));
    this.width = hasVerticalLines
      ? { start: Math.max(col, (ruled[0] ?? own).start - 1), end: (ruled.at(-1) ?? own).end }
      : own;
    const underlineText = underline === undefined ? '' : textOf(underline, this.width).trimEnd();
    const hasPsqlLine = hasVerticalLines && PSQL_LINE.test(underlineText);
    if (hasPsqlLine)
      ruled.push({ start: (ruled.pop() as ColumnRange).start, end: this.width.start + underlineText.length });

    const edges = hasVerticalLines ? [own.start - 1, own.end].filter((at) => lines.includes(at)) : [];
    const footer = below.find((y) => PSQL_FOOTER.test(textOf(y, whole))) ?? Infinity;
    let sections = this.#sections(
      below.filter((y) => y < footer),
      edges,
    );
    const isPsql = footer - (sections.flat().at(-1) ?? 0) <= 2;
    this.#marksLineBreaks = isPsql || hasPsqlLine;
    // With no borders, psql underlines each column to its full width, and puts its marks in the gap after it.
    const underlined =
      isPsql && !hasVerticalLines && underline !== undefined
        ? rangesMatching(screen, underline, whole, /[-─]+/g)
        : undefined;
    const aligned =
      hasVerticalLines || underlined ? undefined : alignedColumns(screen, heading.row, sections.flat(), this.width);
    if (aligned) sections = sections.map((each) => each.filter((y) => aligned.rows.includes(y)));
    const columns = aligned?.columns ?? underlined?.map(({ start, end }) => ({ start, end: end + 1 })) ?? ruled;
    const isComplete = (y: number): boolean => columns.every((range) => textOf(y, range).trim() !== '');
    // The rows above the first line are the rest of wrapped headings, unless one of them is a whole record.
    if (underline !== undefined && sections.length > 1 && sections[0]?.every((y) => y < underline && !isComplete(y)))
      sections.shift();
    const covered = columns.filter((range) => overlaps(range, heading));
    this.column = { start: (covered[0] ?? heading).start, end: (covered.at(-1) ?? heading).end };
    const right = Math.max(
      line.columnOf(line.text.trimEnd().length),
      screen.line(underline ?? heading.row).end,
      aligned?.columns.at(-1)?.end ?? 0,
    );
    this.records = recordsOf(screen, {
      sections: sections.filter(({ length }) => length > 0),
      columns,
      hasVerticalLines,
      fillsWidth: hasVerticalLines && right >= col + cols && this.width.start <= col,
      lineBreakMarks: isPsql ? 'always' : hasPsqlLine ? 'possibly' : 'never',
    });
  }

  recordAt(row: number): TableRecord | undefined {
    return this.records.find(({ rows }) => rows.includes(row));
  }

  /** Returns the area of the text in one record's cell, or the cell's first line if it is empty. */
  cellOf({ rows }: TableRecord): Area {
    const screen = this.#screen;
    const spans = rows.flatMap((row): Span[] => {
      const { start, end } = this.column;
      const isMark = (y: number, col: number): boolean =>
        this.#marksLineBreaks && LINE_BREAK_MARK.test(screen.line(y).glyph(col));
      // A wrapped value also has a mark in front of its next line.
      const isResumed = /[.…]/.test(screen.line(row - 1).glyph(end - 1)) && isMark(row, start);
      const inside = { start: start + Number(isResumed), end: end - Number(isMark(row, end - 1)) };
      const words = rangesMatching(screen, row, inside, WORDS);
      const own = { row, start: words[0]?.start ?? this.column.start, end: words.at(-1)?.end ?? this.column.start };
      return own.end >= screen.cols - 1 ? this.#withSoftWraps(own) : [own];
    });
    const hasText = ({ start, end }: Span): boolean => end > start;
    const [first, ...more] = spans.slice(spans.findIndex(hasText), spans.findLastIndex(hasText) + 1);
    if (first && more.length > 0) return { spans: [first, ...more], rectangle: false };
    const { row, start, end } = first ?? { ...this.column, row: rows[0] as number };
    return rectangle({ row, col: start, rows: 1, cols: end - start });
  }

  /** Adds the rows that the terminal wrapped a long value onto. */
  #withSoftWraps(span: Span): Span[] {
    const { cols } = this.#screen;
    const next = this.#screen.line(span.row + 1);
    if (!next.wrapped) return [span];
    return [{ ...span, end: cols }, ...this.#withSoftWraps({ row: span.row + 1, start: 0, end: next.end })];
  }

  /** Returns the rows with data as far as the table goes, split at its horizontal lines. */
  #sections(below: readonly number[], edges: readonly number[]): number[][] {
    const sections: number[][] = [[]];
    let isAfterLine = false;
    for (const y of below) {
      const line = this.#screen.line(y);
      if (
        line.wrapped &&
        this.#screen.line(y - 1).width >= this.#screen.cols &&
        edges.length === 0 &&
        line.end < this.#screen.cols / 2
      )
        continue;
      const text = line.slice(this.width.start, this.width.end);
      const hasEdges = edges.every((at) => /[\u2500-\u259f|+]/.test(line.glyph(at)));
      const isLine = ONLY_LINES.test(text) && HORIZONTAL_LINE.test(text);
      if (text.trim() === '' && y === below[0]) continue;
      // Two lines in a row are the bottom of this table and the top of the next.
      if (
        text.trim() === '' ||
        (isLine && isAfterLine) ||
        (ONLY_LINES.test(text) && (TOP.test(text) || BOTTOM.test(text.trim().charAt(0))))
      )
        break;
      const hasOuterEdges = [this.width.start, this.width.end].every((at) => isVertical(line.glyph(at)));
      if (!isLine && !hasEdges && !hasOuterEdges) break;
      isAfterLine = isLine;
      // A row in which a cell spans this column has no cell of its own in it.
      if (!isLine && !hasEdges) continue;
      if (isLine) sections.push([]);
      else if (!ONLY_LINES.test(text) || sections.at(-1)?.length) sections.at(-1)?.push(y);
    }
    return sections;
  }
}
