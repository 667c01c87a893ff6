// A screen as an agent reads it.
import { paperOf, type Row, trimBlanks } from '#screen';
import { quote } from '#values';
import type { ChangedRow } from '../protocol.js';

/** The rows of a terminal, of which the first few have scrolled off its top. */
export interface Page {
  readonly lines: readonly Row[];
  readonly scrolled: number;
}

export const BLANK_PAGE: Page = { lines: [], scrolled: 0 };

function commonestPaper(lines: readonly Row[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { style } of lines.flatMap((line) => line.columns(0, Math.max(line.end, 40))))
    counts.set(paperOf(style), (counts.get(paperOf(style)) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function highlightsOf(line: Row, paper: string | undefined): string[] {
  const marked = line.columns(0, line.end).map(({ text, style }) => (paperOf(style) === paper ? '\0' : text));
  return marked
    .join('')
    .split(/\0+/)
    .map((text) => text.trim())
    .filter((text) => /\S\S/.test(text));
}

/** A row that only moved up with the rest has not changed. */
export function changedRows(before: Page, { lines, scrolled }: Page): ChangedRow[] {
  const paper = commonestPaper(lines.slice(scrolled));
  // After a switch of screens or a wipe, the scrollback is not what it was.
  const shift = Math.max(0, before.scrolled - scrolled);
  return lines.flatMap((line, index) => {
    const old = before.lines[index + shift];
    if (old ? old.looksLike(line) : line.end === 0) return [];
    const highlighted = highlightsOf(line, paper);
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
