import type { SettingName } from '#emulator';
import { describeExit, type LoggedEvent } from '#recording';
import { shorten, showInvisible } from '#values';
import type { AttemptPlayable } from './attempt-playable.js';
import type { Playback } from './playback.js';
import { formatMoment, type TimeRange } from './time-range.js';

const MODES = new Map<SettingName, string>([
  ['cursorVisibility', 'Cursor hidden'],
  ['alternateScreen', 'Alternate screen'],
  ['mouseTracking', 'Mouse reporting'],
  ['bracketedPaste', 'Bracketed paste'],
  ['canonical', 'Raw mode'],
]);
const DESKTOP_EFFECT_NAMES = {
  bell: 'Bell',
  copy: 'Copy',
  paste: 'Paste',
  notification: 'Notification',
  progress: 'Progress',
};
const ACTIVITIES = { run: 'Runs', stub: 'Stub calls', request: 'Requests' };

export interface TimelineBar {
  readonly lane: string;
  readonly from: number;
  readonly to: number;
  readonly kind: string;
  readonly title: string;
  /** A short label that is drawn beside the bar. */
  readonly text?: string | undefined;
}

type Placed = Pick<TimelineBar, 'from' | 'to' | 'title'>;

function markAt(time: number, title: string, range: TimeRange): Placed {
  return { from: time, to: time, title: `${title} at ${formatMoment(time, range)}` };
}

function barOf({ title, from, to }: Placed, range: TimeRange): Placed {
  return { from, to, title: `${title}, ${formatMoment(from, range)} to ${formatMoment(to, range)}` };
}

function marksOf(event: LoggedEvent, range: TimeRange): TimelineBar[] {
  const { time, type } = event;
  const own = (kind: string, title: string, text?: string): TimelineBar[] => [
    { ...markAt(time, title, range), lane: 'Events', kind, text },
  ];
  if (type === 'input') {
    return event.text === '\x03'
      ? own('signal', 'Ctrl-C', '^C')
      : own('input', `Input ${showInvisible(event.text.slice(0, 60))}`);
  }
  if (type === 'stdout' || type === 'stderr') return [{ ...markAt(time, type, range), lane: 'Streams', kind: 'input' }];
  if (type === 'signal') return own('signal', event.signal, event.signal);
  if (type === 'resize') return own('note', `Resize to ${event.cols}x${event.rows}`);
  if (type === 'theme') return own('note', 'The theme changed');
  if (type === 'spawn') return own('life', `Spawn ${event.command}`);
  if (type === 'exit') return own('life', `The program ${describeExit(event.status)}`);
  if (type === 'mark') return own('note', `Mark ${event.label}`, event.label);
  return type === 'truncated' ? own('signal', 'The recording reached its cap', 'truncated') : [];
}

function modeBars({ recording: { events }, settings }: Playback, range: TimeRange): TimelineBar[] {
  const exits = events.filter(({ type }) => type === 'exit').map(({ time }) => time);
  return settings.flatMap(({ name, state, from, to }) => {
    const leaked = exits.some((exit) => from <= exit && (to === null || to > exit));
    const until = leaked ? ', and still at the exit' : to === null ? '' : ` to ${formatMoment(to, range)}`;
    const title = `${state} from ${formatMoment(from, range)}${until}`;
    const lane = MODES.get(name) ?? (leaked ? state.charAt(0).toUpperCase() + state.slice(1) : undefined);
    const look = leaked ? { kind: 'bar leaked', text: 'left on' } : { kind: 'bar' };
    return lane ? [{ lane, from, to: to ?? range.to, title, ...look }] : [];
  });
}

function terminalBars(playback: Playback, range: TimeRange): TimelineBar[] {
  const desktopEffects = playback.desktopEffects.map(({ kind, text, time }) => {
    const title = `${DESKTOP_EFFECT_NAMES[kind]}${text && ` ${showInvisible(shorten(text, 200))}`}`;
    return {
      ...markAt(time, title, range),
      lane: 'Beside the screen',
      kind: `${kind === 'progress' ? 'input' : 'note'} ${kind}`,
    };
  });
  return [
    ...playback.recording.events.flatMap((event) => marksOf(event, range)),
    ...modeBars(playback, range),
    ...desktopEffects,
  ];
}

/** Returns the bars of the timeline while a terminal has the focus. A lane exists only if a bar names it. */
export function barsOf(playable: AttemptPlayable, focus: Playback | undefined): TimelineBar[] {
  const { attempt, playbacks } = playable;
  const range = playable.rangeAt({ focus });
  const played = playable.playedWith(focus);
  const steps = attempt.steps
    .filter(({ depth }, index) => (attempt.steps[index + 1]?.depth ?? 0) <= depth)
    .filter(({ from, to }) => from >= range.from && to <= range.to);
  const laneOf = (playback: Playback, lane: string): string =>
    played.length > 1 ? `Terminal ${playbacks.indexOf(playback) + 1}: ${lane.toLowerCase()}` : lane;
  return [
    ...steps.map((step) => ({ ...barOf(step, range), lane: 'Steps', kind: step.failed ? 'step signal' : 'step' })),
    ...played.flatMap((playback) =>
      terminalBars(playback, range).map((bar) => ({ ...bar, lane: laneOf(playback, bar.lane) })),
    ),
    ...playable
      .activitiesOf(focus)
      .map((activity) => ({ ...barOf(activity, range), lane: ACTIVITIES[activity.kind], kind: 'bar activity' })),
  ];
}
