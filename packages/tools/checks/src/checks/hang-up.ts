import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import { isSpinning } from '../processes.js';
import type { CheckStage } from '../stages.js';
import { type CheckVerdict, PASSED, STAGE_MISSED, TOO_QUICK, worstOf } from '../verdicts.js';
import { findLeftoverProcesses, ranToItsEnd } from './after-exit.js';

const fix = 'leave SIGHUP alone or exit on it, and take the end of input or a failed write for the end.';

async function judge(run: CheckRun, stage: CheckStage): Promise<CheckVerdict> {
  if (!(await run.reach(stage))) return STAGE_MISSED;
  const when = `When its window closes ${stage.title}`;
  await run.terminal.hangUp();
  const closedAt = performance.now();
  if (!(await run.exitsWithin(run.durations.reaction))) {
    const how = (await isSpinning(run)) ? ', and keeps a processor busy' : '';
    return { status: 'failed', message: `${when}, it goes on running where nobody sees it${how}.`, fix };
  }
  const timeToExit = performance.now() - closedAt;
  const ranOn: CheckVerdict | undefined = ranToItsEnd(stage, timeToExit, run.durations)
    ? { status: 'warned', message: `${when}, it runs on to its own end.`, fix }
    : undefined;
  return worstOf(await findLeftoverProcesses(run, when), ranOn) ?? PASSED;
}

export const hangUp: Check = {
  name: 'hang-up',
  convention: 'It ends when its window closes.',
  needsUnix: true,
  cases: ({ keyStages }) =>
    keyStages.length === 0
      ? TOO_QUICK
      : keyStages.map((stage) => ({ title: stage.title, judge: (run) => judge(run, stage) })),
};
