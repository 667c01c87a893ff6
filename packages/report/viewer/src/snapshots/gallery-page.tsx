import type { JSX } from 'preact';
import type { GalleryData } from '#recording';
import { run, useData } from '../data.js';
import { link, replaceRoute } from '../route.js';
import { Choice, Pending } from '../widgets.js';
import { HowToAccept } from './how-to-accept.js';
import { SnapshotCard } from './snapshot-card.js';

const PAGE = 30;

export function GalleryPage({ route }: { route: URLSearchParams }): JSX.Element {
  const gallery = useData<GalleryData>('snapshots');
  const status = route.get('status') ?? 'all';
  const limit = Number(route.get('limit')) || PAGE;
  if (!gallery || gallery instanceof Error) return <Pending error={gallery} />;
  const withStatus = (wanted: string): GalleryData =>
    gallery.filter(({ snapshot }) => wanted === 'all' || snapshot.status === wanted);
  const shown = withStatus(status);
  return (
    <>
      <h1>Snapshots that this run changed or failed</h1>
      <Choice
        label="Status"
        options={['all', 'failed', 'updated', 'new'].map((name) => [name, `${name} ${withStatus(name).length}`])}
        value={status}
        onChoose={(next) => replaceRoute({ snapshots: 'changed', status: next })}
      />
      <HowToAccept snapshots={gallery.map(({ snapshot }) => snapshot)} />
      {shown.slice(0, limit).map(({ testId, attempt, snapshot }) => (
        <SnapshotCard key={`${testId} ${attempt} ${snapshot.path} ${snapshot.inline?.index}`} snapshot={snapshot}>
          <a href={link({ test: testId, attempt })}>{run.tests.find(({ id }) => id === testId)?.title}</a>
        </SnapshotCard>
      ))}
      {shown.length === 0 && <p class="muted">None.</p>}
      {shown.length > limit && (
        <button type="button" onClick={() => replaceRoute({ snapshots: 'changed', status, limit: limit + PAGE })}>
          Show more ({shown.length - limit} left)
        </button>
      )}
    </>
  );
}
