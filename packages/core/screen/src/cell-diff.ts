import { quote } from '#values';
import type { Span } from './area.js';
import { type Column, Row } from './row.js';
import type { Grid } from './screen.js';
import { STYLE_KEYS, type Style, sameStyle } from './style.js';
import { describeCursor } from './visible-grid.js';

interface Change extends Span {
  /** Empty when the text itself changed. */
  readonly restyled: string;
}

/** The runs of cells that differ, split where the kind of difference does. */
export function changedSpans(before: Grid, after: Grid): Change[] {
  const changes: { row: number; start: number; end: number; restyled: string }[] = [];
  for (let row = 0; row < Math.max(before.lines.length, after.lines.length); row++) {
    const old = before.lines[row] ?? Row.BLANK;
    const now = after.lines[row] ?? Row.BLANK;
    if (old.looksLike(now)) continue;
    const width = Math.max(old.end, now.end);
    const oldColumns = old.columns(0, width);
    for (const [col, column] of now.columns(0, width).entries()) {
      const twin = oldColumns[col] ?? column;
      const last = changes.at(-1);
      const continues = last?.row === row && last.end === col;
      if (twin.text === column.text && sameStyle(twin.style, column.style)) {
        if (continues && column.text === '') last.end++;
        continue;
      }
      const restyled = twin.text === column.text ? describeRestyle(twin.style, column.style) : '';
      const acrossSpace = last?.row === row && last.end === col - 1 && isBlank(oldColumns[col - 1]);
      if (last && (continues || acrossSpace) && last.restyled === restyled) last.end = col + 1;
      else changes.push({ row, start: col, end: col + 1, restyled });
    }
  }
  return changes;
}

function isBlank(column: Column | undefined): boolean {
  return column?.text === ' ';
}

function describeRestyle(before: Style, after: Style): string {
  const word = (value: Style[keyof Style]): string =>
    value === true ? 'on' : String(value === false ? 'off' : (value ?? 'none'));
  return STYLE_KEYS.filter((key) => before[key] !== after[key])
    .map((key) => `${key} ${word(before[key])} → ${word(after[key])}`)
    .join(', ');
}

export function describeSpan({ row, start, end }: Span): string {
  return `row ${row}, ${end - start > 1 ? `columns ${start}-${end - 1}` : `column ${start}`}`;
}

/** A word that changes length shifts the rest of its row, where a letter that matches by chance would split the change. */
function joinTextChanges(changes: readonly Change[]): Change[] {
  const joined: Change[] = [];
  for (const change of changes) {
    const last = joined.at(-1);
    const adjoins = last?.row === change.row && !last.restyled && !change.restyled && change.start - last.end < 4;
    if (adjoins) joined[joined.length - 1] = { ...last, end: change.end };
    else joined.push(change);
  }
  return joined;
}

/** One sentence for each difference, such as `row 3, columns 5-9: fg green → red`. */
export function describeChanges(before: Grid, after: Grid): string[] {
  const size = (grid: Grid): string => `${grid.cols}×${grid.lines.length}`;
  const textOf = (grid: Grid, { row, start, end }: Span): string =>
    quote((grid.lines[row] ?? Row.BLANK).slice(start, end));
  const sentences = joinTextChanges(changedSpans(before, after)).map(
    (change) => `${describeSpan(change)}: ${change.restyled || `${textOf(before, change)} → ${textOf(after, change)}`}`,
  );
  if (size(before) !== size(after)) sentences.unshift(`size: ${size(before)} → ${size(after)}`);
  if (describeCursor(before) !== describeCursor(after)) {
    sentences.push(`cursor: ${describeCursor(before)} → ${describeCursor(after)}`);
  }
  return sentences;
}
