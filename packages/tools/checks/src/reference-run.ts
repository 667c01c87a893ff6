import { failure } from '#driver';
import { type ExitStatus, originOf } from '#recording';
import type { CheckRun, RunExpectations } from './check-run.js';
import { stackTraceIn } from './output-patterns.js';
import { isSpinning } from './processes.js';
import { rawOutput, screenText } from './run-output.js';
import { waitForSilence } from './silence.js';
import { type ChosenStages, chooseStages } from './stages.js';
import { type DrawingSummary, summarizeDrawing } from './stale-lines.js';

/**
 * What the program does when nothing disturbs it. Checks choose their cases from this, and compare their runs with it.
 */
export interface ReferenceRun extends RunExpectations, ChosenStages {
  readonly exit: ExitStatus | undefined;
  /** True if the program uses the alternate screen. */
  readonly isFullScreen: boolean;
  /** True if the program waits for single keys, as a menu or a line editor does. */
  readonly takesKeys: boolean;
  /** True if the command line asks for colour, as `--color` does. That overrides NO_COLOR. */
  readonly asksForColor: boolean;
  /** True if the program prints a stack trace even when undisturbed, so that one is no evidence in other runs. */
  readonly hasStackTrace: boolean;
  /** True if the program does not end, and keeps a processor busy even when undisturbed. */
  readonly isSpinning: boolean;
  readonly drawing: DrawingSummary;
  /** Some words that the program printed just before its exit. They show that another run has finished its work. */
  readonly closingWords: string | undefined;
}

/** Runs the program undisturbed until it exits, waits for input or has used up `timeout`, and describes what it did. */
export async function learnReference(run: CheckRun, timeout: number, hasQuit: boolean): Promise<ReferenceRun> {
  const { programRun, engine, terminal, inputs, durations } = run;
  const { state, log } = engine;
  await run.start();
  // The times of lines are counted from the spawn, so the duration has to be too.
  const startedAt = originOf(log) ?? log.clock.now();
  const timeLeft = (): number => Math.max(1, startedAt + timeout - log.clock.now());
  await programRun.waitForStartToEnd(timeout);
  // Without `quit` the program is expected to exit by itself, so silence ends the wait only if it waits for a key.
  const silenceWithoutQuit = (): number => (state.display.modes.raw ? durations.silenceInRawMode : Infinity);
  if (!run.error) await waitForSilence(engine, timeLeft(), durations, hasQuit ? undefined : silenceWithoutQuit);
  const staysRunning = !run.exit;
  const { raw, alternateScreen } = terminal.screen().modes;
  await run.quit();
  if (run.error) throw run.error;
  if (hasQuit && !(await run.exitsWithin(Math.max(timeLeft(), durations.reaction))))
    throw failure(state, 'The program did not end when it was told to quit. Check the keys, or leave them out.');

  const { exit } = run;
  const inputCount = inputs.count;
  const duration = log.clock.now() - startedAt;
  const lastInputTime = (log.events.findLast(({ type }) => type === 'input')?.time ?? startedAt) - startedAt;
  const { stages: lines = [], closing = [] } =
    staysRunning || log.truncated ? {} : programRun.learnStages(durations.closingTime);
  const timeoutWith = (slack: number): number => (exit ? Math.ceil(2 * duration) + slack : timeout);
  const isRaw = Boolean(raw);
  const frames = log.truncated ? [] : terminal.frames();
  return {
    ...chooseStages({ inputCount, lastInputTime, duration, staysRunning, isRaw, lines, frames }, durations.closingTime),
    exit,
    ends: exit !== undefined,
    timeout: timeoutWith(durations.stageSlack),
    exitTimeout: timeoutWith(durations.exitSlack),
    inputCount,
    isFullScreen: alternateScreen || /\x1b\[\?(1049|1047|47)h/.test(rawOutput(run)),
    takesKeys: inputs.sawRawMode || (staysRunning && isRaw),
    asksForColor: / --colou?r(=(?!n|off)| |$)/.test(state.program?.label ?? ''),
    hasStackTrace: stackTraceIn(screenText(run)) !== undefined,
    drawing: summarizeDrawing(frames, terminal.screen({ scrollback: true })),
    closingWords: closing.at(-1)?.match(/\p{L}[\p{L} ]{2,}\p{L}/u)?.[0],
    isSpinning: !exit && (await isSpinning(run)),
  };
}
