import { watchPeaks } from '#emulator';
import type { OutputName } from '#platform';
import type { TerminalState } from './state.js';

/** How long something may be gone between being erased and being drawn again. */
export const REDRAW_GRACE = 150;

/** A claim that an empty screen would satisfy. */
export interface Absence {
  holds(): boolean;
  /** Whether the screen of a moment in the middle of some output shows it false. By default, if it does not hold. */
  isRefuted?(): boolean;
  /** Whether the program has got far enough for it to mean something. By default, if it has drawn. */
  hasBegun?(): boolean;
  /** The stream that it is about, if it is not the screen. */
  readonly stream?: OutputName | undefined;
}

/**
 * Waits for an absence. Spinners erase their line and draw it again, so after any destruction it must last for a moment.
 * That span is judged on every picture that the output draws, and not only on those that are there when a read ends.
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
      // Thrown here, it would stop the parser in the middle of the output.
      thrown ??= error;
    }
  });
  try {
    if (await state.until(isProven, { timeout, poll: true, outlet: absence.stream })) return true;
    if (everBroken || !hasBegun()) return false;
    // A time-out shorter than the span does not shorten it.
    await state.until((last) => isProven(last) || everBroken, { timeout: 2 * REDRAW_GRACE, poll: true });
    return !everBroken;
  } finally {
    stopWatching();
  }
}
