import { watchPeaks } from '#emulator';
import type { OutputName } from '#platform';
import type { TerminalState } from '../state/state.js';
import { QUIET } from './durations.js';
import { type Rest, waitForRest } from './wait-for-rest.js';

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

/** A program that is busy now may have been waiting for a processor ever since it erased, so that time does not count. */
function idleTimeSinceErasure(state: TerminalState): number {
  const age = Math.max(0, state.knownUntil - state.lastDestructionAt);
  return age < QUIET.erasureWhileBusy && state.activity() === 'busy' ? 0 : age;
}

/**
 * Waits until an absence holds. Spinners erase their line and draw it again, so after a recent erasure the absence must
 * last. Every picture that the output draws in that time is checked, and not only those at the end of a read.
 */
export async function untilAbsent(state: TerminalState, absence: Absence, timeout: number): Promise<boolean> {
  const { holds, isRefuted = () => !holds(), hasBegun = () => state.hasDrawn } = absence;
  let refutations = 0;
  let isHolding = false;
  let alreadyAbsentFor = 0;
  let thrown: unknown;
  const stopWatching = watchPeaks(state.display, () => {
    try {
      if (isHolding && state.glimpse(isRefuted)) {
        isHolding = false;
        refutations++;
      }
    } catch (error) {
      // The error is rethrown later. Throwing it here would stop the parser in the middle of the output.
      thrown ??= error;
    }
  });
  const observe = (timeout: number): Promise<Rest<number>> =>
    waitForRest(state, {
      read() {
        if (thrown) throw thrown;
        const wasHolding = isHolding;
        isHolding = holds();
        if (isHolding && !wasHolding) alreadyAbsentFor = idleTimeSinceErasure(state);
        if (!isHolding) refutations++;
        return refutations;
      },
      quiet() {
        // After the exit, the verdict waits for the end of the output.
        if (!isHolding || state.program?.exit || !hasBegun()) return Infinity;
        return Math.max(0, QUIET.erasure - alreadyAbsentFor);
      },
      // A program may stay busy with other work, during which the text may rightly come back.
      busyLimit: QUIET.erasureWhileBusy,
      ignoresUnreadKeys: true,
      timeout,
      outlet: absence.stream,
    });
  try {
    const { outcome } = await observe(timeout);
    if (outcome === 'rested' || outcome === 'busy') return true;
    if (isHolding && state.program?.exit) return true;
    if (refutations > 0 || !hasBegun()) return false;
    // The absence has held so far, but not for long enough. It is observed further although the timeout has passed.
    await observe(QUIET.erasureWhileBusy);
    return refutations === 0;
  } finally {
    stopWatching();
  }
}
