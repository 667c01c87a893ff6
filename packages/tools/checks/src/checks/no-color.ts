import { type Check, PASSED } from '../check.js';

export const noColor: Check = {
  name: 'no-color',
  promise: 'NO_COLOR gives no colour.',
  cases: ({ isFullScreen, asksForColor }) =>
    asksForColor
      ? 'Its command line asks for colour, which outranks NO_COLOR.'
      : [
          {
            title: 'with NO_COLOR=1',
            condition: { spawn: { env: { NO_COLOR: '1' } } },
            async judge(trial) {
              await trial.finish();
              const evidence = await trial.complaint(
                'It has no colour',
                () => trial.expect(trial.terminal).toHaveNoColor({ soFar: true }),
                'Received',
              );
              if (evidence === undefined) return PASSED;
              return {
                // Those have themes of their own.
                status: isFullScreen ? 'warned' : 'failed',
                message: 'A user who has set NO_COLOR, perhaps because colours are hard to read, gets them anyway.',
                evidence,
                mend: 'write no colour if NO_COLOR is set and not empty. Bold and underlines may stay.',
              };
            },
          },
        ],
};
