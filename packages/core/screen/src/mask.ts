import { type Area, boundsOf, linesOf } from './area.js';
import { columnsOf, type PlacedColumn } from './find/style.js';
import { cutPictures } from './picture.js';
import { type Column, Row } from './row.js';
import type { Cursor, Grid, Screen } from './screen.js';
import { PLAIN, showsOnBlank } from './style.js';

export const MASK_GLYPH = '▒';

/**
 * An area to hide. If it has a `replacement`, which is one string for each column, the rest of the line moves to fit
 * it.
 */
export interface MaskedArea {
  readonly area: Area;
  readonly replacement?: readonly string[] | undefined;
}

interface FlowColumn extends Column {
  readonly hasCursor?: boolean;
}

/**
 * Cuts an area out of a screen and applies masks to it. The masks are located on the whole screen, so that a match
 * which is only partly inside the area is still hidden.
 */
export function maskedGrid(screen: Screen, area: Area, masks: readonly MaskedArea[]): Grid {
  const covering = coveringMasks(screen, masks);
  const bounds = boundsOf(area);
  const width = area.rectangle ? bounds.cols : screen.cols;
  const lines: Row[] = [];
  let cursor: Cursor | null = null;
  for (const line of linesOf(screen, area)) {
    const untouched = area.rectangle && width === screen.cols && !line.spans.some((span) => covering.has(span.row));
    if (untouched) {
      for (const { row } of line.spans) {
        if (row === screen.cursor.row) cursor = { ...screen.cursor, row: lines.length };
        lines.push(screen.line(row));
      }
      continue;
    }
    const placed = columnsOf(screen, line.spans).filter((column) => !isWrapPadding(screen, column));
    const flow = applyMasks(blankCutWideCharacter(placed), covering, screen.cursor);
    if (area.rectangle) trimInvisible(flow);
    for (const [index, columns] of wrap(flow, width).entries()) {
      const col = columns.findIndex((column) => column.hasCursor);
      if (col >= 0) cursor = { ...screen.cursor, row: lines.length, col };
      lines.push(Row.from(columns, index > 0));
    }
  }
  if (!cursor?.visible) cursor = null;
  const { colors } = screen;
  if (!area.rectangle)
    return { cols: lines.reduce((most, line) => Math.max(most, line.width), 1), lines, cursor, colors };
  while (lines.length > bounds.rows && lines.at(-1)?.end === 0 && cursor?.row !== lines.length - 1) lines.pop();
  while (lines.length < bounds.rows) lines.push(Row.BLANK);
  const pictures =
    screen.pictures && cutPictures(screen.pictures, area, (row, col) => covering.get(row)?.[col] !== undefined);
  return { cols: width, lines, cursor, colors, pictures: pictures?.length ? pictures : undefined };
}

/** Returns the first mask that covers each cell, indexed by row and then column. */
function coveringMasks(screen: Screen, masks: readonly MaskedArea[]): Map<number, (MaskedArea | undefined)[]> {
  const rows = new Map<number, (MaskedArea | undefined)[]>();
  for (const mask of masks) {
    for (const { row, start, end } of mask.area.spans) {
      const cells = rows.get(row) ?? new Array<MaskedArea | undefined>(screen.cols);
      rows.set(row, cells);
      for (let col = start; col < end; col++) cells[col] ??= mask;
    }
  }
  return rows;
}

/** True for the empty cell left at the right edge when a wide character did not fit and wrapped to the next row. */
function isWrapPadding(screen: Screen, { row, col }: PlacedColumn): boolean {
  const below = screen.line(row + 1);
  return col === screen.cols - 1 && col >= screen.line(row).width && below.wrapped && below.glyphWidth(0) === 2;
}

function blankCutWideCharacter(columns: PlacedColumn[]): PlacedColumn[] {
  return columns.map((column, index) => (index === 0 && column.text === '' ? { ...column, text: ' ' } : column));
}

function applyMasks(
  columns: readonly PlacedColumn[],
  covering: ReadonlyMap<number, readonly (MaskedArea | undefined)[]>,
  cursor: Cursor,
): FlowColumn[] {
  const flow: FlowColumn[] = [];
  const replaced = new Set<MaskedArea>();
  let previous: MaskedArea | undefined;
  for (const { text, style, row, col } of columns) {
    // The second column of a wide character takes the mask of the first.
    const mask: MaskedArea | undefined = text === '' ? previous : covering.get(row)?.[col];
    const hasCursor = row === cursor.row && col === cursor.col;
    previous = mask;
    if (!mask) {
      flow.push({ text, style, hasCursor });
    } else if (!mask.replacement) {
      flow.push({ text: MASK_GLYPH, style: PLAIN, hasCursor });
    } else if (!replaced.has(mask)) {
      replaced.add(mask);
      // The link is dropped, because its target often repeats the text that is being hidden.
      for (const glyph of mask.replacement) flow.push({ text: glyph, style: { ...style, link: null } });
    }
  }
  return flow;
}

function trimInvisible(flow: FlowColumn[]): void {
  flow.length =
    flow.findLastIndex(({ text, style, hasCursor }) => hasCursor || text !== ' ' || showsOnBlank(style)) + 1;
}

function wrap(flow: readonly FlowColumn[], width: number): FlowColumn[][] {
  const rows: FlowColumn[][] = [];
  let start = 0;
  do {
    const splitsWide = width > 1 && flow[start + width]?.text === '';
    const end = start + width - (splitsWide ? 1 : 0);
    rows.push(flow.slice(start, end));
    start = end;
  } while (start < flow.length);
  return rows;
}
