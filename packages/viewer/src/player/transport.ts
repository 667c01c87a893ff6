import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Moment } from '#history';
import type { Playback } from './playback.js';

export interface Position {
  readonly moment: Moment;
  readonly time: number;
}

/** Where a player stands, and the ways to move it. */
export interface Transport extends Position {
  readonly playing: boolean;
  readonly speed: number;
  setSpeed(speed: number): void;
  toggle(): void;
  show(position: Position): void;
  seek(time: number): void;
  toFrame(number: number): void;
  stepFrame(direction: 1 | -1): void;
}

export function useTransport(playback: Playback, initial: Position): Transport {
  const [position, setPosition] = useState(initial);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  // Keys can repeat faster than the page draws.
  const latest = useRef(position);
  const move = (next: Position): void => {
    latest.current = next;
    setPosition(next);
  };
  const at = (time: number): Position => ({ time, moment: playback.atTime(time) });
  const show = (next: Position): void => {
    setPlaying(false);
    move(next);
  };
  const toFrame = (number: number): void => {
    const moment = playback.frames[Math.max(0, Math.min(number, playback.frames.length - 1))];
    if (moment) show({ moment, time: moment.time });
  };

  useLayoutEffect(() => {
    if (!playing) return;
    let previous = performance.now();
    let request = requestAnimationFrame(function advance() {
      const now = performance.now();
      const time = Math.min(playback.duration, latest.current.time + (now - previous) * speed);
      previous = now;
      move(at(time));
      if (time < playback.duration) request = requestAnimationFrame(advance);
      else setPlaying(false);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, speed]);

  return {
    ...position,
    playing,
    speed,
    setSpeed,
    show,
    toFrame,
    seek: (time) => show(at(Math.max(0, Math.min(time, playback.duration)))),
    toggle() {
      if (!playing && latest.current.time >= (playback.frames.at(-1)?.time ?? 0)) move(at(0));
      setPlaying(!playing);
    },
    stepFrame(direction) {
      const { number, reached } = playback.frameOf(latest.current.moment);
      toFrame(direction === 1 && !reached ? number : number + direction);
    },
  };
}

/** Page-wide keys, which leave typing, buttons and the browser's own shortcuts alone. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  const current = useRef(actions);
  current.current = actions;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const target = event.target as HTMLElement;
      const taken = target.matches(
        `input:not([type=checkbox], .scrubber), select${event.key === ' ' ? ', button, summary, [type=checkbox]' : ''}`,
      );
      const action = current.current[event.key];
      if (!action || taken || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
