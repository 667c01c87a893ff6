import type { Moment } from '#history';
import type { LoggedEvent, StepData, TraceStep } from '#recording';
import { changedSpans, type Span, sameLines } from '#screen';
import type { AttemptPlayable, AttemptPosition } from './attempt-playable.js';
import type { Playback } from './playback.js';

/**
 * If the next action follows within this many milliseconds, the program may have had no time to answer the previous
 * one.
 */
const MIN_ANSWER_TIME = 100;

/** The positions that the player's Before and After buttons show for a step. */
export interface StepSides {
  readonly Before: AttemptPosition;
  readonly After: AttemptPosition;
  /** True if the program answered only after the next action had been sent, so that `After` lies beyond that action. */
  readonly isLate?: boolean;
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
 * Returns the first frame that differs from the screen at `sent`. A single cell that changes and changes back is
 * ignored, because Vim shows a key that way while it decodes it.
 */
function firstAnswer(focus: Playback, sent: Moment): Moment | undefined {
  const changesIn = (frame: Moment): Span[] => changedSpans(focus.screenOf(sent), focus.screenOf(frame));
  return focus.frames.find((frame, number, frames) => {
    const [change, another] = frame.position > sent.position ? changesIn(frame) : [];
    if (!change || another || change.end - change.start > 1) return change;
    const stays = ({ row, start, end }: Span): boolean =>
      row === change.row && start < change.end && end > change.start;
    return changesIn(frames[number + 1] ?? frame).some(stays);
  });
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
  const sent = focus.afterEvents(last + 1);
  const moment = sameLines(focus.screenOf(After.moment ?? sent), focus.screenOf(sent)) && firstAnswer(focus, sent);
  if (!moment) return { After };
  return { After: { time: focus.timeOf(moment), focus, moment }, isLate: true };
}

/** Returns the positions before and after a step, or undefined if there is no such step. */
export function sidesOf(playable: AttemptPlayable, index: number): StepSides | undefined {
  const { steps } = playable.attempt;
  const step = steps[index];
  if (!step) return undefined;
  const { trace } = step;
  const focus = playable.playbacks.find((playback) => playback.index === trace?.terminal);
  if (trace && focus)
    return { Before: afterEvents(focus, trace.before, step.from), ...effectOf(playable, focus, step, trace) };
  const end = steps.findIndex(({ depth }, later) => later > index && depth <= step.depth);
  const inner = steps.findLastIndex((other, later) => other.trace && later > index && (end < 0 || later < end));
  const innerSides = sidesOf(playable, inner);
  const own = innerSides ? { time: step.to, focus: innerSides.After.focus } : playable.latestAt(step.to);
  const Before = { time: step.from, focus: own.focus };
  return innerSides && innerSides.After.time >= step.to ? { ...innerSides, Before } : { Before, After: own };
}
