import type { JSX } from 'preact';
import { describeExit } from '#recording';
import { type Overlay, ScreenView } from '../screen/screen-view.js';
import type { AttemptPlayable, AttemptPosition } from './attempt-playable.js';
import type { Playback } from './playback.js';

/** The height of a screen's caption, in pixels. */
const CAPTION = 30;
const MIN_ROWS = 3;

function stateOf({ recording: { events } }: Playback, time: number): string {
  const last = events.findLast((event) => event.time <= time && ['exit', 'spawn', 'truncated'].includes(event.type));
  if (last?.type === 'truncated') return 'the recording is truncated here';
  if (last?.type === 'exit') return describeExit(last.status);
  return last ? 'running' : 'not started yet';
}

interface ScreensProps {
  playable: AttemptPlayable;
  position: AttemptPosition;
  shown: readonly Playback[];
  /** The height available for the screens, in pixels. */
  maxHeight: number;
  /** The highlights to draw on the focused terminal. */
  overlays: readonly Overlay[];
  onCell(playback: Playback, row: number, col: number): void;
}

/**
 * Shows the terminals' screens. A screen that is shown alone gets the height of the tallest terminal, so that the
 * layout does not jump when the focus changes.
 */
export function Screens({ playable, position, shown, maxHeight, overlays, onCell }: ScreensProps): JSX.Element {
  const tallest = shown.length > 1 ? 0 : Math.max(...playable.playbacks.map(({ extent }) => extent.rows));
  return (
    <div class={shown.length > 1 ? 'screens several' : 'screens'}>
      {shown.map((playback, place) => {
        const { name } = playback.terminal;
        const hasFocus = playback === position.focus;
        const screen = playback.screenOf(playable.momentOf(playback, position));
        return (
          <div key={place} class={hasFocus ? 'tile focus' : 'tile'}>
            <div class="caption">
              <code>{name}</code>
              <span class="muted">
                {screen.cols}×{screen.lines.length} · {stateOf(playback, position.time)}
              </span>
            </div>
            <ScreenView
              grid={position.time < playback.origin ? { ...screen, cursor: null } : screen}
              theme={playback.recording.header.theme}
              label={hasFocus ? 'Terminal screen' : `Screen of ${name}`}
              size={{ cols: playback.extent.cols, rows: Math.max(MIN_ROWS, tallest, playback.extent.rows) }}
              usedCols={playback.extent.usedCols}
              maxHeight={maxHeight / Math.ceil(shown.length / 2) - CAPTION}
              overlays={hasFocus ? overlays : []}
              onCell={(row, col) => onCell(playback, row, col)}
            />
          </div>
        );
      })}
    </div>
  );
}
