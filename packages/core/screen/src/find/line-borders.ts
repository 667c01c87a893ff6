import type { Region } from '../area.js';
import { isHorizontal, isVertical, joining, joins } from '../geometry/borders.js';
import { armsOf } from '../geometry/box-character-arms.js';
import type { Screen } from '../screen.js';

const TOP_RIGHT = joining('left', 'down');
const TOP_LEFT = joining('right', 'down');
const BOTTOM_LEFT = joining('up', 'right');
/** The fraction of a partly covered border that must be visible for it to count as a box. */
const MIN_VISIBLE = 0.5;

/**
 * Returns the inside of each complete border drawn with lines. The search starts from top right corners, because
 * prompts put a symbol in the top left one.
 */
export function findLineBorders(screen: Screen, within: Region): Region[] {
  const bottomLimit = within.row + within.rows;
  const glyph = (row: number, col: number): string => screen.line(row).glyph(col);
  const leftEdge = (top: number, bottom: number, right: number): number | undefined =>
    screen
      .line(bottom)
      .columnsMatching(BOTTOM_LEFT, within.col, right - 1)
      .findLast((left) => {
        let row = top + 1;
        while (row < bottom && isVertical(glyph(row, left))) row++;
        return row === bottom && glyph(top, left) !== ' ';
      });
  const boxes: Region[] = [];
  for (let top = within.row; top < bottomLimit; top++) {
    for (const right of screen.line(top).columnsMatching(TOP_RIGHT, within.col, within.col + within.cols)) {
      // Any character but a space may be in the right edge, since scroll bars are drawn there.
      for (let bottom = top + 1; bottom < bottomLimit && glyph(bottom, right) !== ' '; bottom++) {
        const left = joins(glyph(bottom, right), 'up', 'left') ? leftEdge(top, bottom, right) : undefined;
        if (left === undefined) continue;
        boxes.push({ row: top + 1, col: left + 1, rows: bottom - top - 1, cols: right - left - 1 });
        break;
      }
    }
  }
  return boxes;
}

/**
 * Extends a box over the sections below it, as far as a divider that has a title of its own. A divider's label is not a
 * title if it looks like a value, such as `Used: 40%`.
 */
export function withLowerSections(screen: Screen, box: Region, all: readonly Region[]): Region {
  const divider = box.row + box.rows;
  const line = screen.line(divider);
  const labels =
    line.slice(box.col, box.col + box.cols).match(/[^\s\u2500-\u257f+-](?:[^\u2500-\u257f]*[^\s\u2500-\u257f+-])?/g) ??
    [];
  const isTitled = labels.length === 1 && !/:|\d ?(?:%|[KMGT]i?B?)/.test(labels[0] ?? '');
  const below = all.filter(({ row, col }) => row === divider + 1 && col >= box.col && col < box.col + box.cols);
  const first = below[0];
  const last = below.at(-1);
  const goesOn = first?.col === box.col && last && last.col + last.cols === box.col + box.cols;
  if (isTitled || !goesOn || !isVertical(line.glyph(box.col - 1))) return box;
  return withLowerSections(screen, { ...box, rows: box.rows + 1 + Math.min(...below.map(({ rows }) => rows)) }, all);
}

/**
 * Returns the inside of a partly covered border, given the row (`top`) and column (`titleAt`) at which its title
 * starts.
 */
export function findCoveredBorder(screen: Screen, within: Region, top: number, titleAt: number): Region | undefined {
  const glyph = (row: number, col: number): string => screen.line(row).glyph(col);
  const end = within.col + within.cols;
  const left = screen
    .line(top)
    .columnsMatching(TOP_LEFT, within.col, titleAt)
    .findLast((col) => isVertical(glyph(top + 1, col)) || isHorizontal(glyph(top, col + 1)));
  if (
    left === undefined ||
    screen
      .line(top)
      .columnsMatching(TOP_RIGHT, left + 1, titleAt)
      .some((col) => isVertical(glyph(top + 1, col)))
  )
    return undefined;
  const shown = (bottom: number, right: number): number => {
    let count = 0;
    for (let col = left + 1; col < right; col++)
      count += Number(isHorizontal(glyph(top, col))) + Number(isHorizontal(glyph(bottom, col)));
    for (let row = top + 1; row < bottom; row++)
      count += Number(isVertical(glyph(row, left))) + Number(isVertical(glyph(row, right)));
    return count / (2 * (right - left + bottom - top - 2));
  };
  const firstCorner = (row: number, from: number, arm: 'up' | 'down'): number | undefined => {
    for (let col = from; col < end; col++)
      if (joins(glyph(row, col), 'left', arm) && !armsOf(glyph(row, col))?.right) return col;
    return undefined;
  };
  const topRight = firstCorner(top, titleAt, 'down');
  for (let bottom = top + 2; bottom < within.row + within.rows; bottom++) {
    const closes = (col: number | undefined, arm: 'left' | 'right'): boolean =>
      col !== undefined && joins(glyph(bottom, col), 'up', arm) && !isVertical(glyph(bottom, col));
    if (!closes(left, 'right') && !closes(topRight, 'left')) continue;
    const rights = [topRight, firstCorner(bottom, left + 1, 'up')].filter((col) => col !== undefined);
    const [right] = rights
      .filter((col) => shown(bottom, col) >= MIN_VISIBLE)
      .sort((a, b) => shown(bottom, b) - shown(bottom, a));
    if (right !== undefined) return { row: top + 1, col: left + 1, rows: bottom - top - 1, cols: right - left - 1 };
  }
  return undefined;
}
