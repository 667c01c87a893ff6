import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { AllSightings, type Moment } from '#history';
import { TextPattern } from '#screen';
import { formatTime } from '../format-time.js';
import type { Playback } from '../player/playback.js';

const MAX_ITEMS = 200;

interface SearchProps {
  playback: Playback;
  /** Called when a result is clicked. `line` counts from the first line that ever scrolled off the screen. */
  onOpen(moment: Moment, line: number): void;
}

export function SearchPanel({ playback, onOpen }: SearchProps): JSX.Element {
  const [text, setText] = useState('');
  const { history } = playback;
  const found = useMemo(() => {
    if (text.trim() === '') return { count: 0, results: [] };
    const search = new AllSightings(history, new TextPattern(text, { ignoreCase: true }), -1, MAX_ITEMS);
    const { count = 0, first = [] } = search.result() ?? {};
    const results = first.map((sighting) => {
      const moment = history.momentAt(sighting.position);
      return { ...sighting, moment, frame: playback.frameOf(moment).number, row: sighting.firstLine - moment.top };
    });
    return { count, results };
  }, [playback, text]);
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
          {found.count} found{found.count > MAX_ITEMS && `; the first ${MAX_ITEMS} are listed`}
        </output>
      )}
      <ul class="results" aria-label="Sightings">
        {found.results.map(({ moment, frame, line, firstLine, row, end, order }) => (
          <li key={String(order)}>
            <button type="button" onClick={() => onOpen(moment, firstLine)}>
              <code>{line}</code>
              <span class="muted end">
                frame {frame + 1}, {row < 0 ? 'in the scrollback' : `row ${row}`}
                {end && `, erased by ${end.cause} at ${formatTime(playback.origin + history.timeOf(end.event))}`}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
