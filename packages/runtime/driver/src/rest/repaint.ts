import { changedCells, type Grid } from '#screen';
import type { TerminalState } from '../state/state.js';

/**
 * True if `now` may be `resting` in the middle of a repaint: the last output erased something, or `now` only lacks
 * parts of `resting`. A masked spinner does this on each turn, since no mask matches its blank line.
 */
export function isRepainting(state: TerminalState, resting: Grid | undefined, now: Grid | undefined): boolean {
  if (!resting) return false;
  if (state.display.justErased) return true;
  return now !== undefined && changedCells(resting, now).every(({ after }) => after.text === ' ');
}
