// Finds the rows that have changed since the last reply, and formats them for an agent to read.
import { backgroundKey, type Row, trimBlanks } from '#screen';
import { quote } from '#values';
import type { ChangedRow } from '../protocol.js';

/** The rows of a terminal: first its scrollback, and then its screen. */
export interface RowBuffer {
  readonly lines: readonly Row[];
  /** The number of rows in the scrollback. */
  readonly scrolled: number;
}

export const EMPTY_BUFFER: RowBuffer = { lines: [], scrolled: 0 };

/** Returns the texts in a row whose background differs from the default, and from the rows above and below. */
function highlightsOf(lines: readonly Row[], index: number): string[] {
  const line = lines[index] as Row;
  const marked = line.columns(0, line.end).map(({ text, style }, col) => {
    const around = [lines[index - 1], lines[index + 1]].flatMap((other) =>
      other ? [backgroundKey(other.styleAt(col))] : [],
    );
    return ['default', ...around].includes(backgroundKey(style)) ? '\0' : text;
  });
  return marked
    .join('')
    .split(/\0+/)
    .map((text) => text.trim())
    .filter((text) => /\S\S/.test(text));
}

/** Returns the rows that differ between two buffers. A row that has only scrolled up does not count. */
export function changedRows(before: RowBuffer, { lines, scrolled }: RowBuffer): ChangedRow[] {
  // The scrollback shrinks when it is cleared or the program switches screens, which shifts the rows' indexes.
  const shift = Math.max(0, before.scrolled - scrolled);
  return lines.flatMap((line, index) => {
    const old = before.lines[index + shift];
    if (old ? old.looksLike(line) : line.end === 0) return [];
    const highlighted = highlightsOf(lines, index);
    return [{ row: index - scrolled, text: trimBlanks(line.text), ...(highlighted.length > 0 && { highlighted }) }];
  });
}

/** Formats rows with their numbers. Several blank rows in sequence become one line. */
export function formatRows(rows: readonly ChangedRow[]): string[] {
  const isBlank = (row: number, index: number): boolean => rows[index]?.row === row && rows[index]?.text === '';
  return rows.flatMap(({ row, text, highlighted }, index) => {
    if (text === '' && isBlank(row - 1, index - 1)) return [];
    let blanks = 0;
    while (isBlank(row + blanks, index + blanks)) blanks++;
    if (blanks > 1) return [`${String(row).padStart(3)} │ (blank to row ${row + blanks - 1})`];
    const parts = highlighted?.[0] === text.trim() ? '' : `: ${highlighted?.map(quote).join(', ')}`;
    return [trimBlanks(`${String(row).padStart(3)} │ ${text}${highlighted ? `  ◂ highlighted${parts}` : ''}`)];
  });
}
