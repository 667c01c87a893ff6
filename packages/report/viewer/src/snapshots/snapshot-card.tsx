import type { ComponentChildren, JSX } from 'preact';
import type { SnapshotData } from '#recording';
import { ZoomChoice } from '../screen/zoom.js';
import { ImageDiff, ImageView } from './image-diff.js';
import { TextDiff, TextView } from './text-diff.js';

function Sides({ snapshot: { kind, status, sides } }: { snapshot: SnapshotData }): JSX.Element | null {
  const { expected, actual, diff } = sides;
  const labels = status === 'updated' ? (['Before', 'After'] as const) : (['Expected', 'Actual'] as const);
  if (actual === undefined) return null;
  if (expected === undefined) {
    return (
      <div class="single">
        {kind === 'image' ? <ImageView url={actual} label="Actual" /> : <TextView text={actual} label="Actual" />}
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
  const { status, changes, sides, inline } = snapshot;
  const path = inline ? `${snapshot.path}:${inline.line}` : snapshot.path;
  const isCompared = sides.expected !== undefined && sides.actual !== undefined;
  // Results recorded by the first release have no `reason`.
  const reason = snapshot.reason ?? (status === 'failed' && !isCompared ? "see the test's error" : undefined);
  return (
    <section class="card snapshot" aria-label={path}>
      <h2>
        <span class={`tag ${status}`}>{status}</span> <span class="title">{path}</span>
        <span class="end">{children}</span>
        {sides.actual !== undefined && <ZoomChoice />}
      </h2>
      {reason && <p class="failed">Failed: {reason}.</p>}
      {changes.length > 0 && <pre class="changes">{changes.join('\n')}</pre>}
      <Sides snapshot={snapshot} />
    </section>
  );
}
