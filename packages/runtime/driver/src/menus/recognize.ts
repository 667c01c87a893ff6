import type { Screen } from '#screen';
import { Highlight } from './highlight.js';
import { findMove } from './marks.js';

export interface Recognized {
  /** The text of the entry that the highlight is on. */
  readonly entry: string;
  /** The text of the rows above and below the entry. */
  readonly others: readonly string[];
}

/**
 * Returns the entry that a series of arrow keys led to, or undefined if they did not move through a menu. `screens` has
 * the screen before each key, and the one after the last.
 */
export function recognizeMenu(screens: readonly Screen[], directions: readonly (1 | -1)[]): Recognized | undefined {
  const last = screens.at(-1) as Screen;
  const within = { row: 0, col: 0, rows: last.rows, cols: last.cols };
  for (const [index, direction] of directions.entries()) {
    const before = screens[index] as Screen;
    const after = screens[index + 1] as Screen;
    const move = findMove(before, after, within, direction);
    // A moving cursor is no evidence of a menu, because arrow keys move it through any text.
    if (!move || move.kind === 'cursor') continue;
    const highlight = new Highlight(move, after, within);
    const entry = highlight.on(last);
    return entry && { entry: entry.text, others: highlight.neighbours(last, entry).map(({ text }) => text) };
  }
  return undefined;
}
