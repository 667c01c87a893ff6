import { type Area, boundsOf, type Region } from '../area.js';
import { findBlockBorders } from '../find/block-borders.js';
import { findBorders } from '../find/box.js';
import { isVertical, joins } from '../geometry/borders.js';
import { armsOf } from '../geometry/box-character-arms.js';
import type { Screen } from '../screen.js';
import { type BorderFault, faultsInside, holds, isScrollBar, type Point, SCROLL_BAR } from './border-lines.js';

const LEFT_CORNERS = '┌┍┎┏╒╓╔╭';
const RIGHT_CORNERS = '┐┑┒┓╕╖╗╮';
const CORNERS = new RegExp(`[${LEFT_CORNERS}${RIGHT_CORNERS}]|(?<!-)\\+|\\+(?!-)`, 'g');
const BOTTOM_RIGHT = /[┘┙┚┛╛╜╝╯]|(?<=--)\+(?!-)/g;
/** Matches a bottom left corner whose line goes on to a bottom right corner, unlike the last branch of a tree. */
const BOTTOM_LEFT = /[└┕┖┗╘╙╚╰](?=[─━═][^│┃║└┗╚╰┌┏╔╭]*[┘┙┚┛╛╜╝╯])|(?<!-)\+(?=-[^|]*-\+)/g;
/** Matches the left corner of a top or a bottom that goes on to its right corner. */
const WHOLE_LINE = /[┌╭┏╔](?=[^│┃║┌╭┏╔]*[┐╮┓╗])|[└╰┗╚](?=[─━═][^│┃║└╰┗╚]*[┘╯┛╝])/g;
/** Matches a title as btop draws it, between two corners that face away from it. Those corners do not start a box. */
const NOTCH = /┐[^\u2500-\u257f]+┌/g;

const hasUprightArm = (glyph: string): boolean =>
  isVertical(glyph) || Boolean(armsOf(glyph)?.up || armsOf(glyph)?.down);

/**
 * Looks for gaps in the boxes of an area, by following each line from its corner or junction. A line may pass under
 * another box, such as a dialog. Returns the number of sides and block borders checked, and the gaps found. If a side
 * runs off the bottom of the area, its gap is in the row below the area.
 */
export function checkBorders(screen: Screen, area: Area): { count: number; faults: BorderFault[] } {
  const within = boundsOf(area);
  const bottomLimit = within.row + within.rows;
  const glyph = (row: number, col: number): string => screen.line(row).glyph(col);
  const isSide = (row: number, col: number): boolean => isVertical(glyph(row, col)) || isScrollBar(screen, row, col);
  const boxes = findBorders(screen, within);
  // A box that also contains the line's corner is an enclosing box, and covers nothing.
  // A section of the same box covers nothing either, and has the gap in its own side.
  const isCovered = (corner: Point, gap: Point): boolean =>
    boxes.some((box) => {
      const isInItsSide =
        (gap.col < box.col || gap.col >= box.col + box.cols) && !hasUprightArm(glyph(gap.row, gap.col));
      return holds(box, gap) && !holds(box, corner) && !isInItsSide;
    });
  const faults: BorderFault[] = [];
  let count = 0;

  for (let top = within.row; top < bottomLimit; top++) {
    let leftSide: { col: number; bottom: number } | undefined;
    for (const col of cornersOf(screen, top, within)) {
      count++;
      const corner = { row: top, col };
      let row = top + 1;
      // In an ASCII box, `+` may be a corner or a divider. It is a divider if the side continues below it.
      while (
        row < bottomLimit &&
        isSide(row, col) &&
        (glyph(row, col) !== '+' || (glyph(row + 1, col) === '|' && row + 1 < bottomLimit))
      )
        row++;
      const closes =
        row < bottomLimit && (joins(glyph(row, col), 'up', 'left') || joins(glyph(row, col), 'up', 'right'));
      if (!closes && !(row < bottomLimit && isCovered(corner, { row, col })))
        faults.push({ line: 'side', corner, row, col });
      const isLeft = glyph(top, col) === '+' ? !leftSide : LEFT_CORNERS.includes(glyph(top, col));
      // If one side of an ASCII box goes on, the `+` at which the other stops is a divider with a gap below it.
      if (closes && leftSide && glyph(top, col) === '+' && leftSide.bottom !== row) {
        const gap = row < leftSide.bottom ? { row: row + 1, col } : { row: leftSide.bottom + 1, col: leftSide.col };
        faults.push({ line: 'side', corner: { row: top, col: gap.col }, ...gap });
      }
      if (closes && !isLeft && leftSide?.bottom === row) {
        const inside = faultsInside(screen, { top, bottom: row, left: leftSide.col, right: col });
        const frame = { row: top + 1, col: leftSide.col + 1, rows: row - top - 1, cols: col - leftSide.col - 1 };
        faults.push(
          ...inside.filter((fault) => !boxes.some((box) => holds(box, fault) && isDialogOn(screen, box, frame))),
        );
      }
      // An ASCII junction looks like a right corner if there is a gap in the line after it.
      const goesOn = /^\+ +-+\+/.test(screen.line(top).slice(col, screen.cols));
      leftSide = closes && (isLeft || goesOn) ? { col, bottom: row } : undefined;
    }
  }

  // A top corner may be missing, or be pushed out of line by a long title, so sides are also followed up from the bottom.
  for (let bottom = within.row + 2; bottom < bottomLimit; bottom++) {
    const columnsOf = (corner: RegExp): number[] =>
      screen.line(bottom).columnsMatching(corner, within.col, within.col + within.cols);
    const lefts = columnsOf(BOTTOM_LEFT);
    for (const col of [...lefts, ...columnsOf(BOTTOM_RIGHT)]) {
      let row = bottom - 1;
      while (row >= within.row && isVertical(glyph(row, col)) && glyph(row, col) !== '+') row--;
      if (row < within.row || row === bottom - 1 || SCROLL_BAR.test(glyph(row, col))) continue;
      const opens = joins(glyph(row, col), 'down', 'left') || joins(glyph(row, col), 'down', 'right');
      // A prompt puts a symbol in the top left corner.
      const hasSymbol = lefts.includes(col) && /^[^\p{L}\p{N}\s]/u.test(glyph(row, col));
      const isKnown = faults.some((fault) => fault.col === col && fault.row <= row);
      const corner = { row: bottom, col };
      if (opens || hasSymbol || isKnown || isCovered(corner, { row, col })) continue;
      count++;
      faults.push({ line: 'side', corner, row, col });
    }
  }

  faults.push(...doubledLines(screen, within));

  for (const { inside, isWhole } of findBlockBorders(screen, within)) {
    count++;
    const row = inside.row + inside.rows;
    const left = inside.col - 1;
    const col = SCROLL_BAR.test(glyph(row, left)) ? inside.col + inside.cols : left;
    const corner = { row: inside.row - 1, col };
    if (!isWhole && !isCovered(corner, { row, col })) faults.push({ line: 'side', corner, row, col });
  }
  return { count, faults };
}

