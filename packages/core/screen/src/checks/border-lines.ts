// Checks the lines of a box that run across it and down inside it. `borders.ts` checks its two sides.
import type { Region } from '../area.js';
import { isHorizontal, isVertical, joins } from '../geometry/borders.js';
import { armsOf } from '../geometry/box-character-arms.js';
import type { Screen } from '../screen.js';

export interface Point {
  readonly row: number;
  readonly col: number;
}

/** A gap in a line of a box, with the corner or junction from which that line was followed. */
export interface BorderFault extends Point {
  readonly corner: Point;
  readonly line: 'side' | 'line across' | 'inner line';
}

/** The two sides of a box, each of which is known to be whole. */
export interface Frame {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

/** The characters that a scroll bar may put in a box's side. */
export const SCROLL_BAR = /[\u2580-\u259f▲▼△▽↑↓]/;
const BLOCK = /[\u2580-\u259f]/;

/**
 * True if a vertical line has a part of a scroll bar in a cell. A block that continues a row of blocks is the end of a
 * progress bar instead, unless the scroll bar goes on in the next row.
 */
export function isScrollBar(screen: Screen, row: number, col: number): boolean {
  const isInBar = (y: number): boolean => {
    const line = screen.line(y);
    const isLike = (x: number): boolean =>
      BLOCK.test(line.glyph(x)) && (line.glyph(x) !== line.glyph(col) || line.styleAt(x).fg === line.styleAt(col).fg);
    return BLOCK.test(line.glyph(col)) && [-1, 1].some((step) => isLike(col + step) && isLike(col + 2 * step));
  };
  const isThumb = (y: number): boolean => SCROLL_BAR.test(screen.line(y).glyph(col)) && !isInBar(y);
  return (
    isThumb(row) ||
    (isInBar(row) &&
      [row - 1, row + 1].some((y) => isThumb(y) && screen.line(y).glyph(col) === screen.line(row).glyph(col)))
  );
}

const range = (start: number, end: number): number[] =>
  Array.from({ length: end - start }, (_, index) => start + index);

/** Returns the gaps in the top, the bottom, the dividers and the inner vertical lines of a box. */
export function faultsInside(screen: Screen, frame: Frame): BorderFault[] {
  const { top, bottom, left, right } = frame;
  const glyph = (row: number, col: number): string => screen.line(row).glyph(col);
  const isRule = (row: number): boolean =>
    row === top ||
    row === bottom ||
    glyph(row, left) === '+' ||
    joins(glyph(row, left), 'up', 'right') ||
    joins(glyph(row, right), 'up', 'left');
  const rules = range(top, bottom + 1).filter(isRule);
  return rules.flatMap((row, index) => [
    ...gapsAcross(screen, row, frame),
    ...range(left + 1, right).flatMap((col) => gapBelow(screen, { row, col }, rules[index + 1] ?? row, frame)),
  ]);
}

/** Finds blanks between two parts of a horizontal line. Blanks beside a title are its padding. */
function gapsAcross(screen: Screen, row: number, { left, right }: Frame): BorderFault[] {
  const line = screen.line(row);
  const reaches = (col: number, arm: 'left' | 'right'): boolean =>
    /^[-=+]$/.test(line.glyph(col)) || Boolean(armsOf(line.glyph(col))?.[arm]);
  return range(left + 1, right).flatMap((col): BorderFault[] => {
    if (line.glyph(col) !== ' ' || line.glyph(col - 1) === ' ') return [];
    let end = col;
    while (line.glyph(end) === ' ' && end < right) end++;
    const isCut = reaches(col - 1, 'right')
      ? reaches(end, 'left') || end === right
      : col === left + 1 && reaches(end, 'left') && isHorizontal(line.glyph(end));
    // In a title such as "a - b" or "a -b", a dash has text close by on its other side.
    const isInTitle =
      /[\p{L}\p{N}] ?-$/u.test(line.slice(left, col)) || /^- ?[\p{L}\p{N}]/u.test(line.slice(end, right));
    // A pop-up with no border has a background of its own.
    const isCovered = line.styleAt(col).bg !== line.styleAt(col - 1).bg;
    return isCut && !isInTitle && !isCovered ? [{ line: 'line across', corner: { row, col: left }, row, col }] : [];
  });
}

/** Follows the inner line that starts at a junction down to the next horizontal line, in row `end`. */
function gapBelow(screen: Screen, corner: Point, end: number, { left, right }: Frame): BorderFault[] {
  const { col } = corner;
  const glyph = (row: number, at = col): string => screen.line(row).glyph(at);
  const junction = glyph(corner.row);
  if (junction === '|' || !joins(junction, 'down', 'left') || !joins(junction, 'down', 'right')) return [];
  const rows = range(corner.row + 1, Math.max(corner.row + 1, end));
  const isLine = (row: number): boolean => isVertical(glyph(row)) || isScrollBar(screen, row, col);
  const row = rows.find((each) => !isLine(each));
  if (row === undefined) return [];
  // The line may end at a horizontal line that does not reach the sides.
  if (
    armsOf(glyph(row))?.up ||
    (isHorizontal(glyph(row)) && [-1, 1].every((step) => isHorizontal(glyph(row, col + step))))
  )
    return [];
  // An ASCII `+` does not say whether a line starts at it, since the cell below may span several columns.
  const count = (y: number, mark: string): number =>
    range(left + 1, right).filter((at) => glyph(y, at) === mark).length;
  if (junction === '+' && !rows.some(isLine) && count(row, '|') < count(corner.row, '+')) return [];
  return [{ line: 'inner line', corner, row, col }];
}

export const holds = (box: Region, { row, col }: Point): boolean =>
  row >= box.row - 1 && row <= box.row + box.rows && col >= box.col - 1 && col <= box.col + box.cols;
