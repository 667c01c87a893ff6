import { picturesKey, type Row } from '#screen';
import type { TimelineBar } from '../player/lanes.js';
import type { Playback } from '../player/playback.js';
import type { Playable, PlayedRange } from '../player/transport.js';
import { alignFrames, type FramePair } from './align-frames.js';

/**
 * How long each pair of frames is shown, in milliseconds. The two attempts differ in timing, so they are played frame
 * by frame.
 */
const FRAME_TIME = 250;
const BAR_STYLES = {
  same: ['step', 'The same in both attempts'],
  different: ['signal', 'Different'],
  'only first': ['bar', 'Only in the failing attempt'],
  'only second': ['activity', 'Only in the passing attempt'],
} as const;

interface Position {
  readonly time: number;
}

/** Returns a short key for each frame of each playback. Frames that look the same get the same key. */
function keysOf(playbacks: readonly Playback[]): string[][] {
  const numbers = new Map<string, number>();
  const known = new WeakMap<Row, number>();
  const numberOf = (row: Row): number => {
    const seen = known.get(row);
    if (seen !== undefined) return seen;
    const look = JSON.stringify([row.text.trimEnd(), row.runs]);
    const number = numbers.get(look) ?? numbers.size;
    numbers.set(look, number);
    known.set(row, number);
    return number;
  };
  return playbacks.map((playback) =>
    playback.frames.map((frame) => {
      const screen = playback.screenOf(frame);
      return JSON.stringify([screen.cols, screen.lines.map(numberOf), screen.colors, picturesKey(screen)]);
    }),
  );
}

/** Plays one terminal's frames from two attempts side by side, with equal frames aligned. */
export class PairPlayable implements Playable<Position> {
  readonly pairs: readonly FramePair[];
  readonly #range: PlayedRange;
  /**
   * The index in `pairs` of the first difference, or -1. A pair that differs is preferred to a frame that only one
   * attempt has, since that is often just a spinner's.
   */
  readonly firstDifference: number;

  constructor(failing: Playback, passing: Playback) {
    const [first = [], second = []] = keysOf([failing, passing]);
    this.pairs = alignFrames(first, second);
    const to = this.pairs.length * FRAME_TIME;
    this.#range = { from: 0, to, zero: 0, lastChange: to - FRAME_TIME };
    const different = this.pairs.findIndex(({ kind }) => kind === 'different');
    this.firstDifference = different >= 0 ? different : this.pairs.findIndex(({ kind }) => kind !== 'same');
  }

  get start(): Position {
    return { time: this.firstDifference < 0 ? this.#range.lastChange : this.firstDifference * FRAME_TIME };
  }

  bars(): TimelineBar[] {
    return this.pairs.map(({ kind }, index) => ({
      lane: 'Frames',
      from: index * FRAME_TIME,
      to: (index + 1) * FRAME_TIME,
      kind: BAR_STYLES[kind][0],
      title: `Frame ${index + 1}: ${BAR_STYLES[kind][1].toLowerCase()}`,
    }));
  }

  numberAt({ time }: Position): number {
    return Math.min(this.pairs.length - 1, Math.floor(time / FRAME_TIME));
  }

  rangeAt(): PlayedRange {
    return this.#range;
  }

  at(time: number): Position {
    return { time };
  }

  step(from: Position, by: number): Position {
    return { time: Math.max(0, Math.min(this.#range.lastChange, (this.numberAt(from) + by) * FRAME_TIME)) };
  }
}
