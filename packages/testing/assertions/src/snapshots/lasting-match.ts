import { QUIET, waitForRest } from '#driver';
import { watchPeaks } from '#emulator';
import type { Grid } from '#screen';
import type { Assertion } from '../assertion.js';

/**
 * Waits until `holds` has been true of the screen for `span` milliseconds, or is true when the output ends. Every
 * finished picture in that time must pass. A screen in the middle of a redraw may fail, unless such moments add up to
 * more than one erasure may last.
 */
export async function untilLasting(
  assertion: Assertion,
  read: () => Grid | undefined,
  holds: (grid: Grid | undefined) => boolean,
  span: number,
): Promise<boolean> {
  const { state, timeout } = assertion;
  /** The current stretch of time in which the screen has matched. A new stretch is a new object. */
  let stretch: { lapsed: number; cursor: Grid['cursor'] } | undefined;
  let lapsedAt: number | undefined;
  const stopWatching = watchPeaks(state.display, () => {
    if (!stretch) return;
    try {
      const grid = read();
      // The cursor has already moved for the next redraw, so its last steady position is used.
      if (!holds(grid && { ...grid, cursor: stretch.cursor })) stretch = undefined;
    } catch {
      // An error thrown from this listener would stop the parser. If its cause remains, the next read throws it.
      stretch = undefined;
    }
  });
  try {
    const { outcome } = await waitForRest(state, {
      read() {
        const now = state.log.clock.now();
        if (stretch && lapsedAt !== undefined) stretch.lapsed += now - lapsedAt;
        if (stretch && stretch.lapsed > QUIET.erasure) stretch = undefined;
        const grid = read();
        lapsedAt = holds(grid) ? undefined : now;
        if (lapsedAt === undefined) stretch = Object.assign(stretch ?? { lapsed: 0 }, { cursor: grid?.cursor ?? null });
        return stretch;
      },
      quiet() {
        if (lapsedAt !== undefined) return Infinity;
        return state.program?.exit !== undefined && state.ended && !state.isHeldOpen('tty') ? 0 : span;
      },
      // The test claims that the screen matches for this long, whatever the program does meanwhile.
      busyLimit: span,
      ignoresUnreadKeys: true,
      timeout: timeout && timeout + span,
      outlet: 'tty',
    });
    return outcome === 'rested' || outcome === 'busy';
  } finally {
    stopWatching();
  }
}
