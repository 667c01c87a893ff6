import { type Area, boundsOf, type Region, rectangle } from '../area.js';
import { DRAWING, isVertical } from '../geometry/borders.js';
import type { Screen } from '../screen.js';
import { findBlockBorders } from './block-borders.js';
import { findCoveredBorder, findLineBorders, withLowerSections } from './line-borders.js';
import { byPosition } from './relations.js';
import { findText } from './text.js';
import type { TextPattern } from './text-pattern.js';

const LINES_AT_THE_ENDS = new RegExp(String.raw`^[\s${DRAWING}-]+|(?<![\s${DRAWING}-])[\s${DRAWING}-]+$`, 'g');

/** Returns the inside of each complete border, in reading order. Each section of a divided box is a separate region. */
export function findBorders(screen: Screen, within: Region): Region[] {
  const blocks = findBlockBorders(screen, within).flatMap(({ inside, isWhole }) => (isWhole ? [inside] : []));
  const lines = findLineBorders(screen, within);
  return blocks.length === 0 ? lines : [...lines, ...blocks].sort(byPosition);
}

/**
 * Returns the insides of the boxes that have `title` in their border, or of all boxes if there is no title. If no
 * complete border has the title, partly covered borders are tried, and then boxes whose first line of text has it.
 */
export function findBoxes(screen: Screen, scope: Area, title: TextPattern | undefined): Area[] {
  const within = boundsOf(scope);
  const parts = findBorders(screen, within);
  const boxes = parts.filter(({ rows }) => rows > 0);
  if (!title) return boxes.map(rectangle);
  const hasTitle = (box: Region, row: number): boolean =>
    title.test([
      screen
        .line(row)
        .slice(box.col, box.col + box.cols)
        .replace(LINES_AT_THE_ENDS, ''),
    ]);
  const headed = parts
    .filter((box) => hasTitle(box, box.row - 1))
    .map((box) => withLowerSections(screen, box, parts))
    .filter(({ rows }) => rows > 0);
  // In a divided box, one section's bottom edge is the next one's top edge. A title there belongs to the lower section.
  const isHeading = (box: Region): boolean =>
    headed.some(({ row, col }) => row === box.row + box.rows + 1 && col === box.col);
  const titled = [
    ...new Set([
      ...headed,
      ...boxes.filter((box) => hasTitle(box, box.row + box.rows) && !isHeading(box) && !hasTitle(box, box.row - 1)),
    ]),
  ];
  if (titled.length > 0) return titled.sort(byPosition).map((box) => withoutOverlaps(screen, box, boxes));
  const covered = findText(screen, scope, title).flatMap(({ spans: [start] }) => {
    const box = start && findCoveredBorder(screen, within, start.row, start.start);
    return box && start.start < box.col + box.cols ? [withoutOverlaps(screen, box, boxes)] : [];
  });
  if (covered.length > 0) return covered;
  return boxes.map(rectangle).filter(({ spans }) => {
    const texts = spans.map((span) => screen.line(span.row).slice(span.start, span.end));
    return title.test([texts.find((text) => text.trim() !== '') ?? '']);
  });
}

/** Returns a box's inside without the cells of other boxes, such as dialogs, that overlap its left or right side. */
function withoutOverlaps(screen: Screen, box: Region, others: readonly Region[]): Area {
  const start = box.col;
  const end = box.col + box.cols;
  const spans = rectangle(box).spans.map((span) => ({ ...span }));
  for (const other of others) {
    const left = other.col - 1;
    const right = other.col + other.cols;
    const rows = spans.filter(({ row }) => row >= other.row - 1 && row <= other.row + other.rows);
    // Of two boxes that overlap, the one on top is the one whose side is visible.
    const isOnTop = (side: number): boolean =>
      side >= start &&
      side < end &&
      rows.every(
        ({ row }) => row < other.row || row === other.row + other.rows || isVertical(screen.line(row).glyph(side)),
      );
    if (left < start - 1 && isOnTop(right)) for (const span of rows) span.start = Math.min(span.end, right + 1);
    if (right > end && isOnTop(left)) for (const span of rows) span.end = Math.max(span.start, left);
  }
  return { spans, rectangle: true };
}
