import type { Screen } from '#screen';
import type { Check, CheckBaseline, CheckCase } from '../check.js';
import type { CheckRun } from '../check-run.js';
import { watchNewDrawing } from '../compare/replay.js';
import {
  fullScreenFault,
  inlineFault,
  lastLineFault,
  type Resize,
  type ResizeFault,
} from '../compare/resize-faults.js';
import { isLively } from '../compare/words.js';
import { EARLIER_LINE } from '../conditioned-terminal.js';
import { type ReferenceRun, screenAt } from '../reference-run.js';
import { outputOf } from '../run-output.js';
import type { CheckStage } from '../stages.js';
import { byAddedRule, type CheckVerdict, PASSED, STAGE_MISSED, skipped, TOO_QUICK, worstOf } from '../verdicts.js';
import { findStackTrace } from './after-exit.js';
import { judgeErasing, NARROW, SIZE_FIX } from './narrow.js';

interface Size {
  readonly cols: number;
  readonly rows: number;
}

const REDRAW = 'on SIGWINCH, read the size again and draw everything anew.';
const KEEP_SHORT =
  'no count of rows suits both a terminal that rewraps and one that does not, so keep the rows that you redraw short, or use the alternate screen.';

/** For each kind of fault: what the user suffers, and the usual mend for an inline program. */
const FAULTS: Readonly<Record<ResizeFault['kind'], readonly [suffering: string, fix: string]>> = {
  'lost lines': ['it erases lines that should stay, such as earlier output', KEEP_SHORT],
  'old copy': ['a part of its old drawing stays on the screen', KEEP_SHORT],
  broken: ['it does not draw again, and its borders wrap', REDRAW],
  blank: ['its screen is blank', REDRAW],
  'old layout': ['it is still drawn for the old size', REDRAW],
  'other layout': ['it does not look as it does when started at that size', REDRAW],
};

/** Returns a narrower size and a wider one. The height changes only for a program that fills the screen. */
function sizesFor({ cols, rows, modes }: Screen): Size[] {
  const change = modes.alternateScreen ? Math.floor(rows / 4) : 0;
  return [
    { cols: Math.min(NARROW, Math.ceil(cols * 0.6)), rows: rows - change },
    { cols: Math.min(cols + 30, 1000), rows: Math.min(rows + change, 1000) },
  ];
}

/** True if, of the lines around the cursor, only its own will wrap. Terminals disagree on that line, so no program can be right. */
function onlyCursorLineWraps(screen: Screen, cols: number): boolean {
  const wraps = (offset: number): boolean => screen.line(screen.cursor.row + offset).end > cols;
  return wraps(0) && !wraps(-1) && !wraps(1);
}

async function resizeAndCompare(
  run: CheckRun,
  fresh: Screen,
  original: Screen,
  findFault: (resize: Resize) => ResizeFault | undefined,
): Promise<ResizeFault | undefined> {
  const { engine, terminal } = run;
  const drawing = watchNewDrawing(engine);
  let untouched = original;
  const stopLooking = engine.log.subscribe(({ type }) => {
    if (type === 'resize') untouched = engine.emulator.screen(true);
  });
  try {
    await terminal.resize(fresh.cols, fresh.rows);
    const faultOn = (now: Screen): ResizeFault | undefined =>
      findFault({ fresh, original, untouched, redrawn: drawing.screen(), now });
    return faultOn(await run.settle((now) => !faultOn(now)));
  } finally {
    stopLooking();
    drawing.stop();
  }
}

async function judgeAtRest(
  run: CheckRun,
  reference: ReferenceRun,
  stage: CheckStage,
  rewraps: boolean,
  freshScreens: readonly Screen[],
): Promise<CheckVerdict> {
  if (!(await run.reach(stage, { mayHurry: true }))) return STAGE_MISSED;
  const original = run.terminal.screen({ scrollback: true });
  const { alternateScreen, raw } = original.modes;
  const excuses = {
    isLively: isLively(original, screenAt(reference, stage)),
    hasState: stage !== reference.stages[0],
  };
  // A program such as top fills the window without the alternate screen. It cannot help what scrolls out of it.
  const hasClearedScreen = raw && !original.text({ scrollback: true }).includes(EARLIER_LINE);
  const findFault = (resize: Resize): ResizeFault | undefined =>
    alternateScreen || (hasClearedScreen && resize.redrawn.text() !== '')
      ? fullScreenFault(resize, excuses)
      : (inlineFault(resize) ?? (rewraps && raw ? lastLineFault(resize) : undefined));
  const findings: CheckVerdict[] = [];
  for (const fresh of freshScreens) {
    const verb = fresh.cols < original.cols ? 'narrowed' : 'widened';
    const terminalKind = alternateScreen ? '' : `, in a terminal that ${rewraps ? 'rewraps lines' : 'does not rewrap'}`;
    const when = `After the window is ${verb} ${stage.title}${terminalKind}`;
    const fault = await resizeAndCompare(run, fresh, original, findFault);
    const crash = findStackTrace(run, reference, when, SIZE_FIX);
    if (crash) return verb === 'narrowed' ? crash : byAddedRule(crash);
    if (run.exit) return skipped('It ended when the window was resized.');
    if (!fault) continue;
    const { kind, difference } = fault;
    const isMinor = kind === 'other layout' || (!alternateScreen && onlyCursorLineWraps(original, fresh.cols));
    const [suffering, fix] = FAULTS[kind];
    const status = isMinor ? 'warned' : 'failed';
    findings.push(
      byAddedRule({ status, message: `${when}, ${suffering}.`, difference, fix: alternateScreen ? REDRAW : fix }),
    );
    if (!isMinor) break;
  }
  return worstOf(...findings) ?? PASSED;
}

