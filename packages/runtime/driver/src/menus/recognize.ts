import type { Screen } from '#screen';
import { EntryReader } from './entries.js';
import { Highlight } from './highlight.js';
import { type Direction, findMove } from './moves.js';

export interface Recognized {
  /** The text of the entry that the highlight is on. */
  readonly entry: string;
  /** The text of the rows above and below the entry, and of the entries that the highlight passed. */
  readonly others: readonly string[];
}

/**
 * Returns the entry that a series of arrow keys led to, or undefined if they did not move through a menu. `screens` has
 * the screen before each key, and the one after the last.
 */
export function recognizeMenu(screens: readonly Screen[], directions: readonly Direction[]): Recognized | undefined {
  const last = screens.at(-1) as Screen;
  const within = { row: 0, col: 0, rows: last.rows, cols: last.cols };
  for (const [index, direction] of directions.entries()) {
    const after = screens[index + 1] as Screen;
    const move = findMove(screens[index] as Screen, after, within, direction);
    // A moving cursor is no evidence of a menu, because arrow keys move it through any text.
    if (!move || move.features[0].kind === 'cursor') continue;
    const highlight = new Highlight(move, after, within);
    const entries = new EntryReader(highlight);
    const places = screens.map((screen) => highlight.on(screen));
    const place = places.at(-1);
    if (!place) return undefined;
    const entry = entries.shownAt(place);
    const passed = places.flatMap((each) => (each ? [entries.shownAt(each)] : [])).filter((text) => text !== entry);
    return { entry, others: [...passed, ...entries.neighbours(place).map(({ text }) => text)] };
  }
  return undefined;
}
