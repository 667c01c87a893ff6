import type { Screen } from '#screen';
import { Highlight } from './highlight.js';
import { findMove } from './marks.js';

export interface Recognized {
  /** The text of the entry that the highlight is on. */
  readonly entry: string;
  /** That of the rows around it. */
  readonly others: readonly string[];
}

/** Where some arrow keys have led in a menu, if they were in one. There is a screen before each key, and one after the last. */
export function recognizeMenu(screens: readonly Screen[], directions: readonly (1 | -1)[]): Recognized | undefined {
  const last = screens.at(-1) as Screen;
  const within = { row: 0, col: 0, rows: last.rows, cols: last.cols };
  for (const [index, direction] of directions.entries()) {
    const before = screens[index] as Screen;
    const after = screens[index + 1] as Screen;
    const move = findMove(before, after, within, direction);
    // A cursor moves through any text.
    if (!move || move.kind === 'cursor') continue;
    const highlight = new Highlight(move, after, within);
    const entry = highlight.on(last);
    return entry && { entry: entry.text, others: highlight.neighbours(last, entry).map(({ text }) => text) };
  }
  return undefined;
}
