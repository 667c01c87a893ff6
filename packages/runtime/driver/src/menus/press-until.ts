import { checkInteger, formatValue } from '#values';
import { parseChord } from '../input/key-names.js';
import type { WaitOptions } from '../options.js';
import { failure } from '../state/describe.js';
import { ownQuery } from '../subject.js';
import type { TerminalEngine } from '../terminal-engine.js';
import { answerTimeout, pressKey, untilListening } from './listening.js';
import { repeatKey } from './repeat-key.js';

/** The limits of `pressUntil`. `timeout` applies to the program's response to each key. */
export interface PressUntilOptions extends WaitOptions {
  /** The maximum number of presses. The default is 500. */
  readonly max?: number;
}

export async function pressUntil(
  engine: TerminalEngine,
  key: string,
  locator: unknown,
  options: PressUntilOptions,
): Promise<void> {
  const { state } = engine;
  const timeout = engine.timeoutOf('pressUntil', options, 'max');
  const max = checkInteger('max', options.max ?? 500, 1, 100_000);
  const query = ownQuery('pressUntil', engine, locator);
  parseChord(key);
  await untilListening(engine, timeout);
  const terminal = { state, timeout: answerTimeout(options, timeout), press: (name: string) => pressKey(engine, name) };
  const stop = await repeatKey(terminal, key, () => state.find(query).areas.length > 0, max);
  if (!stop) return;
  const presses = `${stop.presses} ${stop.presses === 1 ? 'press' : 'presses'} of ${formatValue(key)}`;
  throw failure(state, `${query.description} did not appear in ${presses}: ${stop.why ?? state.programStatus}.`);
}
