// Groups the rows of the screen into the rows of a table, which are called records here. A cell may have several lines.
import type { Screen } from '../../screen.js';
import { type ColumnRange, rangesMatching, WORDS } from './columns.js';

export interface TableBody {
  /** The rows of the screen that hold data, split at each horizontal line. */
  readonly sections: readonly (readonly number[])[];
  readonly columns: readonly ColumnRange[];
  readonly hasVerticalLines: boolean;
  /** True if the table is as wide as it may be, so that its widest columns may have been wrapped to fit. */
  readonly fillsWidth: boolean;
  /** Whether a cell that continues on the next line ends in a mark such as `+`. It is `always` for psql's own tables. */
  readonly lineBreakMarks: 'always' | 'possibly' | 'never';
}

/** Matches psql's marks for a line break in a value, and for a value that it has wrapped. */
export const LINE_BREAK_MARK = /[+↵.…]/;

export interface TableRecord {
  readonly rows: number[];
  /** True if it cannot be told whether the record above or below is a part of this one. */
  isUncertain: boolean;
}

export function recordsOf(screen: Screen, body: TableBody): TableRecord[] {
  const { sections, columns, fillsWidth } = body;
  const wordsIn = (row: number, column: ColumnRange): ColumnRange[] => rangesMatching(screen, row, column, WORDS);
  const isFilled = (row: number, column: ColumnRange): boolean => wordsIn(row, column).length > 0;
  const all = sections.flat();
  const hasMark = (row: number): boolean =>
    columns.some(({ end }) => LINE_BREAK_MARK.test(screen.line(row).glyph(end - 1)));
  const hasMarks = body.lineBreakMarks === 'always' || (body.lineBreakMarks === 'possibly' && all.some(hasMark));
  // The key is the column that each record has a value in. One in front of it may hold only a mark, such as `*`.
  const key = columns.find(({ start, end }) => /[\p{L}\p{N}]/u.test(screen.line(all[0] ?? 0).slice(start, end)));
  const padding = body.hasVerticalLines ? 2 : 0;
  const widthOf = ({ start, end }: ColumnRange): number => end - start - padding;
  const widest = Math.max(...columns.map(widthOf));

  /** True if the first word of a cell's line would not have fitted at the end of the line above. */
  const isWrapped = (row: number, column: ColumnRange): boolean => {
    const above = wordsIn(row - 1, column);
    const [word] = wordsIn(row, column);
    const length = (above.at(-1)?.end ?? 0) - (above[0]?.start ?? 0);
    return word !== undefined && length > 0 && length + 1 + word.end - word.start > widthOf(column);
  };
  const filledIn = (row: number): ColumnRange[] => columns.filter((column) => isFilled(row, column));
  const isComplete = (row: number): boolean => filledIn(row).length === columns.length;
  const isWrappedToFit = (row: number): boolean =>
    fillsWidth && filledIn(row).every((column) => widthOf(column) >= widest - 2 && isWrapped(row, column));
  const keyed = all.filter((row) => key && isFilled(row, key));
  const goesOn = (row: number): boolean => {
    if (hasMarks) return hasMark(row - 1);
    const filled = filledIn(row);
    if (!all.includes(row - 1) || !filled.every((column) => isFilled(row - 1, column))) return false;
    if (isWrappedToFit(row)) return !isComplete(row);
    if (key && keyed.includes(row)) {
      // A key of several words may be wrapped too. The rest of its row is then empty.
      const isPhrase = [row - 1, row].some((y) => wordsIn(y, key).length > 1);
      const mayWrap = body.hasVerticalLines && body.lineBreakMarks === 'never' && columns.length > 2;
      return mayWrap && filled.length === 1 && isPhrase && isWrapped(row, key);
    }
    // A row that lacks nothing but its key is one of a group of records that share a key.
    const isGrouped = filled.length > 1 && filled.length === columns.length - 1 && keyed.length > 1;
    return !isGrouped;
  };

  /** True if a row has a key of its own, which cannot be the wrapped rest of the key above. */
  const startsRecord = (row: number): boolean =>
    key !== undefined &&
    keyed.includes(row) &&
    filledIn(row).length > 1 &&
    (!keyed.includes(row - 1) || [row - 1, row].every((y) => wordsIn(y, key).length === 1));
  const holdsSeveral = (rows: readonly number[]): boolean =>
    rows
      .filter((row) => keyed.includes(row))
      .slice(1)
      .some(startsRecord);
  /** A column that is wider than all its text has a set width, so its text may have been wrapped to that. */
  const hasSetWidth = (column: ColumnRange): boolean =>
    all.every((row) => screen.line(row).slice(column.start, column.end).trim().length < widthOf(column));
  const mayBeWrappedWhole = (row: number): boolean =>
    body.hasVerticalLines &&
    key !== undefined &&
    hasSetWidth(key) &&
    filledIn(row).every((column) => wordsIn(row - 1, column).length > 1 && isWrapped(row, column));

  // Lines between all records are told from lines between groups of records by what the sections hold.
  const single = sections.filter((rows) => rows.filter(isComplete).length <= 1 && !holdsSeveral(rows));
  const hasLinesBetweenRecords = sections.length > 1 && 2 * single.length > sections.length;
  if (hasLinesBetweenRecords) return sections.map((rows) => ({ rows: [...rows], isUncertain: holdsSeveral(rows) }));
  const records: TableRecord[] = [];
  for (const rows of sections) {
    for (const [index, row] of rows.entries()) {
      const last = records.at(-1);
      if (last && index > 0 && goesOn(row)) {
        last.rows.push(row);
        continue;
      }
      const isUncertain = index > 0 && !hasMarks && (isWrappedToFit(row) || mayBeWrappedWhole(row));
      if (last && isUncertain) last.isUncertain = true;
      records.push({ rows: [row], isUncertain });
    }
  }
  return records;
}
