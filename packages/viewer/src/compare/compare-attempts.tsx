import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Moment } from '#history';
import { changedSpans, type Grid, sameLines } from '#screen';
import type { AttemptData } from '#trace';
import { type Playback, usePlayback } from '../player/playback.js';
import { useKeys } from '../player/transport.js';
import { ScreenView } from '../screen/screen-view.js';
import { formatTime, Pending, PlayButtons, TerminalChoice } from '../widgets.js';

/** The two attempts keep different time, so they play frame for frame. */
const FRAME_TIME = 250;

function SideBySide({ failing, passing }: { failing: Playback; passing: Playback }): JSX.Element {
  const length = Math.max(failing.frames.length, passing.frames.length);
  const [firstDifference] = useState(() =>
    Array.from({ length }).findIndex((_, index) => {
      const [a, b] = [failing.frames[index], passing.frames[index]];
      return !a || !b || !sameLines(failing.screenOf(a), passing.screenOf(b));
    }),
  );
  const [number, setNumber] = useState(firstDifference < 0 ? length - 1 : firstDifference);
  const [playing, setPlaying] = useState(false);
  const step = (by: number): void => setNumber((now) => Math.max(0, Math.min(length - 1, now + by)));
  useEffect(() => {
    if (number === length - 1) setPlaying(false);
    const timer = playing ? setTimeout(() => step(1), FRAME_TIME) : undefined;
    return () => clearTimeout(timer);
  }, [playing, number]);
  const toggle = (): void => {
    if (number === length - 1) setNumber(0);
    setPlaying(!playing);
  };
  useKeys({ ArrowLeft: () => step(-1), ArrowRight: () => step(1), ' ': toggle });
  const frameOf = (playback: Playback): Moment => playback.frames[number] ?? playback.afterEvents(Infinity);
  const screenOf = (playback: Playback): Grid => playback.screenOf(frameOf(playback));
  const spans = changedSpans(screenOf(failing), screenOf(passing));
  const side = (label: string, playback: Playback, kind: 'removed' | 'added'): JSX.Element => (
    <div>
      <h3>
        {label}{' '}
        <span class="muted">
          {number < playback.frames.length ? formatTime(frameOf(playback).time) : 'no more frames'}
        </span>
      </h3>
      <ScreenView
        grid={screenOf(playback)}
        theme={playback.recording.header.theme}
        label={label}
        overlays={[{ kind, spans }]}
      />
    </div>
  );
  return (
    <section class="card">
      <div class="toolbar controls">
        <PlayButtons playing={playing} toggle={toggle} stepFrame={step} />
        <output aria-label="Position">
          Frame {number + 1} of {length}
          <span class="muted">
            {' '}
            ·{' '}
            {firstDifference < 0
              ? 'the frames are the same, so only their timing differed'
              : `they first differ at frame ${firstDifference + 1}`}
          </span>
        </output>
      </div>
      <div class="pair">
        {side('Failing attempt', failing, 'removed')}
        {side('Passing attempt', passing, 'added')}
      </div>
    </section>
  );
}

function Loaded({ casts: [first, second] }: { casts: readonly [string, string] }): JSX.Element {
  const [failing, passing] = [usePlayback(first), usePlayback(second)];
  if (!failing || failing instanceof Error) return <Pending error={failing} />;
  if (!passing || passing instanceof Error) return <Pending error={passing} />;
  return <SideBySide failing={failing} passing={passing} />;
}

export function CompareAttempts({ failing, passing }: { failing: AttemptData; passing: AttemptData }): JSX.Element {
  const [shown, setShown] = useState(failing.steps[failing.failingStep]?.trace?.terminal ?? 0);
  const [first, second] = [failing.terminals[shown]?.cast, passing.terminals[shown]?.cast];
  return (
    <>
      <TerminalChoice terminals={failing.terminals} value={shown} onChoose={setShown} />
      {first && second ? (
        <Loaded key={shown} casts={[first, second]} />
      ) : (
        <p class="muted">One of the attempts has no recording to compare.</p>
      )}
    </>
  );
}
