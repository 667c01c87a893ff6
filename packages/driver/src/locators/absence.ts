import type { Session } from '../session.js';
import type { WaitSettings } from '../waits.js';

/** How long an erasure may stand before it counts as the program's last word, and not as half of a redraw. */
export const REDRAW_GRACE = 250;

/**
 * Waits for a claim that an empty screen would satisfy. It is not believed before the program's first output, nor
 * straight after an erasure: spinners erase their line and draw it again in separate writes.
 */
export function untilAbsent(session: Session, claim: () => boolean, { timeout }: WaitSettings): Promise<boolean> {
  const believable = (last: boolean): boolean => {
    const { program, emulator, lastOutputAt } = session;
    if (program?.exit) return true;
    return (
      Boolean(program?.hasOutput) && (last || !emulator.justErased || performance.now() - lastOutputAt > REDRAW_GRACE)
    );
  };
  return session.waits.until((last) => claim() && believable(last), { timeout, poll: true });
}
