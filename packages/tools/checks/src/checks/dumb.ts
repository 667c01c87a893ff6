import { type Check, PASSED, skipped } from '../check.js';
import { cursorControlIn, sequenceIn } from '../output-patterns.js';

const mend = 'treat TERM=dumb as you treat a pipe: whole lines, and no escape sequences.';

export const dumb: Check = {
  name: 'dumb',
  promise: 'TERM=dumb gets no cursor control.',
  cases: ({ isFullScreen, takesKeys }) => [
    {
      title: 'with TERM=dumb',
      condition: { terminal: { profile: 'dumb' }, spawn: { env: { TERM: 'dumb' } } },
      async judge(trial) {
        await trial.finish();
        const control = cursorControlIn(trial.output());
        const sequence = control ?? sequenceIn(trial.output());
        if (!sequence) return PASSED;
        if (isFullScreen) return skipped('It is a full-screen program, and needs a terminal that can move its cursor.');
        return {
          status: control && !takesKeys ? 'failed' : 'warned',
          message: `With TERM=dumb, as in an editor's shell buffer, its ${control ? 'cursor control shows' : 'escape sequences may show'} as garbage.`,
          evidence: `It writes ${sequence}`,
          mend,
        };
      },
    },
  ],
};
