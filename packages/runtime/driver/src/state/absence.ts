import { watchPeaks } from '#emulator';
import type { OutputName } from '#platform';
import type { TerminalState } from './state.js';

/** How long text may be missing between being erased and being redrawn, in milliseconds. */
export const REDRAW_GRACE = 150;

/** A condition that an empty screen would satisfy, such as "this text is not visible". */
export interface Absence {
  holds(): boolean;
  /** True if the screen, seen partway through some output, disproves the condition. The default is `!holds()`. */
  isRefuted?(): boolean;
  /**
   * True once the program has got far enough for the condition to mean something. The default is true once it has
   * written any output.
   */
  hasBegun?(): boolean;
  /** The stream that the condition is about. It is absent for the screen. */
  readonly stream?: OutputName | undefined;
}

/**
 * Waits until an absence holds. Spinners erase their line and draw it again, so after any erasure the absence must last
 * for `REDRAW_GRACE`. Every picture that the output draws in that time is checked, and not only those at the end of a
 * read.
 */
export async function untilAbsent(state: TerminalState, absence: Absence, timeout: number): Promise<boolean> {
  const { holds, isRefuted = () => !holds(), hasBegun = () => state.hasDrawn } = absence;
  let heldSince: number | undefined;
  let everBroken = false;
  let thrown: unknown;
  const breakSpan = (): void => {
    heldSince = undefined;
    everBroken = true;
  };
  const isProven = (last: boolean): boolean => {
    if (thrown) throw thrown;
    if (!holds()) breakSpan();
    else heldSince ??= state.log.clock.now();
    if (heldSince === undefined) return false;
    if (state.program?.exit) return last;
    const quietSince = Math.min(heldSince, state.lastDestructionAt);
    return hasBegun() && state.knownUntil - quietSince > REDRAW_GRACE;
  };
  const stopWatching = watchPeaks(state.display, () => {
    try {
      if (heldSince !== undefined && state.glimpse(isRefuted)) breakSpan();
    } catch (error) {
      // The error is rethrown later. Throwing it here would stop the parser in the middle of the output.
      thrown ??= error;
    }
  });
  try {
    if (await state.until(isProven, { timeout, poll: true, outlet: absence.stream })) return true;
    if (everBroken || !hasBegun()) return false;
    // The absence has held so far, but for less than the grace. The rest of the grace is observed even though the
    // timeout has passed.
    await state.until((last) => isProven(last) || everBroken, { timeout: 2 * REDRAW_GRACE, poll: true });
    return !everBroken;
  } finally {
    stopWatching();
  }
}
