import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { AttemptData } from '#recording';
import { changedSpans } from '#screen';
import type { AttemptPlayable } from '../player/attempt-playable.js';
import { Controls } from '../player/controls.js';
import type { Playback } from '../player/playback.js';
import type { TimedMoment } from '../player/standing-frame.js';
import { formatMoment } from '../player/time-range.js';
import { Timeline } from '../player/timeline.js';
import { useTransport } from '../player/transport.js';
import { useAvailableHeight } from '../player/use-available-height.js';
import { usePlayable } from '../player/use-playable.js';
import { Pair } from '../screen/pair.js';
import { ScreenView } from '../screen/screen-view.js';
import { Pending, TerminalChoice } from '../widgets.js';
import type { FramePair } from './align-frames.js';
import { DifferenceTable } from './difference-table.js';
import { type Difference, differencesOf } from './differences.js';
import { PairPlayable } from './pair-playable.js';

const LABELS = ['Failing attempt', 'Passing attempt'] as const;
/** The height of a side's heading and margins, in pixels. */
const HEADING = 40;

function SideBySide({ sides }: { sides: readonly [Playback, Playback] }): JSX.Element {
  const [playable] = useState(() => new PairPlayable(...sides));
  const transport = useTransport(playable, playable.start);
  const card = useRef<HTMLElement>(null);
  const maxHeight = useAvailableHeight(card) - HEADING;
  const number = playable.numberAt(transport.position);
  const { kind, numbers } = playable.pairs[number] as FramePair;
  const frameOf = (side: 0 | 1): TimedMoment => sides[side].frameAt(numbers[side]);
  const screens = [sides[0].screenOf(frameOf(0).moment), sides[1].screenOf(frameOf(1).moment)] as const;
  const spans = kind === 'different' ? changedSpans(...screens) : [];
  const a = sides[0].extent;
  const b = sides[1].extent;
  const size = { cols: Math.max(a.cols, b.cols), rows: Math.max(a.rows, b.rows) };
  const position = `Frame ${number + 1} of ${playable.pairs.length}`;
  const verdict =
    playable.firstDifference < 0
      ? 'the frames are the same'
      : `they first differ at frame ${playable.firstDifference + 1}`;
  return (
    <section ref={card} class="card compare" aria-label="Frames of both attempts">
      <Pair>
        {([0, 1] as const).map((side) => (
          <div key={side}>
            <h3>
              {LABELS[side]}{' '}
              <span class="muted">
                {kind === (side ? 'only first' : 'only second')
                  ? 'has no such frame'
                  : formatMoment(frameOf(side).time, sides[side])}
              </span>
            </h3>
            <ScreenView
              grid={screens[side]}
              theme={sides[side].recording.header.theme}
              label={LABELS[side]}
              size={size}
              usedCols={Math.max(a.usedCols, b.usedCols)}
              maxHeight={maxHeight}
              reveal={spans[0]}
              overlays={[{ kind: side ? 'added' : 'removed', spans }]}
            />
          </div>
        ))}
      </Pair>
      <Controls
        transport={transport}
        position={
          <>
            {position} <span class="muted">· {verdict}</span>
          </>
        }
      />
      <Timeline transport={transport} bars={useMemo(() => playable.bars(), [playable])} valueText={position} />
    </section>
  );
}

function Differences({ differences }: { differences: readonly Difference[] }): JSX.Element {
  return (
    <section class="card differences" aria-label="Differences">
      {differences.length === 0 ? (
        <p>
          The programs had the same command line, got the same input, wrote the same and ended alike. Of all that was
          recorded, only timing differed.
        </p>
      ) : (
        <DifferenceTable labels={LABELS} differences={differences} />
      )}
    </section>
  );
}

function Loaded({ failing, passing }: { failing: AttemptPlayable; passing: AttemptPlayable }): JSX.Element {
  const terminals = failing.playbacks.map(({ terminal }) => terminal);
  const [shown, setShown] = useState(
    Math.max(
      0,
      terminals.findIndex(({ failed }) => failed),
    ),
  );
  const differences = useMemo(() => differencesOf(failing, passing), [failing, passing]);
  const first = failing.playbacks[shown];
  const second = passing.playbacks[shown];
  const hasRecordings = failing.playbacks.length > 0 || failing.activities.length > 0;
  return (
    <>
      {hasRecordings && <Differences differences={differences} />}
      <TerminalChoice terminals={terminals} value={shown} onChoose={setShown} />
      {first && second ? (
        <SideBySide key={shown} sides={[first, second]} />
      ) : (
        <p class="muted">One of the attempts has no recording to compare.</p>
      )}
    </>
  );
}

export function CompareAttempts(attempts: { failing: AttemptData; passing: AttemptData }): JSX.Element {
  const failing = usePlayable(attempts.failing);
  const passing = usePlayable(attempts.passing);
  if (!failing || failing instanceof Error) return <Pending error={failing} />;
  if (!passing || passing instanceof Error) return <Pending error={passing} />;
  return <Loaded failing={failing} passing={passing} />;
}
