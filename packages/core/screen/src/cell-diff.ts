// Finds where two screens differ. Each level builds on the one before: rows, cells, spans and sentences.
import { quote } from '#values';
import type { Span } from './area.js';
import { type Column, Row } from './row.js';
import type { Grid, Screen } from './screen.js';
import { STYLE_KEYS, type Style, sameStyle } from './style.js';
import { describeCursor } from './visible-grid.js';

/** The most places that are listed one by one for the same change of style. */
const MAX_LISTED_RESTYLES = 2;

type Lines = Pick<Grid, 'lines'>;

/** A cell whose text or style differs between two screens. */
export interface CellDifference {
  readonly row: number;
  readonly col: number;
  readonly before: Column;
  readonly after: Column;
  /** True if the style differs, whether or not the text does too. */
  readonly isRestyled: boolean;
}

interface ChangedSpan extends Span {
  /** The change of style, such as `fg green → red`. It is empty if the text changed. */
  readonly restyled: string;
}

const lineAt = ({ lines }: Lines, row: number): Row => lines[row] ?? Row.BLANK;

/**
 * Returns the first row, starting at `from`, that differs in any way, even by a soft wrap or a trailing space. Returns
 * -1 if there is none. A row that one screen lacks counts as blank there.
 */
function nextChangedRow(before: Lines, after: Lines, from: number): number {
  const height = Math.max(before.lines.length, after.lines.length);
  for (let row = from; row < height; row++) if (!lineAt(before, row).equals(lineAt(after, row))) return row;
  return -1;
}

/** True if two screens have the same rows and the same cursor position. Whether the cursor is visible does not count. */
export function sameScreen(a: Screen, b: Screen): boolean {
  if (a === b) return true;
  if (a.rows !== b.rows || a.cursor.row !== b.cursor.row || a.cursor.col !== b.cursor.col) return false;
  return nextChangedRow(a, b, 0) < 0;
}

/** Returns the cells that differ, in reading order. A style counts even where it is invisible, as bold is on a space. */
export function changedCells(before: Lines, after: Lines): CellDifference[] {
  const cells: CellDifference[] = [];
  for (let row = nextChangedRow(before, after, 0); row >= 0; row = nextChangedRow(before, after, row + 1)) {
    const old = lineAt(before, row);
    const now = lineAt(after, row);
    if (old.looksLike(now)) continue;
    const width = Math.max(old.end, now.end, old.runs.at(-1)?.end ?? 0, now.runs.at(-1)?.end ?? 0);
    const oldColumns = old.columns(0, width);
    const newColumns = now.columns(0, width);
    for (let col = 0; col < width; col++) {
      const was = oldColumns[col] as Column;
      const is = newColumns[col] as Column;
      const isRestyled = !sameStyle(was.style, is.style);
      if (isRestyled || was.text !== is.text) cells.push({ row, col, before: was, after: is, isRestyled });
    }
  }
  return cells;
}

/**
 * Joins the changed cells into spans. A span has one kind of change, covers whole wide characters, and continues across
 * a single space. Changes of style beyond the visible end of a row are left out.
 */
export function changedSpans(before: Lines, after: Lines): ChangedSpan[] {
  const spans: { row: number; start: number; end: number; restyled: string }[] = [];
  const cells = changedCells(before, after);
  for (let index = 0; index < cells.length; index++) {
    const { row, col, before: was, after: is } = cells[index] as CellDifference;
    const old = lineAt(before, row);
    const now = lineAt(after, row);
    if (col >= Math.max(old.end, now.end)) continue;
    const next = cells[index + 1];
    const isNextChanged = next?.row === row && next.col === col + 1;
    const end = col + (!isNextChanged && now.glyph(col + 1) === '' ? 2 : 1);
    const restyled = was.text === is.text ? describeRestyle(was.style, is.style) : '';
    const last = spans.at(-1);
    const adjoins = last?.row === row && (last.end === col || (last.end === col - 1 && old.glyph(col - 1) === ' '));
    if (adjoins && last.restyled === restyled) last.end = end;
    else spans.push({ row, start: col, end, restyled });
  }
  return spans;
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

/**
 * Joins changes of text that are close together. A word that changes length shifts the rest of its row, and a letter
 * there that matches by chance would otherwise split one change into several.
 */
function joinTextChanges(changes: readonly ChangedSpan[]): ChangedSpan[] {
  const joined: ChangedSpan[] = [];
  for (const change of changes) {
    const last = joined.at(-1);
    const adjoins = last?.row === change.row && change.start - last.end < 4;
    if (adjoins) joined[joined.length - 1] = { ...last, end: change.end };
    else joined.push(change);
  }
  return joined;
}

/** Describes changes of style. One that is made in several places, as by a new theme, gets a single sentence. */
function describeRestyles(changes: readonly ChangedSpan[]): string[] {
  const places = new Map<string, ChangedSpan[]>();
  for (const change of changes) if (!places.get(change.restyled)?.push(change)) places.set(change.restyled, [change]);
  return [...places].flatMap(([restyled, spans]) => {
    if (spans.length <= MAX_LISTED_RESTYLES) return spans.map((span) => `${describeSpan(span)}: ${restyled}`);
    const [first, last] = [spans[0]?.row, spans.at(-1)?.row];
    return `${spans.length} places in ${first === last ? `row ${first}` : `rows ${first}-${last}`}: ${restyled}`;
  });
}

/**
 * Describes each difference in a sentence, such as `row 3, columns 5-9: fg green → red`. Changes of text come before those
 * of style, so that they stay in view when the list is cut.
 */
export function describeChanges(before: Grid, after: Grid): string[] {
  const size = (grid: Grid): string => `${grid.cols}×${grid.lines.length}`;
  const textOf = (grid: Grid, { row, start, end }: Span): string => quote(lineAt(grid, row).slice(start, end));
  const changes = changedSpans(before, after);
  const sentences = [
    ...joinTextChanges(changes.filter(({ restyled }) => !restyled)).map(
      (change) => `${describeSpan(change)}: ${textOf(before, change)} → ${textOf(after, change)}`,
    ),
    ...describeRestyles(changes.filter(({ restyled }) => restyled)),
  ];
  if (size(before) !== size(after)) sentences.unshift(`size: ${size(before)} → ${size(after)}`);
  if (describeCursor(before) !== describeCursor(after)) {
    sentences.push(`cursor: ${describeCursor(before)} → ${describeCursor(after)}`);
  }
  return sentences;
}
