import type { History, Moment } from './history.js';
import { Flag } from './store/records.js';
import type { Replay } from './store/replay.js';

/** The complete frames after a spawn, and the states after its reads, for as far as there is output each time. */
export class Timeline {
  readonly start: Moment;
  readonly #history: History;
  readonly #replay: Replay;

  constructor(history: History, since: number) {
    this.#history = history;
    this.#replay = history.replayFrom(since);
    this.start = history.momentOf(this.#replay, 'read');
  }

  /** The state now, unless it is in the middle of a synchronized update. Call it after `advance`. */
  get present(): Moment | undefined {
    return this.#replay.has(Flag.hidden) ? undefined : this.#history.momentOf(this.#replay, 'read');
  }

  /** Those that are new since the last call. */
  advance(): Moment[] {
    const replay = this.#replay;
    const { events } = this.#history.recording;
    const moments: Moment[] = [];
    while (replay.next()) {
      const isRead =
        replay.marker === 'eventEnd' && events[replay.at.event]?.type === 'output' && !replay.has(Flag.hidden);
      const isFrame = replay.marker === 'frame' && replay.has(Flag.complete);
      if (isRead || isFrame) moments.push(this.#history.momentOf(replay, isRead ? 'read' : 'complete'));
    }
    return moments;
  }
}
