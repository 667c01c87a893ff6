import type { RecordedMoment } from '#recording';
import type { History, Moment } from './history.js';
import type { Sighting } from './search/sighting.js';
import { isShown } from './shown-moments.js';

/** Returns the moment at which a text appeared. */
export function appearanceOf({ event, order: [stamp], firstLine, uncovered }: Sighting): RecordedMoment {
  return { event, printed: uncovered ? undefined : { stamp, line: firstLine } };
}

/**
 * Finds a recorded moment in a history. For a printed text, that is the first screen that shows it, even if the rest of
 * the same read erased it or scrolled it away.
 */
export function findMoment(history: History, { event, printed }: RecordedMoment): Moment {
  if (!printed) return history.momentAfter(event + 1);
  const replay = history.replayFrom(event - 1);
  while (replay.next() && replay.grid.stamp < printed.stamp);
  const justPrinted = history.momentOf(replay, 'read');
  while (!isShown(replay) && replay.next());
  return replay.grid.top > printed.line ? justPrinted : history.momentOf(replay, 'read');
}
