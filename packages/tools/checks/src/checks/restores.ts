import type { Check } from '../check.js';
import { NEVER_ENDS, PASSED, skipped, worstOf } from '../verdicts.js';
import { findChangedSettings, findLeftoverProcesses } from './after-exit.js';

const WHEN = 'After a normal end';

export const restores: Check = {
  name: 'restores',
  convention: 'After a normal end the terminal is as it was, and no process is left.',
  canShareRun: true,
  cases: ({ ends }) =>
    ends
      ? [
          {
            title: 'a normal run',
            sharesReferenceRun: true,
            async judge(run) {
              if (!(await run.finish())) return skipped('It did not end this time.');
              const fix = 'undo each change in one function, and call that in a finally block or an exit handler.';
              return (
                worstOf(await findLeftoverProcesses(run, WHEN), await findChangedSettings(run, WHEN, fix)) ?? PASSED
              );
            },
          },
        ]
      : NEVER_ENDS,
};
