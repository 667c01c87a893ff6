import { type Check, type CheckVerdict, PASSED, skipped } from '../check.js';
import { type CheckRun, PROMPTLY } from '../check-run.js';
import type { ReferenceRun } from '../reference-run.js';
import { stackTrace } from './after-exit.js';

const WHEN = 'With stdin at its end, as under cron or CI';
const mend =
  'take the end of input for an answer: use the default, or exit with a message that names the flag to pass.';
const ANSWERS_WITHIN = 1000;

/** Some open the terminal itself for their keys, as a pager or a password prompt does. */
async function readsTerminal(trial: CheckRun): Promise<boolean> {
  const { terminal } = trial;
  if (terminal.screen().modes.echo === false) return true;
  const before = terminal.screen().text();
  const isAnswered = (): boolean => terminal.screen().text() !== before || trial.exit !== undefined;
  if (await trial.until(isAnswered, ANSWERS_WITHIN)) return false;
  await terminal.press('Enter');
  return trial.until(isAnswered, ANSWERS_WITHIN);
}

async function judge(trial: CheckRun, course: ReferenceRun): Promise<CheckVerdict> {
  await trial.begin(0);
  if (await trial.endsWithin(course.ends ? course.limit : PROMPTLY)) {
    const trace = stackTrace(trial, course, WHEN, mend);
    return trace ? { ...trace, status: 'warned' } : PASSED;
  }
  if (!course.isSpinning && (await trial.isSpinning()))
    return { status: 'failed', message: `${WHEN}, it spins, and keeps a processor busy for good.`, mend };
  if (course.isFullScreen || (await readsTerminal(trial)))
    return skipped('It reads its keys from the terminal itself.');
  if (!course.ends) return skipped('It does not end with a terminal either. At least it does not spin.');
  return { status: 'failed', message: `${WHEN}, it hangs.`, mend };
}

export const noInput: Check = {
  name: 'no-input',
  promise: 'With stdin at its end it does not hang or spin.',
  cases: (course) => [
    { title: 'an empty stdin', condition: { spawn: { stdin: { text: '' } } }, judge: (trial) => judge(trial, course) },
  ],
};
