import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SettingName } from '#emulator';
import { describeExit, type LoggedEvent } from '#log';
import type { Grid } from '#screen';
import type { Activity } from '#trace';
import { shorten, showInvisible } from '#values';
import { ScreenView } from '../screen/screen-view.js';
import { formatTime } from '../widgets.js';
import type { Playback } from './playback.js';
import type { Transport } from './transport.js';

const THUMBNAILS = 7;
/** About as many marks or bars as one lane has room for. */
const SLOTS = 400;
const LANES = new Map<SettingName, string>([
  ['cursorVisibility', 'Cursor hidden'],
  ['alternateScreen', 'Alternate screen'],
  ['mouseTracking', 'Mouse reporting'],
  ['bracketedPaste', 'Bracketed paste'],
  ['canonical', 'Raw mode'],
]);

const ASIDES = { bell: 'Bell', copy: 'Copy', paste: 'Paste', notification: 'Notification', progress: 'Progress' };

interface Bar {
  readonly from: number;
  readonly to: number;
  readonly kind: string;
  readonly title: string;
  /** Written beside it. */
  readonly text?: string;
}

function markOf(event: LoggedEvent): Bar[] {
  const { time, type } = event;
  const mark = (kind: string, title: string, text?: string): Bar[] => [
    { from: time, to: time, kind, title: `${title} at ${formatTime(time)}`, text },
  ];
  if (type === 'input') {
    return event.text === '\x03'
      ? mark('signal', 'Ctrl-C', '^C')
      : mark('input', `Input ${showInvisible(event.text.slice(0, 60))}`);
  }
  if (type === 'signal') return mark('signal', event.signal, event.signal);
  if (type === 'resize') return mark('note', `Resize to ${event.cols}x${event.rows}`);
  if (type === 'theme') return mark('note', 'The theme changed');
  if (type === 'spawn') return mark('life', `Spawn ${event.command}`);
  if (type === 'exit') return mark('life', `The program ${describeExit(event.status)}`);
  if (type === 'mark') return mark('note', `Mark ${event.label}`, event.label);
  return type === 'truncated' ? mark('signal', 'The recording reached its cap', 'truncated') : [];
}

function lanesOf(
  { recording: { events, header }, settings, asides, duration }: Playback,
  activities: readonly Activity[],
): [string, Bar[]][] {
  const lanes = new Map<string, Bar[]>([
    ['Events', events.flatMap(markOf)],
    ...[...LANES.values()].map((name): [string, Bar[]] => [name, []]),
  ]);
  const add = (lane: string, bar: Bar): unknown => lanes.get(lane)?.push(bar) ?? lanes.set(lane, [bar]);
  const exits = events.filter(({ type }) => type === 'exit').map(({ time }) => time);
  for (const { name, state, from, to } of settings) {
    const leaked = exits.some((exit) => from <= exit && (to === null || to > exit));
    const title = `${state} from ${formatTime(from)}${leaked ? ', and still at the exit' : to === null ? '' : ` to ${formatTime(to)}`}`;
    const lane = LANES.get(name) ?? (leaked ? state.charAt(0).toUpperCase() + state.slice(1) : undefined);
    if (lane) add(lane, { from, to: to ?? duration, kind: leaked ? 'bar leaked' : 'bar', title });
  }
  for (const { time, type } of events.filter((event) => event.type === 'stdout' || event.type === 'stderr')) {
    add('Streams', { from: time, to: time, kind: 'input', title: `${type} at ${formatTime(time)}` });
  }
  for (const { kind, text, time } of asides) {
    const title = `${ASIDES[kind]}${text && ` ${showInvisible(shorten(text, 200))}`} at ${formatTime(time)}`;
    add('Beside the screen', {
      from: time,
      to: time,
      kind: `${kind === 'progress' ? 'input' : 'note'} ${kind}`,
      title,
    });
  }
  for (const { kind, title, from, to } of activities) {
    const bar = {
      from: Math.max(0, from - header.startedAt),
      to: Math.min(duration, to - header.startedAt),
      kind: 'bar activity',
      title,
    };
    if (bar.from <= bar.to) add({ run: 'Runs', stub: 'Stub calls', request: 'Requests' }[kind], bar);
  }
  return [...lanes];
}

/** Cut to the part of the screen that any of them uses, so that a few lines of output can still be made out. */
function thumbnailsOf(playback: Playback): Grid[] {
  const screens = Array.from({ length: THUMBNAILS }, (_, index) =>
    playback.screenOf(playback.atTime((playback.duration * (index + 1)) / THUMBNAILS)),
  );
  const used = screens.flatMap(({ lines, pictures = [] }) => [
    ...lines.flatMap(({ end }, row) => (end > 0 ? [{ row, end }] : [])),
    ...pictures.flatMap(({ spans }) => spans),
  ]);
  const cols = used.reduce((most, { end }) => Math.max(most, end), 24);
  const rows = used.reduce((most, { row }) => Math.max(most, row + 1), 5);
  return screens.map((screen) => ({ ...screen, cols, lines: screen.lines.slice(0, rows), cursor: null }));
}

function Tracks({ playback, activities }: { playback: Playback; activities: readonly Activity[] }): JSX.Element {
  const percent = (time: number): number => (100 * time) / (playback.duration || 1);
  const slot = ({ kind, from, to }: Bar): string =>
    `${kind} ${Math.round((percent(from) * SLOTS) / 100)} ${Math.round((percent(to) * SLOTS) / 100)}`;
  return (
    <>
      <div class="lane">
        <span />
        <div class="film">
          {thumbnailsOf(playback).map((grid, index) => (
            <ScreenView key={index} grid={grid} theme={playback.recording.header.theme} />
          ))}
        </div>
      </div>
      {lanesOf(playback, activities).map(([name, bars]) => (
        <div
          key={name}
          class={`lane ${bars.length === 0 ? 'unused' : ''} ${bars.some(({ kind }) => kind.includes('leaked')) ? 'leaking' : ''}`}
        >
          <span title={name}>{name}</span>
          <ul aria-label={name}>
            {[...new Map(bars.map((bar) => [slot(bar), bar]))].map(([key, { from, to, kind, title, text }]) => (
              <li
                key={key}
                class={`${kind} ${percent(from) > 85 ? 'late' : ''}`}
                aria-label={title}
                style={{ left: `${percent(from)}%`, width: `${percent(to - from)}%` }}
              >
                {kind.includes('leaked') ? <span>left on</span> : text && <span>{text}</span>}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}

export function Timeline({
  playback,
  transport,
  activities,
}: {
  playback: Playback;
  transport: Transport;
  activities: readonly Activity[];
}): JSX.Element {
  const tracks = useMemo(() => <Tracks playback={playback} activities={activities} />, [playback, activities]);
  // The scrubber lies over the lanes, so it shows the title of whatever is under the pointer.
  const borrowTitle = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
    const under = document.elementsFromPoint(clientX, clientY).find((element) => element.matches('li'));
    (currentTarget as HTMLElement).title = under?.ariaLabel ?? '';
  };
  return (
    <section class="timeline" aria-label="Timeline">
      {tracks}
      <div class="over">
        <div class="playhead" style={{ left: `${(100 * transport.time) / (playback.duration || 1)}%` }} />
        <input
          class="scrubber"
          type="range"
          aria-label="Time"
          aria-valuetext={formatTime(transport.time)}
          min={0}
          max={Math.ceil(playback.duration)}
          step="any"
          value={transport.time}
          onPointerMove={borrowTitle}
          onInput={(event) => transport.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}
