import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Moment } from '#history';
import type { Playback } from '../player/playback.js';
import { ScreenView } from '../screen/screen-view.js';

/** How many rows are drawn on each side of the place at which the panel opens. */
const PAGE = 500;
/** How many rows are in view above a line that the panel opens at. */
const ROWS_ABOVE = 8;

/** For each terminal, the line that is at the panel's top edge. It has a fraction if that line is partly hidden. */
export type ReadingPlaces = Map<Playback, number>;

interface ScrollbackProps {
  playback: Playback;
  moment: Moment;
  /** The line to open at and outline. Line 0 is the first that ever scrolled off the screen. */
  line: number | undefined;
  /** Where the user was reading. The panel goes back there when it is opened again, and when its rows change. */
  places: ReadingPlaces;
}

export function ScrollbackPanel({ playback, moment, line, places }: ScrollbackProps): JSX.Element {
  const { top } = moment;
  const root = useRef<HTMLDivElement>(null);
  const [reach, setReach] = useState(PAGE);
  // Until the user scrolls or opens a line, the panel follows the latest rows.
  const wanted = places.get(playback) ?? (line === undefined ? undefined : line - ROWS_ABOVE);
  const anchor = useRef(wanted);
  anchor.current ??= wanted;
  const middle = Math.floor(Math.min(anchor.current ?? top, top));
  const from = Math.max(0, middle - reach);
  const to = Math.min(top, middle + reach);
  useLayoutEffect(() => {
    const panel = root.current?.closest('.panel');
    const firstRow = root.current?.querySelector('.row');
    if (!panel || !firstRow) return;
    const lineAtTop = (): number => {
      const box = firstRow.getBoundingClientRect();
      return from + (panel.getBoundingClientRect().top - box.top) / box.height;
    };
    let restoredTo = 0;
    const restore = (): void => {
      const place = places.get(playback) ?? wanted ?? top;
      panel.scrollBy(0, (place - lineAtTop()) * firstRow.getBoundingClientRect().height);
      restoredTo = panel.scrollTop;
    };
    const remember = (): void => {
      if (panel.scrollTop !== restoredTo) places.set(playback, lineAtTop());
      restoredTo = Number.NaN;
    };
    // The rows get their final size only after the screen has measured its width.
    const observer = new ResizeObserver(restore);
    observer.observe(root.current as Element);
    restore();
    const listening = new AbortController();
    // A click that changes the rows can come before the event of the latest scroll.
    for (const type of ['scroll', 'click'])
      panel.addEventListener(type, remember, { capture: true, signal: listening.signal });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [from, to]);
  if (top === 0) return <p class="muted">Nothing had scrolled away by this frame.</p>;
  const { cols } = playback.screenOf(moment);
  const hits = line !== undefined && line >= from && line < to ? [{ row: line - from, start: 0, end: cols }] : [];
  const more = (which: string, count: number): JSX.Element | false =>
    count > 0 && (
      <button type="button" onClick={() => setReach(reach * 4)}>
        Show {which} rows ({count} more)
      </button>
    );
  return (
    <div ref={root} class="scrollback">
      {more('earlier', from)}
      <ScreenView
        grid={{ cols, lines: playback.history.scrolledRows(from, to), cursor: null }}
        theme={playback.recording.header.theme}
        label="Scrollback"
        usedCols={playback.extent.usedCols}
        overlays={[{ kind: 'match', spans: hits }]}
      />
      {more('later', top - to)}
    </div>
  );
}
