import { type Conduct, watchConduct } from '#driver';
import { sameScreen } from '#screen';
import type { Check } from '../check.js';
import type { CheckRun } from '../check-run.js';
import type { CheckStage } from '../stages.js';
import { type CheckVerdict, NEVER_WAITS, PASSED, STAGE_MISSED, worstOf } from '../verdicts.js';

/** The shares of one processor above which a waiting program gets a warning, and fails. */
const WASTEFUL = 0.15;
const BURNING = 0.5;
/** The watch is cut into parts, and the quietest counts, since a program may still be loading at first. */
const PARTS = 3;
/** Output with a shorter pause than this belongs to one repaint, in milliseconds. */
const ONE_REPAINT = 8;
/** A screen that does change may be repainted needlessly this often before it gets a warning. */
const TOLERATED_REPAINTS = 10;

/** Counts the repaints that change the screen, and those that print text and leave it as it was. */
function watchRepaints({ engine: { state, log } }: CheckRun): {
  count(): { useful: number; needless: number };
  stop(): void;
} {
  const counts = { useful: 0, needless: 0 };
  const look = (time: number) => ({ time, screen: state.screen(), prints: state.display.prints });
  let [before, latest] = [look(-Infinity), look(-Infinity)];
  const endRepaint = (): void => {
    if (!sameScreen(before.screen, latest.screen)) counts.useful++;
    else if (latest.prints > before.prints) counts.needless++;
    before = latest;
  };
  const stop = log.subscribe(({ type, time }) => {
    if (type !== 'output') return;
    // A repaint that is written in pieces is over once the screen is as before, however soon the next one follows.
    if (time - latest.time > ONE_REPAINT || (latest.prints > before.prints && sameScreen(before.screen, latest.screen)))
      endRepaint();
    latest = look(time);
  });
  return {
    count() {
      endRepaint();
      return counts;
    },
    stop,
  };
}

function findBusyLoop(parts: readonly Conduct[], when: string): CheckVerdict | undefined {
  const share = Math.min(...parts.map(({ running, offered }) => running / offered));
  if (!(share > WASTEFUL)) return undefined;
  return {
    status: share > BURNING ? 'failed' : 'warned',
    message: `${when}, it keeps a processor busy, which drains the battery and spins up the fan.`,
    evidence: `It used at least ${Math.round(100 * share)}% of a processor, for as long as it was watched.`,
    fix: 'block on input, or wait with a timeout, instead of polling.',
  };
}

async function judge(run: CheckRun, stage: CheckStage): Promise<CheckVerdict> {
  if (!(await run.reach(stage, { mayHurry: true }))) return STAGE_MISSED;
  const { engine, durations } = run;
  const when = `Left alone ${stage.title}`;
  const repaints = watchRepaints(run);
  const parts: Conduct[] = [];
  // One repaint may be a late part of the start. The watch then goes on, to see whether another follows.
  while (!run.exit && parts.length < (repaints.count().needless === 1 ? 2 * PARTS : PARTS)) {
    const { conduct, untilCounted, stop } = watchConduct(engine.state);
    await run.until(() => false, durations.idleness / PARTS);
    await untilCounted();
    if (!run.exit) parts.push(conduct());
    stop();
  }
  repaints.stop();
  if (run.exit) return STAGE_MISSED;
  const { useful, needless } = repaints.count();
  const seconds = parts.reduce((sum, { duration }) => sum + duration, 0) / 1000;
  const isStill = needless > 1 && needless > 2 * useful && useful <= 1;
  const repainting: CheckVerdict | undefined =
    isStill || needless > TOLERATED_REPAINTS
      ? {
          status: isStill ? 'failed' : 'warned',
          message: `${when}, it keeps repainting an unchanged screen. That clears the user's selection, pulls the view out of the scrollback in some terminals, and wakes the machine.`,
          evidence: `${needless} repaints changed nothing, in ${seconds.toFixed(1)} seconds.`,
          fix: 'draw only when something has changed, or compare each frame with the last before you write it.',
        }
      : undefined;
  return worstOf(findBusyLoop(parts, when), repainting) ?? PASSED;
}

export const idle: Check = {
  name: 'idle',
  convention: 'While it waits, it neither repaints an unchanged screen nor burns CPU.',
  cases({ restingStages, takesKeys, hasQuit }) {
    // A program that has merely not ended may be at work.
    const stage = restingStages.findLast(({ kind }) => kind === 'input' || takesKeys || hasQuit);
    return stage ? [{ title: stage.title, judge: (run) => judge(run, stage) }] : NEVER_WAITS;
  },
};
