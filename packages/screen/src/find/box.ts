import { type Area, boundsOf, type Region, rectangle } from '../area.js';
import { type Arms, armsOf } from '../geometry/arms.js';
import type { Screen } from '../screen.js';
import type { TextPattern } from './text-pattern.js';

const ASCII_ARMS: Readonly<Record<string, Arms>> = {
  '+': { left: 1, up: 1, right: 1, down: 1 },
  '|': { left: 0, up: 1, right: 0, down: 1 },
};

/** The insides of the borders that carry the title; failing that, of those whose first line of text has it. */
export function findBoxes(screen: Screen, scope: Area, title: TextPattern | undefined): Area[] {
  const boxes = findBorders(screen, boundsOf(scope));
  if (!title) return boxes.map(rectangle);
  const textAt = (box: Region, row: number): string => screen.line(row).slice(box.col, box.col + box.cols);
  const hasTitle = (box: Region, row: number): boolean =>
    title.test([textAt(box, row).replace(/^[\s\u2500-\u257f-]+|[\s\u2500-\u257f-]+$/g, '')]);
  const titled = boxes.filter((box) => hasTitle(box, box.row - 1) || hasTitle(box, box.row + box.rows));
  if (titled.length > 0) return titled.map(rectangle);
  return boxes.map(rectangle).filter(({ spans }) => {
    const texts = spans.map((span) => screen.line(span.row).slice(span.start, span.end));
    return title.test([texts.find((text) => text.trim() !== '') ?? '']);
  });
}

/** Starts from top right corners, as prompt libraries put a symbol in the top left one. */
function findBorders(screen: Screen, within: Region): Region[] {
  const bottomLimit = within.row + within.rows;
  const joins = (row: number, col: number, a: keyof Arms, b: keyof Arms): boolean => {
    const glyph = screen.line(row).glyph(col);
    const arms = ASCII_ARMS[glyph] ?? armsOf(glyph);
    return arms !== undefined && arms[a] > 0 && arms[b] > 0;
  };
  const leftEdge = (top: number, bottom: number, right: number): number | undefined => {
    for (let left = right - 2; left >= within.col; left--) {
      let row = top + 1;
      while (row < bottom && joins(row, left, 'up', 'down')) row++;
      if (row === bottom && joins(bottom, left, 'up', 'right') && screen.line(top).glyph(left) !== ' ') return left;
    }
    return undefined;
  };
  const boxes: Region[] = [];
  for (let top = within.row; top < bottomLimit; top++) {
    for (let right = within.col; right < within.col + within.cols; right++) {
      if (!joins(top, right, 'left', 'down')) continue;
      // Anything but a blank may stand in the right edge, where scroll bars are drawn.
      for (let bottom = top + 1; bottom < bottomLimit && screen.line(bottom).glyph(right) !== ' '; bottom++) {
        const left = joins(bottom, right, 'up', 'left') ? leftEdge(top, bottom, right) : undefined;
        if (left === undefined) continue;
        if (bottom > top + 1)
          boxes.push({ row: top + 1, col: left + 1, rows: bottom - top - 1, cols: right - left - 1 });
        break;
      }
    }
  }
  return boxes;
}
