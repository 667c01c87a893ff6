import type { ComponentChildren, JSX } from 'preact';
import type { SnapshotData } from '#trace';
import { ImageDiff } from './image-diff.js';
import { TextDiff, TextView } from './text-diff.js';

function Sides({ snapshot: { kind, status, sides } }: { snapshot: SnapshotData }): JSX.Element | null {
  const { expected, actual, diff } = sides;
  const labels = status === 'updated' ? (['Before', 'After'] as const) : (['Expected', 'Actual'] as const);
  if (actual === undefined) return null;
  if (expected === undefined) {
    return (
      <div class="single">
        {kind === 'image' ? (
          <img src={actual} alt="Actual" loading="lazy" />
        ) : (
          <TextView text={actual} label="Actual" />
        )}
      </div>
    );
  }
  if (kind === 'image') return <ImageDiff expected={expected} actual={actual} diff={diff} labels={labels} />;
  return <TextDiff expected={expected} actual={actual} labels={labels} />;
}

export function SnapshotCard({
  snapshot,
  children,
}: {
  snapshot: SnapshotData;
  children?: ComponentChildren;
}): JSX.Element {
  const { path, status, changes } = snapshot;
  return (
    <section class="card snapshot" aria-label={path}>
      <h2>
        <span class={`tag ${status}`}>{status}</span> <span class="title">{path}</span>
        <span class="end">{children}</span>
      </h2>
      {changes.length > 0 && <pre class="changes">{changes.join('\n')}</pre>}
      <Sides snapshot={snapshot} />
    </section>
  );
}
