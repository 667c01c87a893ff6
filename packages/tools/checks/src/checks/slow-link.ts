import type { Screen } from '#screen';
import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import { differenceOf } from '../compare/difference.js';
import { isLively, misplacedWords, surplusWords, visibleWordsOf, type Word, wordsOf } from '../compare/words.js';
import type { ReferenceRun } from '../reference-run.js';
import { ASKS_NOTHING, type CheckVerdict, PASSED, STAGE_MISSED } from '../verdicts.js';
import { findStackTrace } from './after-exit.js';

const WHEN = 'When the answers to its queries come late, as over ssh';
const fix = 'recognise answers in the input at any time, and drop those that nothing waits for any more.';

/** Runs the program to its first wait or its end, and until no answer is on its way. */
async function driveToRest(run: CheckRun, reference: ReferenceRun): Promise<boolean> {
  const [stage] = reference.restingStages;
  if (!stage) return run.finish();
  await run.reach(stage, { mayHurry: true });
  const { answers } = run.engine.supervisor;
  // Each answer may lead to another query. A program that never stops asking is judged as it is after a few.
  for (let round = 0; round < 5 && answers.isOnItsWay && !run.exit; round++) {
    await run.until(() => !answers.isOnItsWay, run.durations.reaction);
    await run.fallSilent();
  }
  return true;
}

/** Returns the words that the late answers left, or took away. A program may rightly look as it does with no answers. */
function strayWords(late: Screen, prompt: Screen, silent: Screen, answers: string): [missing: Word[], stray: Word[]] {
  const notIn = (screen: Screen, other: Screen): Set<Word> => new Set(surplusWords(wordsOf(screen), wordsOf(other)));
  const [notInPrompt, notInSilent] = [notIn(late, prompt), notIn(late, silent)];
  const stray = [...notInPrompt].filter((word) => notInSilent.has(word));
  if (isLively(prompt, silent)) return [[], stray.filter(({ text }) => text.length > 2 && answers.includes(text))];
  const varying = new Set(misplacedWords(prompt, silent));
  return [surplusWords(visibleWordsOf(prompt), visibleWordsOf(late)).filter((word) => !varying.has(word)), stray];
}

async function judge(run: CheckRun, reference: ReferenceRun, prompt: Screen, silent: Screen): Promise<CheckVerdict> {
  if (!(await driveToRest(run, reference)) && !run.exit) return STAGE_MISSED;
  const crash = findStackTrace(run, reference, WHEN, fix);
  if (crash) return crash;
  const { log, state } = run.engine;
  const late = run.terminal.screen({ scrollback: true });
  const answers = log.events.map((event) => (event.type === 'reply' ? event.text : '')).join('');
  const [missing, stray] = strayWords(late, prompt, silent, answers);
  const difference = differenceOf(
    { label: 'With prompt answers', screen: prompt, marks: missing },
    { label: 'With late answers', screen: late, marks: stray },
  );
  const hasEndedEarly = run.exit !== undefined && reference.restingStages.length > 0;
  if (hasEndedEarly || difference) {
    const effect = hasEndedEarly ? 'it takes them for keys, and ends' : 'they are taken for typing';
    return { status: 'failed', message: `${WHEN}, ${effect}.`, difference, fix };
  }
  if (!run.exit || !state.display.termios?.unread) return PASSED;
  return {
    status: 'warned',
    message: `${WHEN}, it ends before they arrive, and they are typed into the user's shell.`,
    fix: 'end the queries with ESC[c, which every terminal answers, and read up to that answer before you exit.',
  };
}

export const slowLink: Check = {
  name: 'slow-link',
  convention: 'Late answers to its queries are not taken for typing.',
  needsUnix: true,
  cases(reference, { slowLink }) {
    if (!reference.asksTerminal) return ASKS_NOTHING;
    if (!reference.recording.events.some(({ type }) => type === 'reply'))
      return 'This terminal answers none of its queries.';
    return [
      {
        title: `with answers ${slowLink} ms late`,
        condition: { terminal: { profile: { answerDelay: slowLink } } },
        baselines: [
          { title: 'with prompt answers', drive: (run) => driveToRest(run, reference) },
          {
            title: 'with no answers',
            condition: { terminal: { profile: { answers: false } } },
            // A program that hangs without answers is for `unanswered` to report, so any screen will do.
            async drive(run) {
              await run.start(0);
              await run.until(() => run.engine.state.hasDrawn, reference.timeToDraw + 2 * slowLink);
              if (run.engine.state.hasDrawn) await run.fallSilent();
              return true;
            },
          },
        ],
        judge: (run, prompt, silent) => judge(run, reference, prompt, silent),
      },
    ];
  },
};
