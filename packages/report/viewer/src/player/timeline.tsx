import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useDrag } from '../drag.js';
import { formatTime } from '../format-time.js';
import { LABEL_ROOM, placeLabels } from './labels.js';
import type { TimelineBar } from './lanes.js';
import { ticksOf } from './ticks.js';
import type { Transport } from './transport.js';

/** The resolution of a lane. Of the bars of one kind that start and end in the same slots, only one is drawn. */
const SLOTS = 400;
/** How far the pointer may be from a mark and still point at it, in pixels. */
const HOVER_DISTANCE = 12;
const HINT = 'Point at a mark to read it. ← and → step through frames, Home and End jump, and Space plays.';

const percent = (time: number, duration: number): number => (100 * time) / (duration || 1);

function Lane({ name, bars, duration }: { name: string; bars: readonly TimelineBar[]; duration: number }): JSX.Element {
  const labelled = bars.filter(({ text }) => text).sort((a, b) => a.from - b.from);
  const places = placeLabels(labelled.map(({ from }) => percent(from, duration)));
  const placeOf = new Map(labelled.map((bar, index) => [bar, places[index]]));
  return (
    <div class="lane">
      <span>{name}</span>
      <ul aria-label={name}>
        {bars.map((bar) => {
          const { from, to, kind, title, text } = bar;
          const place = placeOf.get(bar);
          return (
            <li
              key={`${kind} ${from} ${to}`}
              class={place?.side === 'before' ? `${kind} label-before` : kind}
              aria-label={title}
              style={{ left: `${percent(from, duration)}%`, width: `${percent(to - from, duration)}%` }}
            >
              {place && <span style={{ '--room': `${place.room}cqw` }}>{text}</span>}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Lanes({ bars, duration }: { bars: readonly TimelineBar[]; duration: number }): JSX.Element {
  const lanes = new Map<string, Map<string, TimelineBar>>();
  const slot = (time: number): number => Math.round((SLOTS * time) / (duration || 1));
  for (const bar of bars) {
    const lane = lanes.get(bar.lane) ?? new Map<string, TimelineBar>();
    lanes.set(bar.lane, lane.set(`${bar.kind} ${slot(bar.from)} ${slot(bar.to)}`, bar));
  }
  return (
    <>
      {[...lanes].map(([name, lane]) => (
        <Lane key={name} name={name} bars={[...lane.values()]} duration={duration} />
      ))}
    </>
  );
}

export function Axis({ duration }: { duration: number }): JSX.Element {
  return (
    <ol class="axis" aria-label="Time axis">
      {ticksOf(duration * (1 - LABEL_ROOM / 100)).map((time) => (
        <li key={time} style={{ left: `${percent(time, duration)}%` }}>
          {formatTime(time)}
        </li>
      ))}
    </ol>
  );
}

function titleNear({ clientX, clientY }: PointerEvent): string | undefined {
  const lane = document.elementsFromPoint(clientX, clientY).find((element) => element.matches('.lane ul'));
  let nearest = { distance: HOVER_DISTANCE, title: undefined as string | undefined };
  for (const bar of lane?.children ?? []) {
    const { left, right } = bar.getBoundingClientRect();
    const distance = Math.max(left - clientX, clientX - right, 0);
    if (distance <= nearest.distance) nearest = { distance, title: bar.ariaLabel ?? undefined };
  }
  return nearest.title;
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
  const { duration, position, seek } = transport;
  const lanes = useMemo(() => <Lanes bars={bars} duration={duration} />, [bars, duration]);
  const [pointedAt, setPointedAt] = useState<string>();
  const point = (event: PointerEvent): void => setPointedAt(titleNear(event));
  const leave = ({ pointerType }: PointerEvent): void => {
    if (pointerType === 'mouse') setPointedAt(undefined);
  };
  return (
    <>
      <section class="timeline" aria-label="Timeline" onPointerMove={point} onPointerUp={point} onPointerLeave={leave}>
        {children}
        {lanes}
        <div class="over" {...useDrag((fraction) => seek(fraction * duration))}>
          <div class="playhead" style={{ left: `${percent(position.time, duration)}%` }} />
          <input
            class="scrubber"
            type="range"
            aria-label="Time"
            aria-valuetext={valueText}
            min={0}
            max={Math.ceil(duration)}
            step="any"
            value={position.time}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          />
        </div>
      </section>
      <p class={pointedAt || note ? 'readout' : 'readout muted'} role="note">
        {pointedAt ?? note ?? HINT}
      </p>
    </>
  );
}
