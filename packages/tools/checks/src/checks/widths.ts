import { quote } from '#values';
import { type Check, type CheckVerdict, MISSED, PASSED, skipped, TOO_QUICK } from '../check.js';
import type { CheckRun } from '../check-run.js';
import type { ReferenceRun } from '../reference-run.js';
import { remainsOn } from '../stale-lines.js';
import { stackTrace } from './after-exit.js';

const NARROW = 40;

async function judge(
  trial: CheckRun,
  course: ReferenceRun,
  when: string,
  mend: string,
  isResized: boolean,
): Promise<CheckVerdict> {
  const wentOn = await trial.finish();
  const crash = stackTrace(
    trial,
    course,
    when,
    'keep every width that is worked out from the columns at zero or more.',
  );
  if (crash) return crash;
  if (!wentOn) return skipped('It took another course at that width.');
  if (course.isFullScreen)
    return skipped('It does not crash. What a full-screen program means to show cannot be known.');
  if (course.drawing.erased.length === 0 && course.drawing.barCells === undefined)
    return skipped('It erases no words or bars.');
  const remains = remainsOn(trial.terminal.screen({ scrollback: true }), course.drawing);
  // One that still runs has its latest line on the screen.
  if (!remains || (remains.copies === 1 && !course.ends)) return PASSED;
  const { text, copies } = remains;
  return {
    // Terminals differ in how they rewrap what was there, so no program can always get that one drawing right.
    status: isResized && copies === 1 ? 'warned' : 'failed',
    message: `${when}, lines that it meant to erase stay on the screen.`,
    evidence: `${copies} too many of ${quote(text)}`,
    mend,
  };
}

export const narrow: Check = {
  name: 'narrow',
  promise: `At ${NARROW} columns, what it meant to erase is gone.`,
  cases: (course) => [
    {
      title: `at ${NARROW} columns`,
      condition: { spawn: { cols: NARROW } },
      judge: (trial) =>
        judge(
          trial,
          course,
          `At ${NARROW} columns`,
          'cut a line that will be redrawn to the width, or count the rows that it wraps to.',
          false,
        ),
    },
  ],
};

export const resize: Check = {
  name: 'resize',
  promise: 'After a resize in mid-run, what it meant to erase is gone.',
  cases: (course) =>
    course.keyPoints.length === 0
      ? TOO_QUICK
      : course.keyPoints.map((point) => ({
          title: `to ${NARROW} columns ${point.title}`,
          async judge(trial) {
            if (!(await trial.reach(point))) return MISSED;
            await trial.terminal.resize(NARROW, trial.terminal.screen().rows);
            const mend = 'read the width again for each drawing, or on SIGWINCH.';
            return judge(trial, course, `After the window is narrowed ${point.title}`, mend, true);
          },
        })),
};
