import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useKeys } from './keys.js';
import type { TimeRange } from './time-range.js';

interface Timed {
  readonly time: number;
}

export interface PlayedRange extends TimeRange {
  /** The time of the last visible change. From that time on, Play starts again from the beginning. */
  readonly lastChange: number;
}

/** Something that can be played, with positions of type `P`. */
export interface Playable<P extends Timed> {
  /** Returns the range that Play and the timeline cover at a position. Equal ranges must be the same object. */
  rangeAt(position: P): PlayedRange;
  at(time: number, from: P): P;
  /** Moves by `by` frames. That is 1 or -1, or Infinity or -Infinity to jump to the last or the first frame. */
  step(from: P, by: number): P;
}

/** A player's position and its transport controls, as on a media player: play, pause, seek and step. */
export interface Transport<P extends Timed = Timed> {
  readonly position: P;
  readonly range: TimeRange;
  readonly playing: boolean;
  readonly speed: number;
  setSpeed(speed: number): void;
  toggle(): void;
  show(position: P): void;
  seek(time: number): void;
  step(by: number): void;
}

export function useTransport<P extends Timed>(playable: Playable<P>, initial: P): Transport<P> {
  const [position, setPosition] = useState(initial);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  // The position is also kept in a ref, because a held key can repeat faster than the page renders.
  const latest = useRef(position);
  const move = (next: P): void => {
    latest.current = next;
    setPosition(next);
  };
  const range = (): PlayedRange => playable.rangeAt(latest.current);
  const at = (time: number): P => playable.at(Math.max(range().from, Math.min(time, range().to)), latest.current);
  const show = (next: P): void => {
    setPlaying(false);
    move(next);
  };
  const step = (by: number): void => show(playable.step(latest.current, by));
  const toggle = (): void => {
    if (!playing && latest.current.time >= range().lastChange) move(at(range().from));
    setPlaying(!playing);
  };

  useLayoutEffect(() => {
    if (!playing) return;
    let previous = performance.now();
    let request = requestAnimationFrame(function advance() {
      const now = performance.now();
      move(at(latest.current.time + (now - previous) * speed));
      previous = now;
      if (latest.current.time < range().to) request = requestAnimationFrame(advance);
      else setPlaying(false);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, speed]);

  useKeys({
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => step(-Infinity),
    End: () => step(Infinity),
    ' ': toggle,
  });
  const seek = (time: number): void => show(at(time));
  return { position, range: playable.rangeAt(position), playing, speed, setSpeed, show, step, toggle, seek };
}
