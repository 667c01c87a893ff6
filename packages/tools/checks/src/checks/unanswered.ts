import { waitForRest } from '#driver';
import type { Screen } from '#screen';
import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import { differenceOf } from '../compare/difference.js';
import { surplusWords, visibleWordsOf } from '../compare/words.js';
import type { Pause } from '../input-gate.js';
import type { ReferenceRun } from '../reference-run.js';
import { ASKS_NOTHING, type CheckVerdict, PASSED } from '../verdicts.js';
import { findStackTrace } from './after-exit.js';

const WHEN = 'In a terminal that answers no query';
const fix =
  'draw without waiting for the answers and take them when they come, or give all queries one timeout of a few hundred milliseconds.';

/** True if a screen has all words of the usual one, or has most of them and others in place of the rest. */
function looksReady(screen: Screen, usual: Screen): boolean {
  const [words, usualWords] = [visibleWordsOf(screen), visibleWordsOf(usual)];
  const missing = surplusWords(usualWords, words).length;
  return missing === 0 || (missing <= usualWords.length / 2 && surplusWords(words, usualWords).length > 0);
}

/** Starts the program, and returns how long it was idle before it looked ready. Time at work is left out, so load does not count. */
async function idleTimeToReady(run: CheckRun, usual: Screen, limit: number): Promise<number> {
  const { state } = run.engine;
  await run.start(0);
  const {
    value: isReady,
    changedAfter,
    unchangedFor,
    outcome,
  } = await waitForRest(state, {
    read: () => looksReady(state.screen(), usual),
    quiet: (isReady) => (isReady ? 0 : limit),
    timeout: 4 * limit,
  });
  return changedAfter.idle + (isReady && outcome !== 'ended' ? 0 : unchangedFor.idle);
}

export const unanswered: Check = {
  name: 'unanswered',
  convention: 'A terminal that answers no query does not delay it.',
  needsUnix: true,
  cases(reference: ReferenceRun) {
    if (!reference.asksTerminal) return ASKS_NOTHING;
    const usual = (reference.pauses[0] as Pause).screen;
    let usualTime = 0;
    return [
      {
        title: 'with no answers',
        condition: { terminal: { profile: { answers: false } } },
        baselines: [
          {
            // The usual profile leaves some queries unanswered too.
            title: 'with every answer',
            condition: { terminal: { profile: { base: 'modern' } } },
            async drive(run) {
              usualTime = await idleTimeToReady(run, usual, reference.timeout);
              return true;
            },
          },
        ],
        async judge(run, answered): Promise<CheckVerdict> {
          const { reaction, noticeableDelay } = run.durations;
          const delay = (await idleTimeToReady(run, usual, usualTime + reaction)) - usualTime;
          const crash = findStackTrace(run, reference, WHEN, fix);
          if (crash || delay < noticeableDelay) return crash ?? PASSED;
          const screen = run.terminal.screen();
          const isReady = looksReady(screen, usual);
          const missing = isReady ? [] : surplusWords(visibleWordsOf(answered), visibleWordsOf(screen));
          const seconds = `${(delay / 1000).toFixed(1)} seconds`;
          const fate = run.exit ? `it waits for ${seconds} and gives up` : `it is still not ready after ${seconds}`;
          return {
            status: delay >= 2 * noticeableDelay ? 'failed' : 'warned',
            message: `${WHEN}, as in some editors, consoles and CI logs, ${isReady ? `it starts ${seconds} late` : fate}.`,
            evidence: run.engine.state.hints.list(true).find((hint) => hint.includes('unanswered')),
            difference: differenceOf(
              { label: 'With answers', screen: answered, marks: missing },
              { label: 'Without', screen, marks: [] },
            ),
            fix,
          };
        },
      },
    ];
  },
};
