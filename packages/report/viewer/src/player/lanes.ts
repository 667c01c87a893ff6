import type { SettingName } from '#emulator';
import type { StepData } from '#recording';
import { describeExit, type LoggedEvent } from '#recording';
import { shorten, showInvisible } from '#values';
import { formatTime } from '../format-time.js';
import type { AttemptPlayable } from './attempt-playable.js';
import type { Playback } from './playback.js';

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

function mark(lane: string, time: number, kind: string, title: string, text?: string): TimelineBar[] {
  return [{ lane, from: time, to: time, kind, title: `${title} at ${formatTime(time)}`, text }];
}

function marksOf(event: LoggedEvent): TimelineBar[] {
  const { time, type } = event;
  const own = (kind: string, title: string, text?: string): TimelineBar[] => mark('Events', time, kind, title, text);
  if (type === 'input') {
    return event.text === '\x03'
      ? own('signal', 'Ctrl-C', '^C')
      : own('input', `Input ${showInvisible(event.text.slice(0, 60))}`);
  }
  if (type === 'stdout' || type === 'stderr') return mark('Streams', time, 'input', type);
  if (type === 'signal') return own('signal', event.signal, event.signal);
  if (type === 'resize') return own('note', `Resize to ${event.cols}x${event.rows}`);
  if (type === 'theme') return own('note', 'The theme changed');
  if (type === 'spawn') return own('life', `Spawn ${event.command}`);
  if (type === 'exit') return own('life', `The program ${describeExit(event.status)}`);
  if (type === 'mark') return own('note', `Mark ${event.label}`, event.label);
  return type === 'truncated' ? own('signal', 'The recording reached its cap', 'truncated') : [];
}

function modeBars({ recording: { events }, settings }: Playback, end: number): TimelineBar[] {
  const exits = events.filter(({ type }) => type === 'exit').map(({ time }) => time);
  return settings.flatMap(({ name, state, from, to }) => {
    const leaked = exits.some((exit) => from <= exit && (to === null || to > exit));
    const title = `${state} from ${formatTime(from)}${leaked ? ', and still at the exit' : to === null ? '' : ` to ${formatTime(to)}`}`;
    const lane = MODES.get(name) ?? (leaked ? state.charAt(0).toUpperCase() + state.slice(1) : undefined);
    const look = leaked ? { kind: 'bar leaked', text: 'left on' } : { kind: 'bar' };
    return lane ? [{ lane, from, to: to ?? end, title, ...look }] : [];
  });
}

function terminalBars(playback: Playback, end: number): TimelineBar[] {
  const desktopEffects = playback.desktopEffects.flatMap(({ kind, text, time }) => {
    const title = `${DESKTOP_EFFECT_NAMES[kind]}${text && ` ${showInvisible(shorten(text, 200))}`}`;
    return mark('Beside the screen', time, `${kind === 'progress' ? 'input' : 'note'} ${kind}`, title);
  });
  return [...playback.recording.events.flatMap(marksOf), ...modeBars(playback, end), ...desktopEffects];
}

const rangeOf = ({ title, from, to }: Pick<StepData, 'title' | 'from' | 'to'>): Omit<TimelineBar, 'lane' | 'kind'> => ({
  from,
  to,
  title: `${title}, ${formatTime(from)} to ${formatTime(to)}`,
});

/**
 * Returns all bars of the timeline. A lane exists only because a bar names it, so there are no empty lanes. The runs of
 * a sweep share one set of lanes.
 */
export function barsOf(playable: AttemptPlayable): TimelineBar[] {
  const { attempt, playbacks, activities, duration } = playable;
  const ownerOf = (playback: Playback): string =>
    playable.runOf(playback) ? 'Sweep' : `Terminal ${playbacks.indexOf(playback) + 1}`;
  const hasOneOwner = new Set(playbacks.map(ownerOf)).size === 1;
  const leaves = attempt.steps.filter(({ depth }, index) => (attempt.steps[index + 1]?.depth ?? 0) <= depth);
  return [
    ...leaves.map((step) => ({ ...rangeOf(step), lane: 'Steps', kind: step.failed ? 'step signal' : 'step' })),
    ...playbacks.flatMap((playback) =>
      terminalBars(playback, playable.runOf(playback)?.to ?? duration).map((bar) =>
        hasOneOwner ? bar : { ...bar, lane: `${ownerOf(playback)}: ${bar.lane.toLowerCase()}` },
      ),
    ),
    ...activities.map((activity) => ({ ...rangeOf(activity), lane: ACTIVITIES[activity.kind], kind: 'bar activity' })),
  ];
}