/** Finds a top or a bottom that was drawn twice, which is what a redraw that is off by one row leaves. */
function doubledLines(screen: Screen, within: Region): BorderFault[] {
  const faults: BorderFault[] = [];
  for (let row = within.row + 1; row < within.row + within.rows; row++) {
    const [above, line] = [screen.line(row - 1), screen.line(row)];
    for (const col of line.columnsMatching(WHOLE_LINE, within.col, within.col + within.cols))
      if (
        above.columnsMatching(WHOLE_LINE, within.col, within.col + within.cols).includes(col) &&
        above.glyph(col) === line.glyph(col)
      )
        faults.push({ line: 'side', corner: { row: row - 1, col }, row, col });
  }
  return faults;
}

/** True if a box has corners of its own, unlike a section of `frame`, and does not enclose the frame. */
function isDialogOn(screen: Screen, box: Region, frame: Region): boolean {
  const [left, right] = [box.col - 1, box.col + box.cols].map((col) => screen.line(box.row - 1).glyph(col)) as [
    string,
    string,
  ];
  const hasOwnCorners = LEFT_CORNERS.includes(left) && RIGHT_CORNERS.includes(right);
  const encloses =
    holds(box, { row: frame.row - 1, col: frame.col - 1 }) &&
    holds(box, { row: frame.row - 1, col: frame.col + frame.cols });
  return hasOwnCorners && !encloses;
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
  const hasDash = (col: number): boolean => line.glyph(col - 1) === '-' || line.glyph(col + 1) === '-';
  const hasSide = (col: number): boolean => screen.line(row + 1).glyph(col) === '|';
  const startsAsciiBox = corners.some((col) => isAscii(col) && hasDash(col) && hasSide(col));
  return corners.filter((col) => {
    if (isAscii(col))
      return startsAsciiBox && (hasDash(col) || hasSide(col)) && screen.line(row - 1).glyph(col) !== '|';
    if (RIGHT_CORNERS.includes(line.glyph(col))) return true;
    return (
      corners.some((other) => other > col && RIGHT_CORNERS.includes(line.glyph(other))) ||
      (/^\u2500{3}/.test(line.slice(col + 1, col + 4)) && line.end >= screen.cols)
    );
  });
}
