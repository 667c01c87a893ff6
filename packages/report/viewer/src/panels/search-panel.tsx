import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Playback } from '../player/playback.js';
import { formatMoment } from '../player/time-range.js';
import { type Hit, MAX_HITS, searchFrames } from './search-frames.js';

function describeHit({ playback, sighting: { firstLine, end }, moment, time, erasedAt }: Hit): string {
  const row = firstLine - moment.top;
  const place = `frame ${playback.frameOf(moment).number + 1}, ${row < 0 ? 'in the scrollback' : `row ${row}`}`;
  const erased = erasedAt === undefined ? '' : `, erased by ${end?.cause} at ${formatMoment(erasedAt, playback)}`;
  return `at ${formatMoment(time, playback)}, ${place}${erased}`;
}

export function SearchPanel({
  playbacks,
  onOpen,
}: {
  playbacks: readonly Playback[];
  onOpen(hit: Hit): void;
}): JSX.Element {
  const [text, setText] = useState('');
  const { count, hits } = useMemo(() => searchFrames(playbacks, text), [playbacks, text]);
  const descriptions = useMemo(() => hits.map(describeHit), [hits]);
  return (
    <>
      <input
        type="search"
        aria-label="Search all frames"
        placeholder="Search all frames"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {text && (
        <output class="muted">
          {' '}
          {count} found{count > MAX_HITS && `; the first ${MAX_HITS} are listed`}
        </output>
      )}
      <ul class="results" aria-label="Sightings">
        {hits.map((hit, index) => (
          <li key={index}>
            <button type="button" onClick={() => onOpen(hit)}>
              <code>{hit.sighting.line}</code>
              <span class="muted end">
                {playbacks.length > 1 && `terminal ${playbacks.indexOf(hit.playback) + 1}, `}
                {descriptions[index]}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
