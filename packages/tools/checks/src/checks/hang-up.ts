import { type Check, type CheckVerdict, MISSED, PASSED, TOO_QUICK } from '../check.js';
import { type CheckRun, type Point, PROMPTLY } from '../check-run.js';
import { leftovers, ranOn } from './after-exit.js';

const mend = 'leave SIGHUP alone or exit on it, and take the end of input or a failed write for the end.';

async function judge(trial: CheckRun, point: Point): Promise<CheckVerdict> {
  if (!(await trial.reach(point))) return MISSED;
  const when = `When its window closes ${point.title}`;
  await trial.terminal.hangUp();
  const closedAt = performance.now();
  if (!(await trial.endsWithin(PROMPTLY))) {
    const how = (await trial.isSpinning()) ? ', and keeps a processor busy' : '';
    return { status: 'failed', message: `${when}, it goes on running where nobody sees it${how}.`, mend };
  }
  const took = performance.now() - closedAt;
  return (
    (await leftovers(trial, when)) ??
    (ranOn(point, took) ? { status: 'warned', message: `${when}, it runs on to its own end.`, mend } : PASSED)
  );
}

export const hangUp: Check = {
  name: 'hang-up',
  promise: 'It ends when its window closes.',
  needsUnix: true,
  cases: ({ keyPoints }) =>
    keyPoints.length === 0
      ? TOO_QUICK
      : keyPoints.map((point) => ({ title: point.title, judge: (trial) => judge(trial, point) })),
};
