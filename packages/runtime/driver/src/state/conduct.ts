import type { ProcessorUse } from '#platform';
import { QUIET } from '../rest/durations.js';
import type { TerminalState } from './state.js';

/** What a program did during some time. */
export interface Conduct {
  readonly duration: number;
  readonly writes: number;
  readonly lastWritten: string;
  readonly isScreenUnchanged: boolean;
  /** The milliseconds on a processor. */
  readonly running: number;
  /** The milliseconds in which it could have had one. On a loaded machine, that is less than the duration. */
  readonly offered: number;
}

export interface ConductWatch {
  writes(): number;
  conduct(): Conduct;
  /**
   * Waits until the program sleeps, or has run for long enough to be judged. Linux counts a wait for a processor only
   * once it is over, so a program that is still waiting for one would seem to have been resting.
   */
  untilCounted(): Promise<void>;
  stop(): void;
}

/** Once a program has run for this many milliseconds, one uncounted wait hardly changes its share of a processor. */
const ENOUGH_RUNNING = 100;

/** Starts to watch a program. The result reports on the time since then, and `stop` must be called. */
export function watchConduct(state: TerminalState): ConductWatch {
  const start = state.log.clock.now();
  const useAtStart = state.processorUse() as ProcessorUse;
  const screenAtStart = state.screen().text();
  const sizeOfFiles = (): number =>
    Object.values(state.program?.captures ?? {}).reduce((sum, { file, size }) => sum + (file ? size : 0), 0);
  const sizeAtStart = sizeOfFiles();
  let count = 0;
  let lastWritten = '';
  const stop = state.log.subscribe((event) => {
    if (event.type !== 'output' && event.type !== 'stdout' && event.type !== 'stderr') return;
    count++;
    lastWritten = event.text;
  });
  const writes = (): number => count + Number(sizeOfFiles() !== sizeAtStart);
  const conduct = (): Conduct => {
    const duration = state.log.clock.now() - start;
    const use = state.processorUse() as ProcessorUse;
    const running = Math.max(0, use.running - useAtStart.running);
    const waits = [...use.waiting].map(([pid, waiting]) => waiting - (useAtStart.waiting.get(pid) ?? 0));
    const offered = Math.max(duration - Math.max(0, ...waits), Math.min(running, duration));
    const isScreenUnchanged = state.screen().text() === screenAtStart;
    return { duration, writes: writes(), lastWritten, isScreenUnchanged, running, offered };
  };
  const untilCounted = async (): Promise<void> => {
    const isCounted = (): boolean => state.activity() !== 'busy' || conduct().running >= ENOUGH_RUNNING;
    await state.until(isCounted, { timeout: QUIET.giveUp, poll: true });
  };
  return { writes, conduct, untilCounted, stop };
}
