import type { History, Moment } from './history.js';
import { Flag } from './store/records.js';
import type { Replay } from './store/replay.js';

/** True if a replay stands at a frame or at the end of an event, outside a synchronized update. */
export function isShown(replay: Replay): boolean {
  return (replay.marker === 'frame' || replay.marker === 'eventEnd') && !replay.has(Flag.hidden);
}

/** Yields each frame and each state between two reads that follows an event, even if only its cursor is new. */
export function* shownMoments(history: History, since: number): Generator<Moment> {
  const replay = history.replayFrom(since);
  while (replay.next()) {
    if (!isShown(replay)) continue;
    const frameKind = replay.has(Flag.complete) ? 'complete' : 'partial';
    yield history.momentOf(replay, replay.marker === 'frame' ? frameKind : 'read');
  }
}
