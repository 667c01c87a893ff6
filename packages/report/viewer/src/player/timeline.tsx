import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { listSome } from '#values';
import { useDrag } from '../drag.js';
import { formatTime } from '../format-time.js';
import { LABEL_ROOM, placeLabels } from './labels.js';
import { type DrawnBar, layOutLanes, MAX_TITLES } from './lane-layout.js';
import type { TimelineBar } from './lanes.js';
import { percentOf, type TimeRange, ticksOf } from './time-range.js';
import type { Transport } from './transport.js';

/** How far the pointer may be from a mark and still point at it, in pixels. */
const HOVER_DISTANCE = 12;
/** Marks that are this many pixels apart or fewer cannot be pointed at one by one, so they are read out together. */
const SAME_PLACE = 3;
const HINT = 'Point at a mark to read it. ← and → step through frames, Home and End jump, and Space plays.';

function Lane({ name, bars, range }: { name: string; bars: readonly DrawnBar[]; range: TimeRange }): JSX.Element {
  const labelled = bars.filter(({ text }) => text).sort((a, b) => a.from - b.from);
  const places = placeLabels(labelled.map(({ from }) => percentOf(from, range)));
  const placeOf = new Map(labelled.map((bar, index) => [bar, places[index]]));
  return (
    <div class="lane">
      <span>{name}</span>
      <ul aria-label={name}>
        {bars.map((bar) => {
          const { from, to, kind, title, text, stack } = bar;
          const place = placeOf.get(bar);
          return (
            <li
              key={`${kind} ${from} ${to}`}
              class={place?.side === 'before' ? `${kind} label-before` : kind}
              aria-label={title}
              style={{
                left: `${percentOf(from, range)}%`,
                width: `${percentOf(to, range) - percentOf(from, range)}%`,
                '--stack-index': stack.index,
                '--stack-count': stack.count,
              }}
            >
              {place && <span style={{ '--room': `${place.room}cqw` }}>{text}</span>}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function Axis({ range }: { range: TimeRange }): JSX.Element {
  const lastWithRoom = range.to - ((range.to - range.from) * LABEL_ROOM) / 100;
  return (
    <ol class="axis" aria-label="Time axis">
      {ticksOf({ ...range, to: lastWithRoom }).map((time) => (
        <li key={time} style={{ left: `${percentOf(time, range)}%` }}>
          {formatTime(time - range.zero)}
        </li>
      ))}
    </ol>
  );
}

/** Returns the titles of the mark that is nearest to the pointer, and of the others in the same place. */
function titlesNear({ clientX, clientY }: PointerEvent): string | undefined {
  const lane = document.elementsFromPoint(clientX, clientY).find((element) => element.matches('.lane ul'));
  const bars = [...(lane?.children ?? [])].map((bar) => {
    const { left, right } = bar.getBoundingClientRect();
    return { title: bar.getAttribute('aria-label') ?? '', distance: Math.max(left - clientX, clientX - right, 0) };
  });
  const nearest = Math.min(...bars.map(({ distance }) => distance));
  const near = bars.filter(({ distance }) => distance <= nearest + SAME_PLACE);
  return nearest <= HOVER_DISTANCE ? listSome(near, MAX_TITLES, ({ title }) => title) : undefined;
}

interface TimelineProps {
  transport: Transport;
  bars: readonly TimelineBar[];
  /** The position in words, for assistive technology. */
  valueText: string;
  /** The text to show under the timeline while the pointer is on no mark. */
  note?: string | undefined;
  /** Extra rows to show above the lanes. */
  children?: ComponentChildren;
}

export function Timeline({ transport, bars, valueText, note, children }: TimelineProps): JSX.Element {
  const { range, position, seek } = transport;
  const lanes = useMemo(
    () => layOutLanes(bars, range).map(([name, drawn]) => <Lane key={name} name={name} bars={drawn} range={range} />),
    [bars, range],
  );
  const [pointedAt, setPointedAt] = useState<string>();
  const point = (event: PointerEvent): void => setPointedAt(titlesNear(event));
  const leave = ({ pointerType }: PointerEvent): void => {
    if (pointerType === 'mouse') setPointedAt(undefined);
  };
  return (
    <>
      <section class="timeline" aria-label="Timeline" onPointerMove={point} onPointerUp={point} onPointerLeave={leave}>
        {children}
        {lanes}
        <div class="over" {...useDrag((fraction) => seek(range.from + fraction * (range.to - range.from)))}>
          <div class="playhead" style={{ left: `${percentOf(position.time, range)}%` }} />
          <input
            class="scrubber"
            type="range"
            aria-label="Time"
            aria-valuetext={valueText}
            min={Math.floor(range.from - range.zero)}
            max={Math.ceil(range.to - range.zero)}
            step="any"
            value={position.time - range.zero}
            onInput={(event) => seek(range.zero + event.currentTarget.valueAsNumber)}
          />
        </div>
      </section>
      <p class={pointedAt || note ? 'readout' : 'readout muted'} role="note">
        <span class="words">{pointedAt ?? note ?? HINT}</span>
      </p>
    </>
  );
}
