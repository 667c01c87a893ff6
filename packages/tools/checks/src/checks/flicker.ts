import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import { rawOutput } from '../run-output.js';
import { type AssertionFailure, tryAssertion } from '../try-assertion.js';
import { type CheckVerdict, PASSED } from '../verdicts.js';

/** Flicker up to these limits gives only a warning. Few users notice a single redraw, or one in response to a key. */
const TOLERATED_ROWS = 4;
const TOLERATED_ROWS_PER_INPUT = 24;

async function judge(run: CheckRun, isFullScreen: boolean): Promise<CheckVerdict> {
  await run.finish();
  if (rawOutput(run).includes('\x1b[3J')) {
    return {
      status: 'failed',
      message: "It wipes the user's scrollback, with the output of all earlier commands.",
      evidence: 'It writes ESC[3J',
      fix: 'erase only your own rows, or use the alternate screen.',
    };
  }
  const flickerOver = (max: number): Promise<AssertionFailure | undefined> =>
    tryAssertion(run, `At most ${max} rows flicker`, (expect) =>
      expect(run.terminal).not.toFlicker({ max, soFar: true }),
    );
  const failure = await flickerOver(0);
  if (!failure) return PASSED;
  // Entering and leaving the alternate screen may each redraw as much as an input does.
  const tolerated = TOLERATED_ROWS + TOLERATED_ROWS_PER_INPUT * (run.inputs.count + (isFullScreen ? 2 : 0));
  return {
    status: (await flickerOver(tolerated)) ? 'failed' : 'warned',
    message: 'It blanks rows and draws them again unchanged, which flickers, most of all over ssh and in tmux.',
    evidence: `${failure.facts.flickerCount} in all. The first: ${failure.evidence('First')}`,
    fix: 'draw only what changed, write over a row before erasing its rest, or wrap each drawing in ESC[?2026h and ESC[?2026l.',
  };
}

export const flicker: Check = {
  name: 'flicker',
  convention: 'It does not blank and redraw unchanged rows, or wipe the scrollback.',
  canShareRun: true,
  cases: ({ isFullScreen }) => [
    { title: 'a normal run', sharesReferenceRun: true, judge: (run) => judge(run, isFullScreen) },
  ],
};
