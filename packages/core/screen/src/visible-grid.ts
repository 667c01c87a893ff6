import { type Column, Row } from './row.js';
import type { ColorsAndImages, Grid } from './screen.js';
import { showsOnBlank, visibleStyle } from './style.js';

const visibleRows = new WeakMap<Row, Row>();

/** Keeps only what a screenshot would show, so that two grids that look the same compare as equal. */
export function visibleGrid(grid: Grid): Grid {
  const lines = grid.lines.map((line) => {
    if (line.runs.length === 0) return line;
    const visible = visibleRows.get(line) ?? visibleRow(line);
    visibleRows.set(line, visible);
    return visible;
  });
  return {
    cols: grid.cols,
    lines,
    cursor: grid.cursor?.visible ? grid.cursor : null,
    colors: grid.colors,
    pictures: grid.pictures,
  };
}

function visibleRow(row: Row): Row {
  const columns: Column[] = row.columns(0, row.end).map(({ text, style }) => ({
    text: style.hidden ? ' ' : text,
    style: visibleStyle(style, text === ' '),
  }));
  columns.length = columns.findLastIndex(({ text, style }) => text !== ' ' || showsOnBlank(style)) + 1;
  return Row.from(columns);
}

export function sameLines(a: Omit<Grid, 'cursor'>, b: Omit<Grid, 'cursor'>): boolean {
  if (a.cols !== b.cols || a.lines.length !== b.lines.length) return false;
  return a.lines === b.lines || a.lines.every((line, row) => line.looksLike(b.lines[row] ?? Row.BLANK));
}

export function sameGrid(a: Grid, b: Grid): boolean {
  return sameLines(a, b) && describeCursor(a) === describeCursor(b);
}

/** Returns a key that is equal for screens with the same images in the same places. */
export function picturesKey({ pictures }: ColorsAndImages): string | undefined {
  return pictures && JSON.stringify(pictures.map(({ image, ...place }) => [image.digest, place]));
}

export function sameColorsAndImages(a: ColorsAndImages, b: ColorsAndImages): boolean {
  return JSON.stringify(a.colors) === JSON.stringify(b.colors) && picturesKey(a) === picturesKey(b);
}

export function describeCursor({ cursor }: Pick<Grid, 'cursor'>): string {
  return cursor?.visible ? `${cursor.style} at row ${cursor.row}, column ${cursor.col}` : 'hidden';
}
