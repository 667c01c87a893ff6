// Observations of a run's processes. These raise no events, so they are sampled.
import { setTimeout as delay } from 'node:timers/promises';
import type { CheckRun } from './check-run.js';

export const SPINNING_UNKNOWN = 'Whether it spins is not known, because this system hides its processes.';

const CPU_SAMPLES = 20;
const MIN_BUSY_SAMPLES = 17;
/** The least share of a processor that a spinning program gets on a loaded machine. */
const MIN_SHARE = 0.25;
const POLL_INTERVAL = 20;

/**
 * True if the program keeps a processor busy, or has written more than the recording can hold. Undefined if a sandbox
 * hides the program's processes.
 */
export async function isSpinning({ engine, durations }: CheckRun): Promise<boolean | undefined> {
  const { supervisor, log } = engine;
  if (!supervisor.livingProcesses()) return log.truncated || undefined;
  const used = (): number => supervisor.processorUse()?.running ?? 0;
  const [usedBefore, startedAt] = [used(), performance.now()];
  let busy = 0;
  for (let count = 0; count < CPU_SAMPLES; count++) {
    if (supervisor.child?.processTree.isBusy()) busy += 1;
    await delay(durations.cpuSample);
  }
  // Windows tells only how much time was used, and not whether a process is running now.
  const share = process.platform === 'win32' ? (used() - usedBefore) / (performance.now() - startedAt) : 0;
  return busy >= MIN_BUSY_SAMPLES || share >= MIN_SHARE || log.truncated;
}

/** True if the processes that outlived the program soon end by themselves. */
export async function leftoversEndSoon({ engine, durations }: CheckRun): Promise<boolean> {
  const areGone = (): boolean => engine.supervisor.child?.processTree.leftovers().length === 0;
  const deadline = performance.now() + durations.leftoverGrace;
  while (!areGone() && performance.now() < deadline) await delay(POLL_INTERVAL);
  return areGone();
}
