import type { BufferLine } from '../internals.js';
import { copyCells, widthAt } from '../lines.js';
import type { Page, PageRow, Place, Resizing } from './page.js';

export interface Span {
  readonly start: number;
  readonly count: number;
}

export interface RewrapOptions {
  /**
   * What happens to a wide character at the edge: it `moves` to the next row, or is `cut` in two. With `tripled` it is
   * counted as three columns, as tmux does, so that its row breaks early.
   */
  readonly wide: 'moves' | 'cut' | 'tripled';
  /** Is told how many rows each line had and has, and where it started and starts. */
  onLine?(before: Span, after: Span): void;
  /** Says where a cursor goes that was `beyond` columns past the end of its line, which now ends at column `end`. */
  pastEnd(end: number, beyond: number): number;
}

/** Groups rows into the lines that they form. */
export function linesOf(rows: readonly PageRow[]): PageRow[][] {
  const lines: PageRow[][] = [];
  for (const [index, row] of rows.entries()) {
    if (rows[index - 1]?.continues) lines.at(-1)?.push(row);
    else lines.push([row]);
  }
  return lines;
}

/** Returns how many columns a cell counts for. */
function costOf({ line, costs }: PageRow, col: number, wide: RewrapOptions['wide']): number {
  if (wide === 'cut') return 1;
  const width = widthAt(line, col);
  return wide === 'tripled' ? (costs?.get(col) ?? (width || 1)) : width;
}

function splitLine(line: readonly PageRow[], resizing: Resizing, { wide }: RewrapOptions): PageRow[] {
  const { cols } = resizing.to;
  const rows: PageRow[] = [];
  let target: BufferLine | undefined;
  let length = 0;
  let cost = 0;
  let costs: Map<number, number> | undefined;
  for (const source of line) {
    for (let start = 0; start < source.length; ) {
      let end = start;
      for (
        ;
        end < source.length && length + end - start < cols && (cost === 0 || cost + costOf(source, end, wide) <= cols);
        end++
      )
        cost += costOf(source, end, wide);
      if (line.length === 1 && end - start === source.length) return [source];
      target ??= resizing.blankRow().line;
      copyCells(source.line, start, target, length, end - start);
      for (const [col, own] of source.costs ?? [])
        if (col >= start && col < end) costs = (costs ?? new Map()).set(col - start + length, own);
      length += end - start;
      start = end;
      if (end === source.length) break;
      rows.push({ line: target, length, continues: true, costs });
      costs = undefined;
      target = undefined;
      length = 0;
      cost = 0;
    }
  }
  const last = line.at(-1) as PageRow;
  return [...rows, { line: target ?? last.line, length, continues: last.continues, costs }];
}

/** Returns the place of the cell that lies `offset` cells into a line. */
function placeAt(line: readonly PageRow[], offset: number, { pastEnd }: RewrapOptions): Place {
  let col = offset;
  let row = 0;
  for (; row < line.length - 1 && col >= (line[row] as PageRow).length; row++) col -= (line[row] as PageRow).length;
  const { length } = line[row] as PageRow;
  return { row, col: col < length ? col : pastEnd(length, col - length) };
}

/** Wraps all lines of a page at the new width. The cursor stays with its character. */
export function rewrap(page: Page, resizing: Resizing, options: RewrapOptions): Page {
  const rows: PageRow[] = [];
  let { cursor } = page;
  let start = 0;
  for (const line of linesOf(page.rows)) {
    const split = splitLine(line, resizing, options);
    const above = page.cursor.row - start;
    if (above >= 0 && above < line.length) {
      const offset = line.slice(0, above).reduce((sum, { length }) => sum + length, page.cursor.col);
      const { row, col } = placeAt(split, offset, options);
      cursor = { row: rows.length + row, col };
    }
    options.onLine?.({ start, count: line.length }, { start: rows.length, count: split.length });
    for (const row of split) rows.push(row);
    start += line.length;
  }
  return { rows, cursor };
}
