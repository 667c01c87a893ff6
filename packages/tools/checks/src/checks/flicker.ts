import { type Check, type CheckVerdict, PASSED } from '../check.js';
import type { CheckRun } from '../check-run.js';

/** A few rows redrawn at a change of scene, or in answer to a key, are seen by few. */
const FEW = 4;
const FOR_EACH_INPUT = 24;

async function judge(trial: CheckRun, isFullScreen: boolean): Promise<CheckVerdict> {
  await trial.finish();
  if (trial.output().includes('\x1b[3J')) {
    return {
      status: 'failed',
      message: "It wipes the user's scrollback, with the output of all earlier commands.",
      evidence: 'It writes ESC[3J',
      mend: 'erase only your own rows, or use the alternate screen.',
    };
  }
  const over = (max: number): Promise<string | undefined> =>
    trial.complaint(
      `At most ${max} rows flicker`,
      () => trial.expect(trial.terminal).not.toFlicker({ max, soFar: true }),
      'Received',
      'First',
    );
  const some = await over(0);
  if (some === undefined) return PASSED;
  const [count] = /\d+/.exec(some) ?? [];
  return {
    status:
      (await over(FEW + FOR_EACH_INPUT * (trial.inputs + 2 * Number(isFullScreen)))) === undefined
        ? 'warned'
        : 'failed',
    message: 'It blanks rows and draws them again unchanged, which flickers, most of all over ssh and in tmux.',
    evidence: `${count} in all. The first: ${some.split('\n').at(-1)}`,
    mend: 'draw only what changed, write over a row before erasing its rest, or wrap each drawing in ESC[?2026h and ESC[?2026l.',
  };
}

export const flicker: Check = {
  name: 'flicker',
  promise: 'It does not blank and redraw unchanged rows, or wipe the scrollback.',
  cases: ({ isFullScreen }) => [{ title: 'a normal run', judge: (trial) => judge(trial, isFullScreen) }],
};
