import type { JSX } from 'preact';
import { ScreenView } from '../screen/screen-view.js';
import type { AttemptPlayable } from './attempt-playable.js';
import type { Playback } from './playback.js';

const THUMBNAILS = 7;

/**
 * A row of thumbnails along the timeline. They are cropped to the part of the screen that any of them uses, so that a
 * few lines of output can still be made out.
 */
export function Filmstrip({ playable, focus }: { playable: AttemptPlayable; focus: Playback }): JSX.Element {
  const { from, to } = playable.rangeAt({ focus });
  const screens = Array.from({ length: THUMBNAILS }, (_, index) =>
    focus.screenOf(focus.atTime(from + ((to - from) * (index + 1)) / THUMBNAILS)),
  );
  const used = screens.flatMap(({ lines, pictures = [] }) => [
    ...lines.flatMap(({ end }, row) => (end > 0 ? [{ row, end }] : [])),
    ...pictures.flatMap(({ spans }) => spans),
  ]);
  const cols = used.reduce((most, { end }) => Math.max(most, end), 24);
  const rows = used.reduce((most, { row }) => Math.max(most, row + 1), 5);
  return (
    <div class="film">
      {screens.map((screen, index) => (
        <ScreenView
          key={index}
          grid={{ ...screen, cols, cursor: null }}
          size={{ cols, rows }}
          theme={focus.recording.header.theme}
        />
      ))}
    </div>
  );
}
