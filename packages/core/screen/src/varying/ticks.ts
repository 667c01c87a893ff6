import { changedCells } from '../cell-diff.js';
import type { Screen } from '../screen.js';

/** A cell that differs between two screens, or a move of the cursor. */
export interface ChangedCell {
  /** A key for the place: the row and column, such as `3 14`, or `cursor`. */
  readonly cell: string;
  /** True if a clock or a spinner could have made the change: a digit replaced a digit, or a symbol a symbol. */
  readonly isTick: boolean;
}

const NUMBER = /^[\d .,:%]$/;
const SYMBOL = /^[^\p{L}\p{N} ]/u;

const couldTick = (was: string, is: string): boolean =>
  (NUMBER.test(was) && NUMBER.test(is)) || (SYMBOL.test(was) && SYMBOL.test(is));

/** Returns what changed from screen `a` to screen `b`, within the size of `b`. A hidden cursor's move does not count. */
export function changesBetween(a: Screen, b: Screen): ChangedCell[] {
  const changes: ChangedCell[] = [];
  for (const { row, col, before, after, isRestyled } of changedCells(a, b)) {
    if (row >= b.rows || col >= b.cols) continue;
    const isTick = !isRestyled && couldTick(before.text, after.text);
    changes.push({ cell: `${row} ${col}`, isTick });
  }
  if (a.cursor.visible && b.cursor.visible && (a.cursor.row !== b.cursor.row || a.cursor.col !== b.cursor.col))
    changes.push({ cell: 'cursor', isTick: false });
  return changes;
}
