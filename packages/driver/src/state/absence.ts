import type { TerminalState } from './state.js';

/** How long something may be gone between being erased and being drawn again. */
export const REDRAW_GRACE = 150;

/**
 * Waits for a claim that an empty screen would satisfy. It is not believed before the program has `begun`, nor, just
 * after a redraw, until it has held for a moment: spinners erase their line and draw it again in separate writes.
 */
export function untilAbsent(
  state: TerminalState,
  claim: () => boolean,
  timeout: number,
  begun = (): boolean => state.hasDrawn,
): Promise<boolean> {
  let heldSince: number | undefined;
  let everBroken = false;
  const believed = (last: boolean): boolean => {
    const now = state.log.clock.now();
    heldSince = claim() ? (heldSince ?? now) : undefined;
    everBroken ||= heldSince === undefined;
    if (heldSince === undefined || state.program?.exit) return heldSince !== undefined;
    return begun() && (now - Math.min(heldSince, state.lastRedrawAt) > REDRAW_GRACE || (last && !everBroken));
  };
  return state.until(believed, { timeout, poll: true });
}
