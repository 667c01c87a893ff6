import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import type { ReferenceRun } from '../reference-run.js';
import { screenText } from '../run-output.js';
import { type CheckVerdict, PASSED, skipped } from '../verdicts.js';
import { findStackTrace } from './after-exit.js';

const WHEN = 'When its reader goes away, as under head';
const fix = 'on EPIPE, stop writing and exit quietly; or leave SIGPIPE at its default.';

async function judge(run: CheckRun, reference: ReferenceRun): Promise<CheckVerdict> {
  await run.finish();
  if (run.terminal.stdout.text() === '') return skipped('It writes no line to a redirected stdout.');
  const trace = findStackTrace(run, reference, WHEN, fix);
  if (trace) return trace;
  if (!run.exit) {
    if (!reference.ends || reference.inputCount > 0 || run.error)
      return skipped('It did not end, and may have had nothing more to write.');
    return { status: 'failed', message: `${WHEN}, it never ends, and the whole pipeline hangs.`, fix };
  }
  const [evidence] = /^.*(broken pipe|EPIPE).*$/im.exec(screenText(run)) ?? [];
  return evidence
    ? { status: 'warned', message: `${WHEN}, it reports an error, though nothing is wrong.`, evidence, fix }
    : PASSED;
}

export const closedPipe: Check = {
  name: 'closed-pipe',
  convention: 'When its reader goes away, it ends quietly.',
  needsUnix: true,
  cases: (reference) =>
    reference.isFullScreen || reference.takesKeys
      ? 'It is used with the keyboard, and needs a terminal.'
      : [
          {
            title: 'into head -n 1',
            condition: { wrapper: 'set -o pipefail; "$@" | head -n 1', spawn: { stdout: 'pipe' } },
            judge: (run) => judge(run, reference),
          },
        ],
};