/** At a stage where the program waits, its screen is compared with fresh starts at the new sizes. */
function casesAtRest(reference: ReferenceRun, stage: CheckStage): CheckCase[] {
  const screen = screenAt(reference, stage);
  const hasEarlierOutput = !screen.modes.alternateScreen;
  const baselines = sizesFor(screen).map(
    (size): CheckBaseline => ({
      title: `a fresh start at ${size.cols}×${size.rows}, ${stage.title}`,
      condition: { spawn: size, hasEarlierOutput },
      drive: (run) => run.reach(stage, { mayHurry: true }),
    }),
  );
  let answersResize = true;
  // No terminal rewraps the alternate screen.
  return (hasEarlierOutput ? [true, false] : [true]).map((rewrap) => ({
    title: `narrowed and widened ${stage.title}${rewrap ? '' : ', with no rewrapping'}`,
    condition: { terminal: { profile: { rewrap } }, hasEarlierOutput },
    baselines,
    // A program that writes nothing after a resize cannot erase too much.
    isNeedless: () => !answersResize,
    async judge(run, ...freshScreens) {
      const verdict = await judgeAtRest(run, reference, stage, rewrap, freshScreens);
      const { events } = run.engine.log;
      const resizedAt = events.findIndex(({ type }) => type === 'resize');
      answersResize = resizedAt < 0 || events.findLastIndex(({ type }) => type === 'output') > resizedAt;
      return verdict;
    },
  }));
}

/** A program that is at work, or that redraws only at the next key, is judged by what is left at its end. */
function caseToTheEnd(reference: ReferenceRun, stage: CheckStage): CheckCase {
  return {
    title: `to ${NARROW} columns ${stage.title}`,
    async judge(run) {
      if (!(await run.reach(stage, { mayHurry: true }))) return STAGE_MISSED;
      await run.terminal.resize(NARROW, run.terminal.screen().rows);
      const fix = 'read the width again for each drawing, or on SIGWINCH.';
      return judgeErasing(run, reference, `After the window is narrowed ${stage.title}`, fix, true);
    },
  };
}

/** Where lines are not rewrapped, a program at work that expects them to be erases too many. */
function caseOfLostLines(stage: CheckStage): CheckCase {
  return {
    title: `to ${NARROW} columns ${stage.title}, with no rewrapping`,
    condition: { terminal: { profile: { rewrap: false } }, hasEarlierOutput: true },
    baselines: [
      {
        title: `a whole run at ${NARROW} columns`,
        condition: { spawn: { cols: NARROW }, hasEarlierOutput: true },
        drive: (run) => run.finish(),
      },
    ],
    async judge(run, fresh) {
      if (!(await run.reach(stage))) return STAGE_MISSED;
      const original = run.terminal.screen({ scrollback: true });
      await run.terminal.resize(NARROW, original.rows);
      if (!(await run.finish())) return STAGE_MISSED;
      const now = run.terminal.screen({ scrollback: true });
      const { kind, difference } = inlineFault({ fresh, original, untouched: original, redrawn: now, now }) ?? {};
      if (kind !== 'lost lines') return PASSED;
      const [suffering, fix] = FAULTS[kind];
      const message = `After the window is narrowed ${stage.title}, in a terminal that does not rewrap, ${suffering}.`;
      return byAddedRule({ status: 'failed', message, difference, fix });
    },
  };
}

export const resize: Check = {
  name: 'resize',
  convention: 'After a resize it looks as after a fresh start, with no old copy left and no line lost.',
  cases(reference) {
    const { keyStages, restingStages, isFullScreen, drawing, recording } = reference;
    if (keyStages.length === 0) return TOO_QUICK;
    const movesUp = /\x1b\[\d*[AF]/.test(outputOf(recording));
    const erases = drawing.erased.length > 0 || drawing.barCells !== undefined;
    const atWork = keyStages.filter(({ remaining }) => remaining < Infinity);
    return [
      ...restingStages.flatMap((stage) => casesAtRest(reference, stage)),
      ...(erases && !isFullScreen ? keyStages : atWork).map((stage) => caseToTheEnd(reference, stage)),
      ...(movesUp && !isFullScreen ? atWork.map(caseOfLostLines) : []),
    ];
  },
};
