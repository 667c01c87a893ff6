import type { JSX } from 'preact';
import type { Moment } from '#history';
import { showInvisible } from '#values';
import type { Playback } from '../player/playback.js';
import { describeSequences } from './sequences.js';

const MAX_OUTPUT = 20_000;
const MAX_ITEMS = 200;

interface SequencesProps {
  playback: Playback;
  moment: Moment;
  playing: boolean;
}

export function SequencesPanel({ playback, moment, playing }: SequencesProps): JSX.Element {
  if (playing) return <p class="muted">Pause to see what drew a frame.</p>;
  const output = playback.outputOf(moment);
  const sequences = describeSequences(output.slice(-MAX_OUTPUT));
  if (sequences.length === 0) return <p class="muted">No output led to this frame.</p>;
  return (
    <table aria-label="Escape sequences">
      {sequences.length > MAX_ITEMS && <caption>The last {MAX_ITEMS} of this frame</caption>}
      <tbody>
        {sequences.slice(-MAX_ITEMS).map(({ bytes, meaning }, index) => (
          <tr key={index}>
            <td>
              <code>
                {showInvisible(
                  bytes
                    .slice(0, 200)
                    .replaceAll('\x1b', 'ESC')
                    .replace('\r', 'CR ')
                    .replace('\n', 'LF')
                    .replace(/^CR $/, 'CR'),
                )}
              </code>
            </td>
            <td class={meaning === 'text' ? 'muted' : undefined}>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
