import type { Moment } from '#history';
import type { LoggedEvent, StepData, TraceStep } from '#recording';
import { changedSpans, type Span, sameLines } from '#screen';
import type { AttemptPlayable, AttemptPosition } from './attempt-playable.js';
import type { Playback } from './playback.js';

/** In milliseconds: input that follows this closely left the program no time to answer the one before. */
const HASTE = 100;

export interface StepSides {
  readonly Before: AttemptPosition;
  readonly After: AttemptPosition;
  /** Whether `After` comes from beyond the next action. */
  readonly isLate?: boolean;
}

const isAction = ({ type }: LoggedEvent): boolean => ['spawn', 'input', 'resize', 'signal', 'theme'].includes(type);

/** Once this many events had happened, as near to a time as that allows. */
function afterEvents(focus: Playback, count: number, time: number): AttemptPosition {
  const { events } = focus.recording;
  const earliest = events[Math.min(count, events.length) - 1]?.time ?? 0;
  const latest = events[count]?.time ?? Infinity;
  return { time: Math.min(latest, Math.max(earliest, time)), focus, moment: focus.afterEvents(count) };
}

/** When the test next did something elsewhere: on another terminal, or with `run`. */
function nextActionElsewhere({ playbacks, activities }: AttemptPlayable, focus: Playback, since: number): number {
  const onTerminals = playbacks
    .filter((playback) => playback !== focus)
    .map(({ recording }) => recording.events.find((event) => event.time > since && isAction(event))?.time);
  const run = activities.find(({ kind, from }) => kind === 'run' && from > since)?.from;
  return Math.min(...[...onTerminals, run].map((time) => time ?? Infinity));
}

/** The first frame that differs. One cell that comes and goes is no answer: Vim shows a key so while it decodes it. */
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

/** An action returns when its input is sent, so what it did comes later: up to the next action. */
function effectOf(
  course: AttemptPlayable,
  focus: Playback,
  step: StepData,
  trace: TraceStep,
): Omit<StepSides, 'Before'> {
  const { events } = focus.recording;
  const last = events.findLastIndex((event, index) => index < trace.after && isAction(event));
  const sentAt = events[last]?.time;
  if (last < trace.before || sentAt === undefined) return { After: afterEvents(focus, trace.after, step.to) };
  const next = events.findIndex((event, index) => index >= trace.after && isAction(event));
  const nextAt = Math.min(events[next]?.time ?? Infinity, nextActionElsewhere(course, focus, sentAt));
  const count = Math.max(trace.after, Math.min(next < 0 ? Infinity : next, focus.countAt(nextAt)));
  const After = afterEvents(focus, count, step.to);
  if (nextAt - sentAt > HASTE || events[last]?.type === 'resize') return { After };
  const sent = focus.afterEvents(last + 1);
  const moment = sameLines(focus.screenOf(After.moment ?? sent), focus.screenOf(sent)) && firstAnswer(focus, sent);
  if (!moment) return { After };
  return { After: { time: focus.timeOf(moment), focus, moment }, isLate: true };
}

/** The moments before and after a step. Undefined if there is no such step. */
export function sidesOf(course: AttemptPlayable, index: number): StepSides | undefined {
  const { steps } = course.attempt;
  const step = steps[index];
  if (!step) return undefined;
  const { trace } = step;
  const focus = course.playbacks.find((playback) => playback.index === trace?.terminal);
  if (trace && focus)
    return { Before: afterEvents(focus, trace.before, step.from), ...effectOf(course, focus, step, trace) };
  const end = steps.findIndex(({ depth }, later) => later > index && depth <= step.depth);
  const inner = steps.findLastIndex((other, later) => other.trace && later > index && (end < 0 || later < end));
  const innerSides = sidesOf(course, inner);
  const own = innerSides ? { time: step.to, focus: innerSides.After.focus } : course.latestAt(step.to);
  const Before = { time: step.from, focus: own.focus };
  return innerSides && innerSides.After.time >= step.to ? { ...innerSides, Before } : { Before, After: own };
}
