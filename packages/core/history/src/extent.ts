import type { History } from './history.js';

/**
 * Returns the greatest width that the screen ever had, and the numbers of columns and rows up to the last ones that ever
 * showed a character or a colour.
 */
export function extentOf(history: History): { cols: number; usedCols: number; rows: number } {
  const replay = history.replayFrom(-1);
  const { grid } = replay;
  const extent = { cols: grid.cols, usedCols: 0, rows: 0 };
  const changed = (y: number, _from = 0, to = grid.cols): void => {
    if (y < extent.rows && to <= extent.usedCols) return;
    const { end } = grid.row(y).toRow();
    extent.usedCols = Math.max(extent.usedCols, end);
    if (end > 0) extent.rows = Math.max(extent.rows, y + 1);
  };
  const replaced = (): void => {
    extent.cols = Math.max(extent.cols, grid.cols);
    for (const y of grid.rows.keys()) changed(y);
  };
  grid.watchers = [{ changed, replaced }];
  while (replay.next());
  return extent;
}
