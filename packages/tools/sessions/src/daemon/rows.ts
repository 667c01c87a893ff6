// A screen as an agent reads it.
import { paperOf, type Row, trimBlanks } from '#screen';
import { quote } from '#values';
import type { ChangedRow } from '../protocol.js';

/** The rows of a terminal, of which the first few have scrolled off its top. */
export interface RowBuffer {
  readonly lines: readonly Row[];
  readonly scrolled: number;
}

export const EMPTY_BUFFER: RowBuffer = { lines: [], scrolled: 0 };

/** The texts of a row whose background is not that of the rows above and below. */
function highlightsOf(lines: readonly Row[], index: number): string[] {
  const line = lines[index] as Row;
  const marked = line.columns(0, line.end).map(({ text, style }, col) => {
    const around = [lines[index - 1], lines[index + 1]].flatMap((other) =>
      other ? [paperOf(other.styleAt(col))] : [],
    );
    return ['default', ...around].includes(paperOf(style)) ? '\0' : text;
  });
  return marked
    .join('')
    .split(/\0+/)
    .map((text) => text.trim())
    .filter((text) => /\S\S/.test(text));
}

/** A row that only moved up with the rest has not changed. */
export function changedRows(before: RowBuffer, { lines, scrolled }: RowBuffer): ChangedRow[] {
  // After a switch of screens or a wipe, the scrollback is not what it was.
  const shift = Math.max(0, before.scrolled - scrolled);
  return lines.flatMap((line, index) => {
    const old = before.lines[index + shift];
    if (old ? old.looksLike(line) : line.end === 0) return [];
    const highlighted = highlightsOf(lines, index);
    return [{ row: index - scrolled, text: trimBlanks(line.text), ...(highlighted.length > 0 && { highlighted }) }];
  });
}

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
