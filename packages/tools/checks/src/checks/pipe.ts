import { isUtf8 } from 'node:buffer';
import { type Check, type CheckVerdict, PASSED, skipped } from '../check.js';
import type { CheckRun } from '../check-run.js';
import type { ReferenceRun } from '../reference-run.js';

async function judge(trial: CheckRun, course: ReferenceRun, name: 'stdout' | 'stderr'): Promise<CheckVerdict> {
  await trial.finish();
  const stream = trial.terminal[name];
  const evidence = await trial.complaint(
    `${name} is plain text`,
    () => trial.expect(stream).toBePlainText({ soFar: true }),
    'Received',
    'Line',
  );
  if (evidence === undefined) return PASSED;
  if (!isUtf8(stream.bytes().subarray(0, stream.bytes().lastIndexOf(10) + 1 || undefined)))
    return skipped(`Its ${name} is not text.`);
  if (course.isFullScreen) return { ...skipped('It is a full-screen program, and needs a terminal.'), evidence };
  // A prompt has to be drawn somewhere, and many tools keep a meter on stderr on purpose.
  const isTaste = course.takesKeys || (name === 'stderr' && !stream.text().includes('\x1b'));
  return {
    status: isTaste ? 'warned' : 'failed',
    message: `With ${name} redirected, control characters end up in the file or the pipe, where they garble logs and defeat grep.`,
    evidence,
    mend: `ask whether ${name} itself is a terminal, and if not, write whole lines with no colour.`,
  };
}

export const pipe: Check = {
  name: 'pipe',
  promise: 'A redirected stdout or stderr gets no cursor control or colour.',
  cases: (course) =>
    (['stdout', 'stderr'] as const).map((name) => ({
      title: `${name} into a pipe`,
      condition: { spawn: { [name]: 'pipe' } },
      judge: (trial) => judge(trial, course, name),
    })),
};
