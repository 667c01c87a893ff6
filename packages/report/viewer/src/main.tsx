import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { run } from './data.js';
import { link, usePlaceMemory, useRoute } from './route.js';
import { RunPage } from './run/run-page.js';
import { type Zoom, ZoomContext } from './screen/zoom.js';
import { GalleryPage } from './snapshots/gallery-page.js';
import { TestPage } from './test/test-page.js';
import './styles/base.css';
import './styles/run.css';
import './styles/test.css';
import './styles/screen.css';
import './styles/player.css';
import './styles/timeline.css';
import './styles/snapshots.css';
import './styles/touch.css';

function App(): JSX.Element {
  const route = useRoute();
  const test = run.tests.find(({ id }) => id === route.get('test'));
  const inGallery = route.has('snapshots');
  useEffect(() => {
    document.title = `${test ? `${test.title} · ` : ''}Stagelight report`;
  }, [test]);
  usePlaceMemory(route.get('test') ?? String(inGallery));
  return (
    <ZoomContext value={useState<Zoom>('fit')}>
      <header class="top">
        <a class="brand" href={link({})}>
          Stagelight
        </a>
        <nav aria-label="Pages">
          <a href={link({})} aria-current={!test && !inGallery ? 'page' : undefined}>
            Tests
          </a>
          <a href={link({ snapshots: 'changed' })} aria-current={inGallery ? 'page' : undefined}>
            Snapshots <span class="count">{run.changedSnapshots}</span>
          </a>
        </nav>
      </header>
      <main>
        {test ? (
          <TestPage key={test.id} test={test} route={route} />
        ) : route.has('test') ? (
          <p role="alert">
            This report has no such test. The link may be from another run. <a href={link({})}>See all tests</a>
          </p>
        ) : inGallery ? (
          <GalleryPage route={route} />
        ) : (
          <RunPage route={route} />
        )}
      </main>
    </ZoomContext>
  );
}

render(<App />, document.body.appendChild(document.createElement('div')));
