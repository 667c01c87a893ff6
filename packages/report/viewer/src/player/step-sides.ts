import type { LoggedEvent, StepData, TraceStep } from '#recording';
import type { AttemptPlayable, AttemptPosition } from './attempt-playable.js';
import { firstAnswer } from './first-answer.js';
import type { Playback } from './playback.js';

/**
 * If the next action follows within this many milliseconds, the program may have had no time to answer the previous
 * one.
 */
const MIN_ANSWER_TIME = 100;
const LATE_ANSWER_NOTE =
  'The next action came before the program answered this one. This is the first change after it.';
const EVIDENCE_NOTE = 'This is the frame that made the step fail.';

/** The positions that the player's Before and After buttons show for a step. */
export interface StepSides {
  readonly Before: AttemptPosition;
  readonly After: AttemptPosition;
  /** Says why `After` is not the screen at the step's end, where that could mislead. */
  readonly note?: string;
}

const isAction = ({ type }: LoggedEvent): boolean => ['spawn', 'input', 'resize', 'signal', 'theme'].includes(type);

/**
 * Returns the position after the first `count` events. Its time is the nearest to `time` that lies between those events
 * and the next.
 */
function afterEvents(focus: Playback, count: number, time: number): AttemptPosition {
  const { events } = focus.recording;
  const earliest = events[Math.min(count, events.length) - 1]?.time ?? 0;
  const latest = events[count]?.time ?? Infinity;
  return { time: Math.min(latest, Math.max(earliest, time)), focus, moment: focus.afterEvents(count) };
}

/** Returns the time of the test's next action on another terminal or through `run`, or Infinity if there is none. */
function nextActionElsewhere({ playbacks, activities }: AttemptPlayable, focus: Playback, since: number): number {
  const onTerminals = playbacks
    .filter((playback) => playback !== focus)
    .map(({ recording }) => recording.events.find((event) => event.time > since && isAction(event))?.time);
  const run = activities.find(({ kind, from }) => kind === 'run' && from > since)?.from;
  return Math.min(...[...onTerminals, run].map((time) => time ?? Infinity));
}

/**
 * Finds the position that shows a step's effect. An action returns as soon as its input is sent, so its effect is the
 * screen just before the next action.
 */
function effectOf(
  playable: AttemptPlayable,
  focus: Playback,
  step: StepData,
  trace: TraceStep,
): Omit<StepSides, 'Before'> {
  const { events } = focus.recording;
  const last = events.findLastIndex((event, index) => index < trace.after && isAction(event));
  const sentAt = events[last]?.time;
  if (last < trace.before || sentAt === undefined) return { After: afterEvents(focus, trace.after, step.to) };
  const next = events.findIndex((event, index) => index >= trace.after && isAction(event));
  const nextAt = Math.min(events[next]?.time ?? Infinity, nextActionElsewhere(playable, focus, sentAt));
  const count = Math.max(trace.after, Math.min(next < 0 ? Infinity : next, focus.countAt(nextAt)));
  const After = afterEvents(focus, count, step.to);
  if (nextAt - sentAt > MIN_ANSWER_TIME || events[last]?.type === 'resize') return { After };
  const answer = firstAnswer(focus.history, last);
  if (!answer || answer.event < count) return { After };
  return { After: { time: events[answer.event]?.time ?? step.to, focus, moment: answer }, note: LATE_ANSWER_NOTE };
}

/** Returns the positions before and after a step, or undefined if there is no such step. */
export function sidesOf(playable: AttemptPlayable, index: number): StepSides | undefined {
  const { steps } = playable.attempt;
  const step = steps[index];
  if (!step) return undefined;
  const { trace } = step;
  const focus = playable.playbacks.find((playback) => playback.index === trace?.terminal);
  if (trace && focus) {
    const Before = afterEvents(focus, trace.before, step.from);
    const evidence = trace.evidence && playable.atRecorded(trace.terminal, trace.evidence);
    if (evidence) return { Before, After: evidence, note: EVIDENCE_NOTE };
    return { Before, ...effectOf(playable, focus, step, trace) };
  }
  const end = steps.findIndex(({ depth }, later) => later > index && depth <= step.depth);
  const inner = steps.findLastIndex((other, later) => other.trace && later > index && (end < 0 || later < end));
  const innerSides = sidesOf(playable, inner);
  const own = innerSides ? { time: step.to, focus: innerSides.After.focus } : playable.latestAt(step.to);
  const Before = { time: step.from, focus: own.focus };
  return innerSides && (innerSides.note || innerSides.After.time >= step.to)
    ? { ...innerSides, Before }
    : { Before, After: own };
}
