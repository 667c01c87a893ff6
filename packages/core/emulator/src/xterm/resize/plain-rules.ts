// The rules for the profiles that stand for no one real terminal. Heights change as they do in xterm.js.
import { blankWideAcross, widthAt, writtenLength } from '../lines.js';
import { blankRows, changeHeight, type Page, type ResizeRules, type Resizing } from './page.js';
import { rewrap } from './rewrap.js';

function withNewHeight(page: Page, resizing: Resizing): Page {
  const isAtBottom = page.cursor.row === page.rows.length - 1;
  return changeHeight(page, resizing, isAtBottom ? page.rows.length - resizing.from.rows : 0);
}

const rowOf: ResizeRules['rowOf'] = (line, next) => {
  if (!next?.isWrapped) return { line, length: writtenLength(line), continues: false };
  // The empty cell that a wide character left when it wrapped is no part of the text.
  const hasGap = widthAt(next, 0) === 2 && writtenLength(line) === line.length - 1;
  return { line, length: line.length - Number(hasGap), continues: true };
};

/** Rewraps every line. Empty rows below the cursor make room before any text leaves the top. */
export const REWRAPPING: ResizeRules = {
  movesSavedCursor: true,
  rowOf,
  resize(page, resizing) {
    const { from, to, isAlternate } = resizing;
    if (isAlternate) return undefined;
    const sized = withNewHeight(page, resizing);
    if (from.cols === to.cols) return sized;
    const pastEnd = (end: number, beyond: number): number => (beyond > 0 ? Math.min(end + beyond, to.cols - 1) : end);
    const { rows, cursor } = rewrap(sized, resizing, { wide: 'moves', pastEnd });
    const used =
      Math.max(
        cursor.row,
        rows.findLastIndex(({ length }) => length > 0),
      ) + 1;
    const kept = Math.min(Math.max(used, Math.min(rows.length, sized.rows.length)), cursor.row + to.rows);
    return { rows: [...rows.slice(0, kept), ...blankRows(to.rows - kept, resizing)], cursor };
  },
};

/** Cuts every row at the new width, as the real xterm does. Rows that are cut or padded no longer form a line. */
export const CUTTING: ResizeRules = {
  movesSavedCursor: true,
  rowOf,
  resize(page, resizing) {
    const { from, to } = resizing;
    const { rows, cursor } = withNewHeight(page, resizing);
    if (from.cols === to.cols) return { rows, cursor };
    for (const { line } of rows) blankWideAcross(line, Math.min(from.cols, to.cols));
    return {
      rows: rows.map((row) => ({ ...row, continues: false })),
      cursor: { row: cursor.row, col: Math.min(cursor.col, from.cols - 1, to.cols - 1) },
    };
  },
};
