import type { Check } from '../check.js';
import { tryAssertion } from '../try-assertion.js';
import { PASSED } from '../verdicts.js';

export const noColor: Check = {
  name: 'no-color',
  convention: 'NO_COLOR gives no colour.',
  cases: ({ isFullScreen, asksForColor }) =>
    asksForColor
      ? 'Its command line asks for colour, which outranks NO_COLOR.'
      : [
          {
            title: 'with NO_COLOR=1',
            condition: { spawn: { env: { NO_COLOR: '1' } } },
            async judge(run) {
              await run.finish();
              const failure = await tryAssertion(run, 'It has no colour', (expect) =>
                expect(run.terminal).toHaveNoColor({ soFar: true }),
              );
              if (!failure) return PASSED;
              return {
                // A full-screen program gets only a warning, because it usually has its own theme settings.
                status: isFullScreen ? 'warned' : 'failed',
                message: 'A user who has set NO_COLOR, perhaps because colours are hard to read, gets them anyway.',
                evidence: failure.evidence('Received'),
                fix: 'write no colour if NO_COLOR is set and not empty. Bold and underlines may stay.',
              };
            },
          },
        ],
};
