import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatTime } from '../format-time.js';
import type { Overlay } from '../screen/screen-view.js';
import { Choice, TerminalChoice } from '../widgets.js';
import type { AttemptPlayable, AttemptPosition } from './attempt-playable.js';
import { Controls } from './controls.js';
import { castName, downloadCast } from './download.js';
import { Filmstrip } from './filmstrip.js';
import { type Inspection, Inspector } from './inspector.js';
import { barsOf } from './lanes.js';
import type { Playback } from './playback.js';
import { Screens } from './screens.js';
import { sidesOf } from './step-sides.js';
import { Axis, Timeline } from './timeline.js';
import { useTransport } from './transport.js';
import { useRoom } from './use-room.js';

const SIDES = ['Before', 'After'] as const;
/**
 * The most terminals that are shown side by side by default. With more, each would be too small to read, so only one is
 * shown.
 */
const MAX_SIDE_BY_SIDE = 4;
const LATE = 'The next action came before the program answered this one. This is the first change after it.';

function describeFrame(course: AttemptPlayable, position: AttemptPosition): string {
  const { focus } = position;
  if (!focus) return '';
  const { number, reached } = focus.frameOf(course.momentOf(focus, position));
  const isPartial = reached && focus.frames[number]?.kind === 'partial';
  return `${reached ? 'Frame' : 'Before frame'} ${number + 1} of ${focus.frames.length}${isPartial ? ' (mid-redraw)' : ''} · `;
}

interface PlayerProps {
  /** The title of the test. */
  title: string;
  course: AttemptPlayable;
  /** The index of the selected step, or -1 if there is none. */
  step: number;
  /**
   * Counts the clicks on steps, so that a click on the step that is already selected also moves the player back to it.
   */
  visit: number;
}

export function Player({ title, course, step, visit }: PlayerProps): JSX.Element {
  const { playbacks, duration } = course;
  const sides = useMemo(() => sidesOf(course, step), [course, step]);
  const transport = useTransport<AttemptPosition>(course, sides?.After ?? course.latestAt(duration));
  useLayoutEffect(() => sides && transport.show(sides.After), [sides, visit]);
  const lasting = playbacks.filter((playback) => !course.runOf(playback));
  const [showsAll, setShowsAll] = useState(lasting.length <= MAX_SIDE_BY_SIDE);
  const [highlight, setHighlight] = useState(false);
  const [inspection, inspect] = useState<Inspection>({ panel: 'Sequences', cell: { row: 0, col: 0 } });
  const card = useRef<HTMLElement>(null);
  const room = useRoom(card);

  const { position } = transport;
  const { focus, time } = position;
  const { panel, cell } = inspection;
  const side = SIDES.find((name) => sides?.[name] === position);
  const overlays: Overlay[] = [
    { kind: 'changed', spans: highlight && focus ? focus.changedCells(course.momentOf(focus, position)) : [] },
    { kind: 'match', spans: side === 'After' ? (course.attempt.steps[step]?.trace?.spans ?? []) : [] },
    { kind: 'inspected', spans: panel === 'Cell' ? [{ row: cell.row, start: cell.col, end: cell.col + 1 }] : [] },
  ];
  const focusOn = (playback: Playback | undefined): void => {
    if (playback && playback !== focus) transport.show(course.focusOn(playback, position));
  };
  const place = focus ? playbacks.indexOf(focus) : -1;
  const beside = showsAll && focus && lasting.includes(focus) ? lasting : undefined;
  const film = useMemo(() => focus && <Filmstrip course={course} focus={focus} />, [course, focus]);
  return (
    <section ref={card} class="card player" aria-label="Player">
      {playbacks.length > 1 && (
        <div class="toolbar tabs">
          <TerminalChoice
            terminals={playbacks.map(({ terminal }) => terminal)}
            value={place}
            onChoose={(chosen) => focusOn(playbacks[chosen])}
          />
          {lasting.length > 1 && (
            <label class="end">
              <input type="checkbox" checked={showsAll} onChange={() => setShowsAll(!showsAll)} /> All terminals
            </label>
          )}
        </div>
      )}
      {focus && (
        <Screens
          course={course}
          position={position}
          shown={beside ?? [focus]}
          room={room}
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
            {describeFrame(course, position)}
            <span class="muted">
              {formatTime(time)} of {formatTime(duration)}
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
        bars={useMemo(() => barsOf(course), [course])}
        valueText={formatTime(time)}
        note={side === 'After' && sides?.isLate ? LATE : undefined}
      >
        <Axis duration={duration} />
        {film}
      </Timeline>
      <Inspector course={course} transport={transport} inspection={inspection} onInspect={inspect}>
        {focus && (
          <>
            <label class="end">
              <input type="checkbox" checked={highlight} onChange={() => setHighlight(!highlight)} /> Highlight changes
            </label>
            <button
              type="button"
              onClick={() => downloadCast(focus, `${castName(title)}${playbacks.length > 1 ? `-${place + 1}` : ''}`)}
            >
              Download .cast
            </button>
          </>
        )}
      </Inspector>
    </section>
  );
}
