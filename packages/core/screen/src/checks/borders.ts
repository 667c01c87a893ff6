import { type Area, boundsOf, type Region } from '../area.js';
import { findBlockBorders } from '../find/block-borders.js';
import { findBorders } from '../find/box.js';
import { isVertical, joins } from '../geometry/borders.js';
import type { Screen } from '../screen.js';

const LEFT_CORNERS = '┌┍┎┏╒╓╔╭';
const RIGHT_CORNERS = '┐┑┒┓╕╖╗╮';
const CORNERS = new RegExp(`[${LEFT_CORNERS}${RIGHT_CORNERS}]|\\+(?=-)(?<!-\\+)|(?<=-)\\+(?!-)`, 'g');
const BOTTOM_RIGHT = /[┘┙┚┛╛╜╝╯]/g;
/** The characters that a scroll bar may put in a box's side. */
const SCROLL_BAR = /[\u2580-\u259f▲▼△▽↑↓]/;
/** Matches a title as btop draws it, between two corners that face away from it. Those corners do not start a box. */
const NOTCH = /┐[^\u2500-\u257f]+┌/g;

/** A gap in the side of a box, with the corner from which that side was followed. */
export interface BorderFault {
  readonly corner: { readonly row: number; readonly col: number };
  /** The row of the gap. If the box runs off the bottom of the area, this is the row below the area. */
  readonly row: number;
  readonly col: number;
}

/**
 * Looks for gaps in the vertical sides of an area's boxes, by following each side from its corner. A side may pass
 * under another box, such as a dialog. Returns the number of sides and block borders checked, and the gaps found.
 */
export function checkBorders(screen: Screen, area: Area): { count: number; faults: BorderFault[] } {
  const within = boundsOf(area);
  const bottomLimit = within.row + within.rows;
  const glyph = (row: number, col: number): string => screen.line(row).glyph(col);
  const boxes = findBorders(screen, within);
  const holds = (box: Region, row: number, col: number): boolean =>
    row >= box.row - 1 && row <= box.row + box.rows && col >= box.col - 1 && col <= box.col + box.cols;
  // Finds a box that covers the gap. A box that also contains the side's corner is an enclosing box, and does not
  // count.
  const coverOf = (top: number, row: number, col: number): Region | undefined =>
    boxes.find((box) => holds(box, row, col) && !holds(box, top, col));
  const faults: BorderFault[] = [];
  let count = 0;
  for (let top = within.row; top < bottomLimit; top++) {
    for (const col of cornersOf(screen, top, within)) {
      count++;
      let row = top + 1;
      while (
        row < bottomLimit &&
        glyph(row, col) !== '+' &&
        (isVertical(glyph(row, col)) || SCROLL_BAR.test(glyph(row, col)))
      )
        row++;
      // In an ASCII box, `+` may be a corner or a divider. It is a divider if the side continues below it.
      while (glyph(row, col) === '+' && glyph(row + 1, col) === '|' && row + 1 < bottomLimit) {
        do row++;
        while (row < bottomLimit && glyph(row, col) === '|');
      }
      const closes =
        row < bottomLimit && (joins(glyph(row, col), 'up', 'left') || joins(glyph(row, col), 'up', 'right'));
      if (!closes && !(row < bottomLimit && coverOf(top, row, col)))
        faults.push({ corner: { row: top, col }, row, col });
    }
  }
  // A title that is too long pushes the top right corner out of line, so right sides are also followed up from the
  // bottom.
  for (let bottom = within.row + 2; bottom < bottomLimit; bottom++) {
    for (const col of screen.line(bottom).columnsMatching(BOTTOM_RIGHT, within.col, within.col + within.cols)) {
      let row = bottom - 1;
      while (row >= within.row && isVertical(glyph(row, col))) row--;
      if (row < within.row || row === bottom - 1 || SCROLL_BAR.test(glyph(row, col))) continue;
      const opens = joins(glyph(row, col), 'down', 'left') || joins(glyph(row, col), 'down', 'right');
      const isKnown = faults.some((fault) => fault.col === col && fault.row <= row);
      if (opens || isKnown || coverOf(bottom, row, col)) continue;
      count++;
      faults.push({ corner: { row: bottom, col }, row, col });
    }
  }
  for (const { inside, isWhole } of findBlockBorders(screen, within)) {
    count++;
    const row = inside.row + inside.rows;
    const left = inside.col - 1;
    const right = inside.col + inside.cols;
    const col = SCROLL_BAR.test(glyph(row, left)) ? right : left;
    if (!isWhole && !coverOf(inside.row - 1, row, col)) faults.push({ corner: { row: inside.row - 1, col }, row, col });
  }
  return { count, faults };
}

/**
 * Returns the columns of the top corners of boxes in a row. A tree's branch or the top of a prompt's left rail does not
 * count.
 */
function cornersOf(screen: Screen, row: number, within: Region): number[] {
  const line = screen.line(row);
  const notches = [...line.text.matchAll(NOTCH)]
    .filter(({ 0: text }) => text.slice(1, -1).trim() !== '')
    .flatMap(({ 0: text, index }) => [line.columnOf(index), line.columnOf(index + text.length - 1)]);
  const corners = line
    .columnsMatching(CORNERS, within.col, within.col + within.cols)
    .filter((col) => !notches.includes(col));
  const isAscii = (col: number): boolean => line.glyph(col) === '+';
  const startsAsciiBox = corners.some((col) => isAscii(col) && screen.line(row + 1).glyph(col) === '|');
  return corners.filter((col) => {
    if (isAscii(col)) return startsAsciiBox && screen.line(row - 1).glyph(col) !== '|';
    if (RIGHT_CORNERS.includes(line.glyph(col))) return true;
    return (
      corners.some((other) => other > col && RIGHT_CORNERS.includes(line.glyph(other))) ||
      (/^\u2500{3}/.test(line.slice(col + 1, col + 4)) && line.end >= screen.cols)
    );
  });
}
