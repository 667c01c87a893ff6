// What `choose` and `pressUntil` do before and between their keys.
import { encodeKey } from '../input/encode.js';
import type { WaitOptions } from '../options.js';
import { QUIET } from '../rest/durations.js';
import { waitFailure } from '../state/describe.js';
import type { TerminalEngine } from '../terminal-engine.js';

/**
 * Waits until the program has printed something and left canonical mode. Keys that are sent earlier are echoed or
 * discarded.
 */
export async function untilListening({ state }: TerminalEngine, timeout: number): Promise<void> {
  const listens = (): boolean => state.hasPrinted && !state.display.termios?.canonical;
  if (!(await state.until(listens, { timeout, poll: true })))
    throw waitFailure(state, 'a program that has drawn, and reads single keys', timeout);
}

/** Presses a key without making a step of it. */
export function pressKey(engine: TerminalEngine, key: string): Promise<void> {
  return engine.keySender.send(() => [encodeKey(key, engine.state.display.modes, engine.heldModifiers)]);
}

/** Returns the timeout for the answer to one key. There is always one, unless the call itself asks for none. */
export const answerTimeout = (options: WaitOptions, timeout: number): number =>
  options.timeout ?? (timeout || QUIET.giveUp);
