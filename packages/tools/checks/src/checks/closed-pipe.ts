import { type Check, type CheckVerdict, PASSED, skipped } from '../check.js';
import type { CheckRun } from '../check-run.js';
import type { ReferenceRun } from '../reference-run.js';
import { stackTrace } from './after-exit.js';

const WHEN = 'When its reader goes away, as under head';
const mend = 'on EPIPE, stop writing and exit quietly; or leave SIGPIPE at its default.';

async function judge(trial: CheckRun, course: ReferenceRun): Promise<CheckVerdict> {
  await trial.finish();
  if (trial.terminal.stdout.text() === '') return skipped('It writes no line to a redirected stdout.');
  const trace = stackTrace(trial, course, WHEN, mend);
  if (trace) return trace;
  if (!trial.exit) {
    if (!course.ends || course.inputs > 0 || trial.error)
      return skipped('It did not end, and may have had nothing more to write.');
    return { status: 'failed', message: `${WHEN}, it never ends, and the whole pipeline hangs.`, mend };
  }
  const [evidence] = /^.*(broken pipe|EPIPE).*$/im.exec(trial.text()) ?? [];
  return evidence
    ? { status: 'warned', message: `${WHEN}, it reports an error, though nothing is wrong.`, evidence, mend }
    : PASSED;
}

export const closedPipe: Check = {
  name: 'closed-pipe',
  promise: 'When its reader goes away, it ends quietly.',
  needsUnix: true,
  cases: (course) =>
    course.isFullScreen || course.takesKeys
      ? 'It is used with the keyboard, and needs a terminal.'
      : [
          {
            title: 'into head -n 1',
            condition: { wrapper: 'set -o pipefail; "$@" | head -n 1', spawn: { stdout: 'pipe' } },
            judge: (trial) => judge(trial, course),
          },
        ],
};
