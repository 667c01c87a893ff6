import type { JSX } from 'preact';
import type { Activity } from '#recording';
import { showInvisible } from '#values';
import type { Playback } from '../player/playback.js';
import { formatMoment, type TimeRange } from '../player/time-range.js';
import { Command } from '../widgets.js';

/**
 * How many characters from the end of a stream are shown. It is limited because the text is rendered again at each step
 * of the player.
 */
const MAX_STREAM = 100_000;
const MAX_ACTIVITIES = 500;

function Text({ name, text }: { name: string; text: string }): JSX.Element {
  return (
    <div class="detail">
      <span class="muted">{name}</span>
      <pre>{text.split('\n').map(showInvisible).join('\n')}</pre>
    </div>
  );
}

/** Shows what the redirected stdout and stderr had received by a given time. */
export function Streams({ playback, time }: { playback: Playback; time: number }): JSX.Element {
  const { events } = playback.recording;
  const streams = (['stdout', 'stderr'] as const).filter((name) => events.some(({ type }) => type === name));
  return (
    <>
      {streams.map((name) => {
        const text = events
          .flatMap((event) => (event.type === name && event.time <= time ? [event.text] : []))
          .join('');
        const part = text.length > MAX_STREAM ? `, the last ${MAX_STREAM} characters` : '';
        return (
          <Text key={name} name={`${name} at ${formatMoment(time, playback)}${part}`} text={text.slice(-MAX_STREAM)} />
        );
      })}
    </>
  );
}

interface ActivityProps {
  activities: readonly Activity[];
  now: number;
  range: TimeRange;
  onSeek(time: number): void;
}

export function ActivityList({ activities, now, range, onSeek }: ActivityProps): JSX.Element {
  return (
    <ul class="activities" aria-label="Runs, stub calls and requests">
      {activities.slice(0, MAX_ACTIVITIES).map(({ kind, title, from, to, outcome, details }) => (
        <li key={`${from} ${title}`} class={from > now ? 'future' : undefined}>
          <details onToggle={(event) => event.currentTarget.open && onSeek(to)}>
            <summary>
              <span class="tag">{kind}</span>{' '}
              <code>
                <Command>{title}</Command>
              </code>{' '}
              <span class="muted">
                {formatMoment(from, range)} to {formatMoment(to, range)} · {outcome}
              </span>
            </summary>
            {Object.entries(details).map(([name, text]) => (
              <Text key={name} name={name} text={text} />
            ))}
          </details>
        </li>
      ))}
      {activities.length > MAX_ACTIVITIES && <li class="muted">and {activities.length - MAX_ACTIVITIES} more</li>}
    </ul>
  );
}
