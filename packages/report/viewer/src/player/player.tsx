import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Overlay } from '../screen/screen-view.js';
import type { Citation } from '../test/citations.js';
import { Choice, TerminalChoice } from '../widgets.js';
import type { AttemptPlayable, AttemptPosition } from './attempt-playable.js';
import { Controls } from './controls.js';
import { castFileName, downloadCast } from './download.js';
import { Filmstrip } from './filmstrip.js';
import { type Inspection, Inspector } from './inspector.js';
import { barsOf } from './lanes.js';
import type { Playback } from './playback.js';
import { Screens } from './screens.js';
import { sidesOf } from './step-sides.js';
import { formatMoment } from './time-range.js';
import { Axis, Timeline } from './timeline.js';
import { useTransport } from './transport.js';
import { useAvailableHeight } from './use-available-height.js';

const SIDES = ['Before', 'After'] as const;
/**
 * The most terminals that are shown side by side by default. With more, each would be too small to read, so only one is
 * shown.
 */
const MAX_SIDE_BY_SIDE = 4;

function describeFrame(playable: AttemptPlayable, position: AttemptPosition): string {
  const { focus } = position;
  if (!focus) return '';
  const { number, reached } = focus.frameOf(playable.momentOf(focus, position));
  const isPartial = reached && focus.frames[number]?.kind === 'partial';
  return `${reached ? 'Frame' : 'Before frame'} ${number + 1} of ${focus.frames.length}${isPartial ? ' (mid-redraw)' : ''} · `;
}

interface PlayerProps {
  /** The title of the test. */
  title: string;
  playable: AttemptPlayable;
  /** The index of the selected step, or -1 if there is none. */
  step: number;
  /**
   * Counts the clicks on steps, so that a click on the step that is already selected also moves the player back to it.
   */
  stepClicks: number;
  /** The moment that the user last chose in an error. Each click makes a new object. */
  cited: Citation | undefined;
}

export function Player({ title, playable, step, stepClicks, cited }: PlayerProps): JSX.Element {
  const { playbacks, duration } = playable;
  const sides = useMemo(() => sidesOf(playable, step), [playable, step]);
  const transport = useTransport<AttemptPosition>(playable, sides?.After ?? playable.latestAt(duration));
  useLayoutEffect(() => sides && transport.show(sides.After), [sides, stepClicks]);
  const outsideSweeps = playbacks.filter((playback) => !playable.runOf(playback));
  const [showsAll, setShowsAll] = useState(outsideSweeps.length <= MAX_SIDE_BY_SIDE);
  const [highlight, setHighlight] = useState(false);
  const [inspection, inspect] = useState<Inspection>({ panel: 'Sequences', cell: { row: 0, col: 0 } });
  const card = useRef<HTMLElement>(null);
  const maxHeight = useAvailableHeight(card);
  useLayoutEffect(() => {
    const wanted = cited && playable.atRecorded(cited.terminal, cited);
    if (!wanted) return;
    transport.show(wanted);
    card.current?.querySelector('.screens')?.scrollIntoView({ block: 'nearest' });
  }, [cited]);

  const { position, range } = transport;
  const { focus, time } = position;
  const { panel, cell } = inspection;
  const side = SIDES.find((name) => sides?.[name] === position);
  const trace = playable.attempt.steps[step]?.trace;
  const overlays: Overlay[] = [
    { kind: 'changed', spans: highlight && focus ? focus.changedCells(playable.momentOf(focus, position)) : [] },
    { kind: 'match', spans: side === 'After' && !trace?.evidence ? (trace?.spans ?? []) : [] },
    { kind: 'inspected', spans: panel === 'Cell' ? [{ row: cell.row, start: cell.col, end: cell.col + 1 }] : [] },
  ];
  const focusOn = (playback: Playback | undefined): void => {
    if (playback && playback !== focus) transport.show(playable.focusOn(playback, position));
  };
  const place = focus ? playbacks.indexOf(focus) : -1;
  const sideBySide = showsAll && focus && outsideSweeps.includes(focus) ? outsideSweeps : undefined;
  const film = useMemo(() => focus && <Filmstrip playable={playable} focus={focus} />, [playable, focus]);
  return (
    <section ref={card} class="card player" aria-label="Player">
      {playbacks.length > 1 && (
        <div class="toolbar tabs">
          <TerminalChoice
            terminals={playbacks.map(({ terminal }) => terminal)}
            value={place}
            onChoose={(chosen) => focusOn(playbacks[chosen])}
          />
          {outsideSweeps.length > 1 && (
            <label class="end">
              <input type="checkbox" checked={showsAll} onChange={() => setShowsAll(!showsAll)} /> All terminals
            </label>
          )}
        </div>
      )}
      {focus && (
        <Screens
          playable={playable}
          position={position}
          shown={sideBySide ?? [focus]}
          maxHeight={maxHeight}
          overlays={overlays}
          onCell={(playback, row, col) => {
            focusOn(playback);
            inspect({ panel: 'Cell', cell: { row, col } });
          }}
        />
      )}
      <Controls
        transport={transport}
        position={
          <>
            {describeFrame(playable, position)}
            <span class="muted">
              {formatMoment(time, range)} of {formatMoment(range.to, range)}
            </span>
          </>
        }
      >
        <Choice
          label="Side of the step"
          options={SIDES.map((name) => [name, name])}
          value={side}
          disabled={!sides}
          onChoose={(name) => sides && transport.show(sides[name])}
        />
      </Controls>
      <Timeline
        transport={transport}
        bars={useMemo(() => barsOf(playable, focus), [playable, focus])}
        valueText={formatMoment(time, range)}
        note={side === 'After' ? sides?.note : undefined}
      >
        <Axis range={range} />
        {film}
      </Timeline>
      <Inspector playable={playable} transport={transport} inspection={inspection} onInspect={inspect}>
        {focus && (
          <>
            <label class="end">
              <input type="checkbox" checked={highlight} onChange={() => setHighlight(!highlight)} /> Highlight changes
            </label>
            <button
              type="button"
              onClick={() =>
                downloadCast(focus, `${castFileName(title)}${playbacks.length > 1 ? `-${place + 1}` : ''}`)
              }
            >
              Download .cast
            </button>
          </>
        )}
      </Inspector>
    </section>
  );
}
