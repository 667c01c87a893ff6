import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useDrag } from '../drag.js';
import { Pair } from '../screen/pair.js';
import { useZoom } from '../screen/zoom.js';
import { Choice } from '../widgets.js';

const VIEWS = ['Side by side', 'Slider', 'Diff'] as const;

interface SharedScale {
  picture(url: string | undefined, alt: string): JSX.Element;
  /** Wraps content in a box that is as wide as the widest picture. */
  frame(content: ComponentChildren): JSX.Element;
}

/** Returns functions that draw several pictures at the same scale, whatever their sizes. */
function useSharedScale(): SharedScale {
  const zoom = useZoom();
  const [widths, setWidths] = useState<Readonly<Record<string, number>>>({});
  const widest = Math.max(0, ...Object.values(widths));
  const size = zoom === 'fit' ? { maxWidth: `${widest}px` } : { width: `${widest * zoom}px` };
  return {
    picture: (url = '', alt) => (
      <img
        src={url}
        alt={alt}
        draggable={false}
        style={{ width: widths[url] ? `${(100 * widths[url]) / widest}%` : undefined }}
        onLoad={({ currentTarget: { naturalWidth } }) => setWidths((known) => ({ ...known, [url]: naturalWidth }))}
      />
    ),
    frame: (content) => (
      <div class="picture">
        <div style={widest > 0 ? size : {}}>{content}</div>
      </div>
    ),
  };
}

export function ImageView({ url, label }: { url: string; label: string }): JSX.Element {
  const { frame, picture } = useSharedScale();
  return frame(picture(url, label));
}

interface ImageDiffProps {
  expected: string;
  actual: string;
  diff: string | undefined;
  labels: readonly [string, string];
}

export function ImageDiff({ expected, actual, diff, labels: [before, after] }: ImageDiffProps): JSX.Element {
  const [view, setView] = useState<(typeof VIEWS)[number]>('Side by side');
  const [split, setSplit] = useState(50);
  const { frame, picture } = useSharedScale();
  const drag = useDrag((fraction) => setSplit(Math.round(fraction * 1000) / 10));
  return (
    <>
      <div class="toolbar">
        <Choice label="Comparison" options={VIEWS.map((name) => [name, name])} value={view} onChoose={setView} />
      </div>
      {view === 'Side by side' && (
        <Pair>
          <div>
            <h3>{before}</h3>
            {frame(picture(expected, before))}
          </div>
          <div>
            <h3>{after}</h3>
            {frame(picture(actual, after))}
          </div>
        </Pair>
      )}
      {view === 'Slider' && (
        <div class="single slider">
          {frame(
            <>
              <h3>
                {before} <span class="end">{after}</span>
              </h3>
              <div class="stack" {...drag}>
                <div style={{ clipPath: `inset(0 ${100 - split}% 0 0)` }}>{picture(expected, before)}</div>
                <div style={{ clipPath: `inset(0 0 0 ${split}%)` }}>{picture(actual, after)}</div>
                <div class="playhead" style={{ left: `${split}%` }} />
              </div>
              <input
                type="range"
                aria-label="Split"
                value={split}
                onInput={(event) => setSplit(event.currentTarget.valueAsNumber)}
              />
            </>,
          )}
        </div>
      )}
      {view === 'Diff' && <div class="single">{frame(picture(diff, 'Differing pixels'))}</div>}
    </>
  );
}
