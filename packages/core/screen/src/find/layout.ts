import { type Area, boundsOf, type Region, rectangle } from '../area.js';
import type { Screen } from '../screen.js';

/**
 * Returns a rectangle relative to the scope, clipped to it. A negative row or column counts from the bottom or right.
 */
export function findRegion(scope: Area, region: Partial<Region>): Area[] {
  const outer = boundsOf(scope);
  const fromStart = (index: number, size: number): number => (index < 0 ? size + index : index);
  const row = fromStart(region.row ?? 0, outer.rows);
  const col = fromStart(region.col ?? 0, outer.cols);
  const rows = Math.min(region.rows ?? Infinity, outer.rows - row);
  const cols = Math.min(region.cols ?? Infinity, outer.cols - col);
  if (row < 0 || col < 0 || rows <= 0 || cols <= 0) return [];
  return [rectangle({ row: outer.row + row, col: outer.col + col, rows, cols })];
}

/** Returns the full-width rows that an area touches. */
export function wholeRows(screen: Screen, area: Area): Area {
  return rectangle({ ...boundsOf(area), col: 0, cols: screen.cols });
}

/** Drops areas that cover the same cells as an earlier one. */
export function distinctAreas(areas: readonly Area[]): Area[] {
  return [
    ...new Map(
      areas.map((area) => [area.spans.map(({ row, start, end }) => `${row} ${start} ${end}`).join(), area]),
    ).values(),
  ];
}
