import { failure, isQuery } from '#driver';
import type { FirstRun } from '#harness';
import { originOf, type Recording } from '#recording';
import type { Screen } from '#screen';
import type { CheckRun, RunExpectations } from './check-run.js';
import { type Pause, pauseOf } from './input-gate.js';
import type { KnownRests } from './known-rests.js';
import { stackTraceIn } from './output-patterns.js';
import { isSpinning } from './processes.js';
import { rawOutput, screenText } from './run-output.js';
import { waitForSilence } from './silence.js';
import { type CheckStage, type ChosenStages, chooseStages } from './stages.js';
import { type DrawingSummary, summarizeDrawing } from './stale-lines.js';

/**
 * What the program does when nothing disturbs it. Checks choose their cases from this, and compare their runs with it.
 */
export interface ReferenceRun extends Omit<FirstRun, keyof ChosenStages>, RunExpectations, ChosenStages {
  readonly recording: Recording;
  /** The moment before each input, and then the one at which the program waited for `quit`, or had exited. */
  readonly pauses: readonly Pause[];
  readonly knownRests: KnownRests;
  /** The milliseconds from the spawn to its first text. */
  readonly timeToDraw: number;
  /** True if the user said how to quit the program. */
  readonly hasQuit: boolean;
  /** True if each run has a copy of the folder, so that what a key does to the files is thrown away. */
  readonly isInCopy: boolean;
  /** True if the program sends the terminal a query. */
  readonly asksTerminal: boolean;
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

/** Returns the screen that the reference run showed at a stage where it waited. */
export const screenAt = ({ pauses }: ReferenceRun, stage: CheckStage): Screen =>
  (pauses.at(stage.kind === 'input' ? stage.index : -1) as Pause).screen;

/** Runs the program undisturbed until it exits, waits for input or has used up `timeout`, and describes what it did. */
export async function learnReference(
  run: CheckRun,
  timeout: number,
  { hasQuit, isInCopy }: Pick<ReferenceRun, 'hasQuit' | 'isInCopy'>,
): Promise<ReferenceRun> {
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
  const pauses = [...inputs.pauses, pauseOf(engine)];
  run.rests.add(engine);
  await run.quit();
  if (run.error) throw run.error;
  if (hasQuit && !(await run.exitsWithin(Math.max(timeLeft(), durations.reaction))))
    throw failure(state, 'The program did not end when it was told to quit. Check the keys, or leave them out.');

  run.isOver = true;
  const { exit } = run;
  const output = rawOutput(run);
  const inputCount = inputs.count;
  const duration = log.clock.now() - startedAt;
  const inputTimes = log.events.filter(({ type }) => type === 'input').map(({ time }) => time - startedAt);
  const [firstInputTime, lastInputTime] = [inputTimes[0] ?? 0, inputTimes.at(-1) ?? 0];
  const { stages: lines = [], closing = [] } =
    staysRunning || log.truncated ? {} : programRun.learnStages(durations.closingTime);
  const timeoutWith = (slack: number): number => (exit ? Math.ceil(2 * duration) + slack : timeout);
  const isRaw = Boolean(raw);
  const frames = log.truncated ? [] : terminal.frames();
  return {
    ...chooseStages({ inputCount, lastInputTime, duration, staysRunning, isRaw, lines, frames }, durations.closingTime),
    recording: { header: log.header, events: [...log.events] },
    pauses,
    knownRests: run.rests,
    timeToDraw: frames.find((frame) => frame.text() !== '')?.time ?? 0,
    hasQuit,
    isInCopy,
    asksTerminal: output.split(/(?=\x1b)/).some((sequence) => isQuery(`${sequence}\x1b`)),
    exit,
    ends: exit !== undefined,
    timeout: timeoutWith(durations.stageSlack),
    exitTimeout: timeoutWith(durations.exitSlack),
    inputCount,
    hasNoPrompt: pauses[0]?.screen.text() === '' && firstInputTime > durations.silenceElsewhere,
    isFullScreen: alternateScreen || /\x1b\[\?(1049|1047|47)h/.test(output),
    takesKeys: inputs.pauses.some(({ screen }) => screen.modes.raw) || (staysRunning && isRaw),
    asksForColor: / --colou?r(=(?!n|off)| |$)/.test(state.program?.label ?? ''),
    hasStackTrace: stackTraceIn(screenText(run)) !== undefined,
    drawing: summarizeDrawing(frames, terminal.screen({ scrollback: true })),
    closingWords: closing.at(-1)?.match(/\p{L}[\p{L} ]{2,}\p{L}/u)?.[0],
    isSpinning: !exit && (await isSpinning(run)) === true,
  };
}
