import type { History, Moment } from '#history';
import { describeCursor } from '#screen';

/** The least time for which a screen must stand for a person to see it, in milliseconds. */
const VISIBLE_TIME = 16;

export interface TimedMoment {
  readonly moment: Moment;
  /** The time from which the screen was in this state, on the recording's clock. */
  readonly time: number;
}

const timeOf = ({ recording }: History, event: number): number => recording.events[event]?.time ?? 0;

/**
 * Returns a frame as it stood on the screen. The history takes a frame only when the next redraw begins to destroy it,
 * and by then that redraw has moved or hidden the cursor.
 */
export function asItStood(history: History, frame: Moment): TimedMoment {
  const drawnIn = history.drawnIn(frame);
  for (let event = drawnIn; event < frame.event; event++) {
    const stood = timeOf(history, event + 1) - timeOf(history, event) >= VISIBLE_TIME || event + 1 === frame.event;
    const moment = stood ? history.momentAfter(event + 1) : undefined;
    // Within a synchronized update, the screen after an event is still the previous frame.
    if (moment && history.drawnIn(moment) === drawnIn) return { moment, time: timeOf(history, event) };
  }
  return { moment: frame, time: timeOf(history, frame.event) };
}

/** Returns the final screen, with the time at which both its cells and its cursor had become what they are. */
export function finalFrame(history: History, lastFrame: Moment): TimedMoment {
  const moment = history.momentAfter(Infinity);
  const finalCursor = describeCursor(history.screenAt(moment));
  let since = history.drawnIn(lastFrame);
  const replay = history.replayFrom(Math.max(-1, since - 1));
  while (replay.next()) {
    if (replay.marker === 'eventEnd' && describeCursor(replay.outline()) !== finalCursor) since = replay.at.event + 1;
  }
  return { moment, time: timeOf(history, Math.min(since, history.replayed - 1)) };
}
