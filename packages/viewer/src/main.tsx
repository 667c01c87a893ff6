import { type JSX, render } from 'preact';
import { useEffect } from 'preact/hooks';
import { run } from './data.js';
import { link, useRoute } from './route.js';
import { RunPage } from './run/run-page.js';
import { GalleryPage } from './snapshots/gallery-page.js';
import { TestPage } from './test/test-page.js';
import './styles/base.css';
import './styles/run.css';
import './styles/test.css';
import './styles/player.css';
import './styles/snapshots.css';

function App(): JSX.Element {
  const route = useRoute();
  const test = run.tests.find(({ id }) => id === route.get('test'));
  const inGallery = route.has('snapshots');
  useEffect(() => {
    document.title = `${test ? `${test.title} · ` : ''}Stagelight report`;
    scrollTo(0, 0);
  }, [test, inGallery]);
  return (
    <>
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
        ) : inGallery ? (
          <GalleryPage />
        ) : (
          <RunPage route={route} />
        )}
      </main>
    </>
  );
}

render(<App />, document.body.appendChild(document.createElement('div')));
