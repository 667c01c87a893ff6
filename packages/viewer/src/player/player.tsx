import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { describeExit, formatRecording } from '#log';
import type { Activity, TraceStep } from '#trace';
import { type Overlay, ScreenView } from '../screen/screen-view.js';
import { Choice, formatTime, PlayButtons } from '../widgets.js';
import { ActivityList, Streams } from './activity-list.js';
import { CellPanel, type CellPosition, ScrollbackPanel, SearchPanel, SequencesPanel } from './panels.js';
import type { Playback } from './playback.js';
import { Timeline } from './timeline.js';
import { type Position, type Transport, useKeys, useTransport } from './transport.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
const PANELS = ['Sequences', 'Search', 'Cell', 'Scrollback', 'Activity'] as const;

function download({ recording }: Playback): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(
    new Blob([formatRecording(recording, { standard: true })], { type: 'application/x-asciicast' }),
  );
  anchor.download = 'recording.cast';
  anchor.click();
}

function stateAt({ recording: { events } }: Playback, time: number): string {
  const last = events.findLast((event) => event.time <= time && ['exit', 'spawn', 'truncated'].includes(event.type));
  if (last?.type === 'truncated') return 'the recording is truncated here';
  return last?.type === 'exit' ? describeExit(last.status) : 'running';
}

function Controls({ playback, transport }: { playback: Playback; transport: Transport }): JSX.Element {
  const { number, reached } = playback.frameOf(transport.moment);
  return (
    <>
      <PlayButtons {...transport} />
      <select
        aria-label="Speed"
        value={transport.speed}
        onChange={(event) => transport.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <output aria-label="Position" aria-live={transport.playing ? 'off' : 'polite'}>
        {reached ? 'Frame' : 'Before frame'} {number + 1} of {playback.frames.length}
        {reached && playback.frames[number]?.kind === 'partial' && ' (mid-redraw)'}
        <span class="muted">
          {' '}
          · {formatTime(transport.time)} of {formatTime(playback.duration)}
        </span>
      </output>
    </>
  );
}

interface PlayerProps {
  name: string;
  playback: Playback;
  /** The chosen step, if it ran on this terminal. */
  step: TraceStep | undefined;
  activities: readonly Activity[];
}

export function Player({ name, playback, step, activities }: PlayerProps): JSX.Element {
  const after = (count: number): Position => ({
    moment: playback.afterEvents(count),
    time: playback.timeOfEvent(count - 1),
  });
  const sides = step && { Before: after(step.before), After: after(step.after) };
  const transport = useTransport(playback, sides?.After ?? after(Infinity));
  const [panel, setPanel] = useState<(typeof PANELS)[number]>('Sequences');
  const [cell, setCell] = useState<CellPosition>({ row: 0, col: 0 });
  const [highlight, setHighlight] = useState(false);
  const [chosenSide, setSide] = useState<'Before' | 'After'>('After');
  const showSide = (side: 'Before' | 'After'): void => {
    setSide(side);
    if (sides) transport.show(sides[side]);
  };
  useLayoutEffect(() => showSide('After'), [step]);
  useKeys({
    ArrowLeft: () => transport.stepFrame(-1),
    ArrowRight: () => transport.stepFrame(1),
    Home: () => transport.toFrame(0),
    End: () => transport.toFrame(Infinity),
    ' ': transport.toggle,
  });

  const { moment, time } = transport;
  const { recording } = playback;
  const screen = playback.screenOf(moment);
  const side = sides?.[chosenSide].moment.position === moment.position ? chosenSide : undefined;
  const overlays: Overlay[] = [
    { kind: 'changed', spans: highlight ? playback.changedCells(moment) : [] },
    { kind: 'match', spans: side === 'After' ? (step?.spans ?? []) : [] },
    { kind: 'inspected', spans: panel === 'Cell' ? [{ row: cell.row, start: cell.col, end: cell.col + 1 }] : [] },
  ];
  const inspect = (row: number, col: number): void => {
    setCell({ row, col });
    setPanel('Cell');
  };
  const hasStreams = recording.events.some(({ type }) => type === 'stdout' || type === 'stderr');
  const panels = PANELS.filter((option) => option !== 'Activity' || hasStreams || activities.length > 0);
  return (
    <section class="card player" aria-label="Player">
      <div class="toolbar heading">
        <code class="name" title={name}>
          {name}
        </code>
        <span class="muted">
          {screen.cols}×{screen.lines.length} · {stateAt(playback, time)}
        </span>
        {sides && (
          <Choice
            label="Side of the step"
            options={[
              ['Before', 'Before'],
              ['After', 'After'],
            ]}
            value={side}
            onChoose={showSide}
          />
        )}
      </div>
      <ScreenView
        grid={screen}
        theme={recording.header.theme}
        label="Terminal screen"
        overlays={overlays}
        onCell={inspect}
      />
      <div class="toolbar controls">
        <Controls playback={playback} transport={transport} />
        <label class="end">
          <input type="checkbox" checked={highlight} onChange={() => setHighlight(!highlight)} /> Highlight changes
        </label>
        <button type="button" onClick={() => download(playback)}>
          Download .cast
        </button>
      </div>
      <Timeline playback={playback} transport={transport} activities={activities} />
      <div class="toolbar">
        <Choice label="Panel" options={panels.map((option) => [option, option])} value={panel} onChoose={setPanel} />
      </div>
      <div class="panel">
        {panel === 'Sequences' && <SequencesPanel playback={playback} transport={transport} />}
        {panel === 'Search' && <SearchPanel playback={playback} transport={transport} />}
        {panel === 'Cell' && <CellPanel screen={screen} at={cell} onMove={setCell} />}
        {panel === 'Scrollback' && <ScrollbackPanel playback={playback} transport={transport} />}
        {panel === 'Activity' && (
          <ActivityList activities={activities} zero={recording.header.startedAt} now={time} onSeek={transport.seek} />
        )}
        {panel === 'Activity' && <Streams recording={recording} time={time} />}
      </div>
    </section>
  );
}
