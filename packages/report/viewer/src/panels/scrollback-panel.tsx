import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Moment } from '#history';
import type { Playback } from '../player/playback.js';
import { ScreenView } from '../screen/screen-view.js';

const PAGE = 500;

interface ScrollbackProps {
  playback: Playback;
  moment: Moment;
  /** The line to scroll to and outline. Line 0 is the first that ever scrolled off the screen. */
  line: number | undefined;
}

export function ScrollbackPanel({ playback, moment, line }: ScrollbackProps): JSX.Element {
  const [reach, setReach] = useState(PAGE);
  const { top } = moment;
  if (top === 0) return <p class="muted">Nothing had scrolled away by this frame.</p>;
  const middle = Math.min(line ?? top, top);
  const from = Math.max(0, middle - reach);
  const to = Math.min(top, middle + reach);
  const { cols } = playback.screenOf(moment);
  const hit = middle < top ? { row: middle - from, start: 0, end: cols } : undefined;
  const more = (which: string, count: number): JSX.Element | false =>
    count > 0 && (
      <button type="button" onClick={() => setReach(reach * 4)}>
        Show {which} rows ({count} more)
      </button>
    );
  return (
    <>
      {more('earlier', from)}
      <ScreenView
        grid={{ cols, lines: playback.history.scrolledRows(from, to), cursor: null }}
        theme={playback.recording.header.theme}
        label="Scrollback"
        overlays={[{ kind: 'match', spans: hit ? [hit] : [] }]}
        reveal={hit}
      />
      {more('later', top - to)}
    </>
  );
}
