import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../widgets.js';

const VIEWS = ['Side by side', 'Slider', 'Diff'] as const;

interface ImageDiffProps {
  expected: string;
  actual: string;
  diff: string | undefined;
  labels: readonly [string, string];
}

export function ImageDiff({ expected, actual, diff, labels: [before, after] }: ImageDiffProps): JSX.Element {
  const [view, setView] = useState<(typeof VIEWS)[number]>('Side by side');
  const [split, setSplit] = useState(50);
  return (
    <>
      <div class="toolbar">
        <Choice label="Comparison" options={VIEWS.map((name) => [name, name])} value={view} onChoose={setView} />
      </div>
      {view === 'Side by side' && (
        <div class="pair">
          {[
            [before, expected],
            [after, actual],
          ].map(([label, url]) => (
            <div key={label}>
              <h3>{label}</h3>
              <img src={url} alt={label} />
            </div>
          ))}
        </div>
      )}
      {view === 'Slider' && (
        <div class="single slider">
          <h3>
            {before} <span class="end">{after}</span>
          </h3>
          <div class="stack">
            <img src={actual} alt={after} />
            <div style={{ clipPath: `inset(0 ${100 - split}% 0 0)` }}>
              <img src={expected} alt={before} />
            </div>
            <div class="playhead" style={{ left: `${split}%` }} />
          </div>
          <input
            type="range"
            aria-label="Split"
            value={split}
            onInput={(event) => setSplit(event.currentTarget.valueAsNumber)}
          />
        </div>
      )}
      {view === 'Diff' && (
        <div class="single">
          <img src={diff} alt="Differing pixels" />
        </div>
      )}
    </>
  );
}
