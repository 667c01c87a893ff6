// Observations of a run's processes. These raise no events, so they are sampled.
import { setTimeout as delay } from 'node:timers/promises';
import type { CheckRun } from './check-run.js';

const CPU_SAMPLES = 20;
const MIN_BUSY_SAMPLES = 17;
const POLL_INTERVAL = 20;

/** True if the program keeps a processor busy, or has written more than the recording can hold. */
export async function isSpinning({ engine, durations }: CheckRun): Promise<boolean> {
  let busy = 0;
  for (let count = 0; count < CPU_SAMPLES; count++) {
    if (engine.supervisor.child?.processTree.isBusy()) busy += 1;
    await delay(durations.cpuSample);
  }
  return busy >= MIN_BUSY_SAMPLES || engine.log.truncated;
}

/** True if the processes that outlived the program soon end by themselves. */
export async function leftoversEndSoon({ engine, durations }: CheckRun): Promise<boolean> {
  const areGone = (): boolean => engine.supervisor.child?.processTree.leftovers().length === 0;
  const deadline = performance.now() + durations.leftoverGrace;
  while (!areGone() && performance.now() < deadline) await delay(POLL_INTERVAL);
  return areGone();
}
