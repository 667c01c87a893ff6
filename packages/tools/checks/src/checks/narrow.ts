import { quote } from '#values';
import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import type { ReferenceRun } from '../reference-run.js';
import { findStaleLine } from '../stale-lines.js';
import { type CheckVerdict, PASSED, skipped } from '../verdicts.js';
import { findStackTrace } from './after-exit.js';

export const NARROW = 40;
export const SIZE_FIX = 'keep every width and height that is worked out from the size at zero or more.';

/** Lets a run in a narrow window finish, and looks for lines that the reference run erased and this one did not. */
export async function judgeErasing(
  run: CheckRun,
  reference: ReferenceRun,
  when: string,
  fix: string,
  isResized: boolean,
): Promise<CheckVerdict> {
  const finished = await run.finish();
  const crash = findStackTrace(run, reference, when, SIZE_FIX);
  if (crash) return crash;
  if (!finished) return skipped('It took another course at that width.');
  if (reference.isFullScreen)
    return skipped('It does not crash. What a full-screen program means to show cannot be known.');
  if (reference.drawing.erased.length === 0 && reference.drawing.barCells === undefined)
    return skipped('It erases no words or bars.');
  const stale = findStaleLine(run.terminal.screen({ scrollback: true }), reference.drawing);
  // A program that is still running has not yet erased its latest line, so one copy is no fault.
  if (!stale || (stale.copies === 1 && !reference.ends)) return PASSED;
  const { text, copies } = stale;
  return {
    // Terminals differ in how they rewrap the line that is showing during a resize, so no program can always erase it.
    status: isResized && copies === 1 ? 'warned' : 'failed',
    message: `${when}, lines that it meant to erase stay on the screen.`,
    evidence: `${copies} too many of ${quote(text)}`,
    fix,
  };
}

export const narrow: Check = {
  name: 'narrow',
  convention: `At ${NARROW} columns, what it meant to erase is gone.`,
  cases: (reference) => [
    {
      title: `at ${NARROW} columns`,
      condition: { spawn: { cols: NARROW } },
      judge: (run) =>
        judgeErasing(
          run,
          reference,
          `At ${NARROW} columns`,
          'cut a line that will be redrawn to the width, or count the rows that it wraps to.',
          false,
        ),
    },
  ],
};
