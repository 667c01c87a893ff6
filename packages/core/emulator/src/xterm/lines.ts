// Operations on the rows of xterm.js's buffers.
import { type BufferLine, COMBINED, HAS_CONTENT, HAS_EXTENDED, WIDTH_SHIFT } from './internals.js';
import { NO_GLYPH } from './packed-cells.js';

/** The width of a cell: 2 for a wide character, and 0 for the cell that such a character spills into. */
export const widthAt = (line: BufferLine, col: number): number => (line._data[col * 3] ?? NO_GLYPH) >> WIDTH_SHIFT;

/** Returns the column after the last one that holds a character. A printed space is a character. */
export function writtenLength(line: BufferLine): number {
  let col = line.length;
  while (col > 0 && !((line._data[col * 3 - 3] as number) & HAS_CONTENT)) col--;
  return col < line.length && widthAt(line, col) === 0 ? col + 1 : col;
}

/** Copies cells, also within one row. xterm.js's own method copies combined characters from beyond the range too. */
export function copyCells(from: BufferLine, start: number, to: BufferLine, at: number, count: number): void {
  const words = from._data.slice(start * 3, (start + count) * 3);
  const isBackwards = from === to && at > start;
  for (let step = 0; step < count; step++) {
    const index = isBackwards ? count - 1 - step : step;
    if ((words[index * 3] as number) & COMBINED) to._combined[at + index] = from._combined[start + index] as string;
    if ((words[index * 3 + 2] as number) & HAS_EXTENDED)
      to._extendedAttrs[at + index] = from._extendedAttrs[start + index];
  }
  to._data.set(words, at * 3);
}

/** Blanks a wide character that lies across the boundary before `col`, or the half of one that is left there. */
export function blankWideAcross(line: BufferLine, col: number): void {
  if (col > 0 && widthAt(line, col - 1) === 2) line._data[col * 3 - 3] = NO_GLYPH;
  if (col < line.length && widthAt(line, col) === 0) line._data[col * 3] = NO_GLYPH;
}
