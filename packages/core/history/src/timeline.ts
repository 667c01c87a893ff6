import type { History, Moment } from './history.js';
import { Flag } from './store/records.js';
import type { Replay } from './store/replay.js';

/** Follows a running program, and lists its complete frames and the state after each read as its output arrives. */
export class Timeline {
  readonly start: Moment;
  readonly #history: History;
  readonly #replay: Replay;

  constructor(history: History, since: number) {
    this.#history = history;
    this.#replay = history.replayFrom(since);
    this.start = history.momentOf(this.#replay, 'read');
  }

  /** The current state, or undefined in the middle of a synchronized update. Read it after calling `advance`. */
  get present(): Moment | undefined {
    return this.#replay.has(Flag.hidden) ? undefined : this.#history.momentOf(this.#replay, 'read');
  }

  /** Returns the moments that have been added since the last call. */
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
