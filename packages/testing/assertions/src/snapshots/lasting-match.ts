import { REDRAW_GRACE } from '#driver';
import { watchPeaks } from '#emulator';
import type { Grid } from '#screen';
import type { Assertion } from '../assertion.js';

/**
 * Waits until `holds` has been true of the screen for `span` milliseconds, or is true when the output ends. Every
 * finished picture in that time must pass. A screen in the middle of a redraw may fail, unless such moments add up to
 * more than `REDRAW_GRACE`.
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
      // The cursor has already moved for the next redraw, so its last steady position is used.
      if (!holds(grid && { ...grid, cursor: held.cursor })) held = undefined;
    } catch {
      // An error thrown from this listener would stop the parser. If its cause remains, `hasLasted` throws it on the
      // next check.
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
