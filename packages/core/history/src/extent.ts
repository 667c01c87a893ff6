import type { History } from './history.js';

/**
 * Returns the greatest width that the screen ever had, and the number of rows down to the lowest one that ever showed a
 * character or a colour.
 */
export function extentOf(history: History): { cols: number; rows: number } {
  const replay = history.replayFrom(-1);
  const { grid } = replay;
  const extent = { cols: grid.cols, rows: 0 };
  const changed = (y: number): void => {
    if (y >= extent.rows && grid.row(y).toRow().end > 0) extent.rows = y + 1;
  };
  const replaced = (): void => {
    extent.cols = Math.max(extent.cols, grid.cols);
    for (let y = grid.rows.length - 1; y >= extent.rows; y--) changed(y);
  };
  grid.watchers = [{ changed, replaced }];
  while (replay.next());
  return extent;
}
