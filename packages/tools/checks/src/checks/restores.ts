import { type Check, NEVER_ENDS, PASSED, skipped } from '../check.js';
import { leaks, leftovers, worstOf } from './after-exit.js';

const WHEN = 'After a normal end';

export const restores: Check = {
  name: 'restores',
  promise: 'After a normal end the terminal is as it was, and no process is left.',
  cases: ({ ends }) =>
    ends
      ? [
          {
            title: 'a normal run',
            async judge(trial) {
              if (!(await trial.finish())) return skipped('It did not end this time.');
              const mend = 'undo each change in one function, and call that in a finally block or an exit handler.';
              return worstOf(await leftovers(trial, WHEN), await leaks(trial, WHEN, mend)) ?? PASSED;
            },
          },
        ]
      : NEVER_ENDS,
};
