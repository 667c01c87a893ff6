import { failure } from '#driver';
import type { Appearance } from '#harness';
import type { ExitStatus } from '#recording';
import { quote, shorten } from '#values';
import { type CheckRun, type Expectation, type Point, PROMPTLY } from './check-run.js';
import { stackTraceIn } from './output-patterns.js';
import { untilSilent } from './silence.js';
import { type Drawing, drawingOf } from './stale-lines.js';

/** What a program does when nothing disturbs it. */
export interface ReferenceRun extends Expectation {
  readonly exit: ExitStatus | undefined;
  readonly isFullScreen: boolean;
  /** It waits for single keys, as a menu or a line editor does. */
  readonly takesKeys: boolean;
  /** Its own command line does, which outranks NO_COLOR. */
  readonly asksForColor: boolean;
  readonly hasStackTrace: boolean;
  readonly isSpinning: boolean;
  readonly drawing: Drawing;
  /** Some words that it printed only as it ended. */
  readonly closing: string | undefined;
  readonly points: readonly Point[];
  /** One or two of them, at which it has most to put right. */
  readonly keyPoints: readonly Point[];
}

/** Closer to the exit than this, a signal may come too late to say anything. */
const CLOSING = 300;
const MAX_PROMPTS = 4;
const MAX_LINES = 5;
/** A program that reads single keys and has been silent this long is waiting for one. */
const WAITING = 2500;

/** The first, the last and some between. */
function spread<T>(items: readonly T[], most: number): T[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, index) => items[Math.round((index * (items.length - 1)) / (most - 1))] as T);
}

function linePoints(
  trial: CheckRun,
  stages: readonly Appearance[],
  duration: number,
): (Point & { readonly isLively: boolean })[] {
  if (stages.length === 0) return [];
  const frames = trial.terminal.frames();
  const lines = stages.filter(({ time, text }) => duration - time > CLOSING && /\p{L}/u.test(text));
  return spread(lines, MAX_LINES).map((line) => {
    const after = frames.findIndex(({ time }) => time >= line.time);
    const isLively =
      frames[after]?.cursor.visible === false || frames[after]?.cursor.row === frames[after + 1]?.cursor.row;
    return {
      kind: 'line',
      line,
      title: `at ${quote(shorten(line.text.replace(/^[^\p{L}\p{N}]+(?=\p{L})/u, ''), 40))}`,
      remaining: duration - line.time,
      isLively,
    };
  });
}

export async function learnCourse(trial: CheckRun, timeout: number, hasQuit: boolean): Promise<ReferenceRun> {
  const { engine, terminal } = trial;
  const { state, log } = engine;
  await trial.begin();
  const startedAt = log.clock.now();
  const left = (): number => Math.max(1, startedAt + timeout - log.clock.now());
  await trial.untilScriptEnds();
  if (!trial.error)
    await untilSilent(engine, left(), hasQuit ? undefined : () => (state.display.modes.raw ? WAITING : Infinity));
  const rests = !trial.exit;
  const { raw, alternateScreen } = terminal.screen().modes;
  await trial.quit();
  if (trial.error) throw trial.error;
  if (hasQuit && !(await trial.endsWithin(Math.max(left(), PROMPTLY))))
    throw failure(state, 'The program did not end when it was told to quit. Check the keys, or leave them out.');
  const { exit, inputs } = trial;
  const duration = log.clock.now() - startedAt;
  const lastInput = (log.events.findLast(({ type }) => type === 'input')?.time ?? startedAt) - startedAt;
  const isFullScreen = alternateScreen || /\x1b\[\?(1049|1047|47)h/.test(trial.output());
  const prompts = spread([...Array(inputs).keys()], MAX_PROMPTS).map(
    (index): Point => ({ kind: 'input', index, title: `before input ${index + 1}`, remaining: Infinity }),
  );
  const { stages = [], closing = [] } = rests || log.truncated ? {} : trial.tracker().learn(CLOSING);
  const lines = linePoints(trial, stages, duration);
  const after = (duration - lastInput) / 2;
  const silence: Point[] = after > CLOSING ? [{ kind: 'time', after, title: 'halfway', remaining: after }] : [];
  const last: Point[] = rests
    ? [{ kind: 'rest', title: raw ? 'while it waits' : 'while it runs', remaining: Infinity }]
    : lines.length > 0
      ? lines
      : silence;
  return {
    exit,
    ends: exit !== undefined,
    limit: exit ? Math.ceil(2 * duration) + PROMPTLY : timeout,
    inputs,
    isFullScreen,
    takesKeys: trial.hasTakenKeys || (rests && Boolean(raw)),
    asksForColor: / --colou?r(=(?!n|off)| |$)/.test(state.program?.label ?? ''),
    hasStackTrace: stackTraceIn(trial.text()) !== undefined,
    isSpinning: !exit && (await trial.isSpinning()),
    drawing: drawingOf(trial),
    closing: closing.at(-1)?.match(/\p{L}[\p{L} ]{2,}\p{L}/u)?.[0],
    points: [...prompts, ...last],
    keyPoints: [...prompts.slice(0, 1), lines.find(({ isLively }) => isLively) ?? last[0] ?? []].flat(),
  };
}
