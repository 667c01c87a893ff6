import { REDRAW_GRACE } from '#driver';
import { watchPeaks } from '#emulator';
import type { Grid } from '#screen';
import type { Assertion } from '../assertion.js';

/**
 * Waits until a claim about the screen has held for `span` milliseconds, or holds at the end of the output. Each picture
 * of that span counts. A screen in the middle of a redraw does not, unless such moments add up to more than one could last.
 */
export async function untilLasting(
  assertion: Assertion,
  read: () => Grid | undefined,
  holds: (grid: Grid | undefined) => boolean,
  span: number,
): Promise<boolean> {
  const { state, timeout } = assertion;
  let held: { since: number; lapsed: number; cursor: Grid['cursor'] } | undefined;
  let lapsedAt: number | undefined;
  const stopWatching = watchPeaks(state.display, () => {
    if (!held) return;
    try {
      const grid = read();
      // The cursor is already on its way to the next redraw.
      if (!holds(grid && { ...grid, cursor: held.cursor })) held = undefined;
    } catch {
      // Thrown here, it would stop the parser. If the cause remains, the next check throws it.
      held = undefined;
    }
  });
  const hasLasted = (): boolean => {
    const now = state.log.clock.now();
    if (held && lapsedAt !== undefined) held.lapsed += now - lapsedAt;
    if (held && held.lapsed > REDRAW_GRACE) held = undefined;
    const grid = read();
    if (!holds(grid)) {
      lapsedAt = now;
      return false;
    }
    lapsedAt = undefined;
    held = { since: held?.since ?? now, lapsed: held?.lapsed ?? 0, cursor: grid?.cursor ?? null };
    const isFinal = state.program?.exit !== undefined && state.ended && !state.isHeldOpen('tty');
    return isFinal || state.knownUntil - held.since >= span;
  };
  try {
    return await state.until(hasLasted, { timeout: timeout && timeout + span, poll: true, outlet: 'tty' });
  } finally {
    stopWatching();
  }
}
