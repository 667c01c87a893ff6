import type { Check } from '../check.js';
import { cursorControlIn, sequenceIn } from '../output-patterns.js';
import { rawOutput } from '../run-output.js';
import { PASSED, skipped } from '../verdicts.js';

const fix = 'treat TERM=dumb as you treat a pipe: whole lines, and no escape sequences.';

export const dumb: Check = {
  name: 'dumb',
  convention: 'TERM=dumb gets no cursor control.',
  cases: ({ isFullScreen, takesKeys }) => [
    {
      title: 'with TERM=dumb',
      condition: { terminal: { profile: 'dumb' }, spawn: { env: { TERM: 'dumb' } } },
      async judge(run) {
        await run.finish();
        const control = cursorControlIn(rawOutput(run));
        const sequence = control ?? sequenceIn(rawOutput(run));
        if (!sequence) return PASSED;
        if (isFullScreen) return skipped('It is a full-screen program, and needs a terminal that can move its cursor.');
        return {
          status: 'warned',
          withoutList: control && !takesKeys ? 'failed' : 'warned',
          message: `With TERM=dumb, as in an editor's shell buffer, its ${control ? 'cursor control shows' : 'escape sequences may show'} as garbage.`,
          evidence: `It writes ${sequence}`,
          fix,
        };
      },
    },
  ],
};
