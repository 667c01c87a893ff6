import { stripVTControlCharacters } from 'node:util';
import { waitForRest } from '#driver';
import { describeExit } from '#recording';
import { drawScreenBox } from '#screen';
import { shorten, showInvisible } from '#values';
import type { Check, CheckCase } from '../check.js';
import type { CheckRun } from '../check-run.js';
import { stackTraceIn } from '../output-patterns.js';
import { isSpinning, SPINNING_UNKNOWN } from '../processes.js';
import type { ReferenceRun } from '../reference-run.js';
import { rawOutput } from '../run-output.js';
import { type CheckVerdict, PASSED, STAGE_MISSED, skipped } from '../verdicts.js';
import { SIZE_FIX } from './narrow.js';

type Size = readonly [cols: number, rows: number];

/** A container often reports 0×0, which many programs take for 80×24. So the smallest real size is tried too. */
const START_SIZES: readonly Size[] = [
  [0, 0],
  [1, 1],
];
/** Large enough for a guard against the smallest windows to let it through. */
const SMALL: Size = [12, 5];
const LATER_SIZES: readonly Size[] = [[24, 8], SMALL, [4, 3], [80, 1], [1, 24], [1, 1], [0, 0]];
const REFUSAL = /small|narrow|short|size|at least|minimum|requires?\b|not enough/i;
const LAST_LINES = 8;
const fix = `${SIZE_FIX} Take 0 for a size that is unknown.`;

/** Returns the output as plain lines, since a tiny screen cannot show a message. */
const plainOutput = (run: CheckRun): string =>
  stripVTControlCharacters(rawOutput(run).replaceAll('\x1b[?1049l', '\n')).replace(/\r+\n/g, '\n');

function finding(run: CheckRun, status: 'failed' | 'warned', message: string, evidence?: string): CheckVerdict {
  const lines = plainOutput(run)
    .trim()
    .split('\n')
    .filter((line) => !/^ +at /.test(line))
    .slice(-LAST_LINES);
  const text = lines.map((line) => shorten(showInvisible(run.engine.state.secrets.blank(line)), 120)).join('\n');
  return { status, message, evidence, fix, screen: drawScreenBox('the end of its output', text) };
}

/** What has happened to the window, and the words for that in a message. */
interface Trial {
  readonly kind: 'started small' | 'started with no size' | 'shrunk' | 'restored';
  readonly when: string;
}

/** Judges an exit. A program may refuse to start in a window that is too small, if it says so. */
function findCrash(run: CheckRun, reference: ReferenceRun, { kind, when }: Trial): CheckVerdict | undefined {
  const { exit } = run;
  const trace = reference.hasStackTrace ? undefined : stackTraceIn(plainOutput(run));
  if (trace) return finding(run, 'failed', `${when}, it crashes with a stack trace.`, trace);
  if (
    !exit ||
    exit.exitCode === 0 ||
    (exit.exitCode === reference.exit?.exitCode && exit.signal === reference.exit.signal)
  )
    return undefined;
  const isRefusal = !exit.signal && REFUSAL.test(plainOutput(run).slice(-300));
  if (isRefusal)
    return kind === 'shrunk'
      ? finding(run, 'warned', `${when}, it gives up, and the user loses their place.`)
      : undefined;
  // Few users start a program in so small a window, and fewer expect it to work.
  if (!exit.signal && kind === 'started small')
    return finding(run, 'warned', `${when}, it ${describeExit(exit)}, and does not say that the window is too small.`);
  return finding(run, 'failed', `${when}, it crashes: it ${describeExit(exit)}.`);
}

/** Waits until the program has written something and stopped, or has been idle for `patience` without writing. */
async function waitForReaction({ engine: { state }, durations }: CheckRun, patience: number): Promise<boolean> {
  const before = state.lastOutputAt;
  await waitForRest(state, {
    read: () => state.lastOutputAt > before,
    quiet: (hasReacted) => (hasReacted ? durations.glance : patience),
    busyLimit: patience + durations.patience,
    timeout: durations.reaction,
  });
  return state.lastOutputAt > before;
}

/** Gives the program its usual window back, and sees that it still comes to its end. */
async function judgeTheRest(run: CheckRun, reference: ReferenceRun, trial: Trial): Promise<CheckVerdict> {
  const { programRun, terminal, inputs } = run;
  const { when } = trial;
  const { cols, rows } = reference.pauses[0]?.screen ?? terminal.screen();
  const waits = reference.restingStages.length > 0;
  if (waits && !run.exit) await terminal.resize(cols, rows);
  // The user's `start` may be waiting for a text that the tiny window had no room for.
  const canGoOn = !waits || programRun.hasStartEnded || inputs.count > 0;
  const hasFinished = reference.ends && canGoOn && (await run.finish({ mayStayAtPrompt: true }));
  if (!hasFinished && waits && !run.exit) await waitForReaction(run, run.durations.glance);
  const crash = findCrash(run, reference, trial);
  if (crash || hasFinished || run.exit) return crash ?? PASSED;
  const isBusy = run.engine.supervisor.child?.processTree.isBusy() || run.engine.log.truncated;
  if (isBusy && !reference.isSpinning && (await isSpinning(run)))
    return finding(run, 'failed', `${when}, it hangs, and keeps a processor busy.`);
  if (reference.ends && canGoOn && !run.error && !run.hasAnsweredLastKey())
    return finding(run, 'failed', `${when}, it hangs.`);
  return run.engine.supervisor.livingProcesses() ? PASSED : skipped(SPINNING_UNKNOWN);
}

async function judgeStart(run: CheckRun, reference: ReferenceRun, [cols, rows]: Size): Promise<CheckVerdict> {
  const when = `Started in a window of ${cols}×${rows}`;
  await run.start(0);
  if (reference.restingStages.length > 0) {
    const { state } = run.engine;
    await waitForRest(state, {
      read: () => state.display.prints > 0,
      quiet: (hasPrinted) => (hasPrinted ? run.durations.tinyStart : reference.timeToDraw + run.durations.debounce),
      busyLimit: reference.timeToDraw + run.durations.reaction,
      timeout: reference.timeout,
    });
  }
  return judgeTheRest(run, reference, { kind: cols > 0 ? 'started small' : 'started with no size', when });
}

async function judgeLater(run: CheckRun, reference: ReferenceRun): Promise<CheckVerdict> {
  const { durations } = run;
  if (!reference.keyStages[0] || !(await run.reach(reference.keyStages[0], { mayHurry: true }))) return STAGE_MISSED;
  let patience = durations.debounce;
  for (const [cols, rows] of LATER_SIZES) {
    if (run.exit) break;
    await run.terminal.resize(cols, rows);
    // A program that did not react to one size is not waited for again.
    if (!(await waitForReaction(run, patience))) patience = durations.glance;
    const crash = findCrash(run, reference, { kind: 'shrunk', when: `When the window shrinks to ${cols}×${rows}` });
    if (crash) return crash;
  }
  return judgeTheRest(run, reference, { kind: 'restored', when: 'After the window has shrunk to nothing' });
}

export const tiny: Check = {
  name: 'tiny',
  convention: 'It neither crashes nor hangs in a tiny window.',
  needsUnix: true,
  cases(reference) {
    const atStart = [...START_SIZES, ...(reference.isFullScreen ? [SMALL] : [])].map(
      ([cols, rows]): CheckCase => ({
        title: `started at ${cols}×${rows}`,
        condition: { spawn: { cols, rows } },
        judge: (run) => judgeStart(run, reference, [cols, rows]),
      }),
    );
    const later: CheckCase = { title: 'shrunk step by step', judge: (run) => judgeLater(run, reference) };
    return reference.keyStages.length > 0 ? [later, ...atStart] : atStart;
  },
};
