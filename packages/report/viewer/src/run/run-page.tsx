import type { JSX } from 'preact';
import type { ErrorsData, Outcome, TestSummary } from '#recording';
import { run, useData } from '../data.js';
import { formatTime } from '../format-time.js';
import { link, replaceRoute } from '../route.js';
import { ErrorCard } from '../test/error-card.js';
import { Choice, Command, OutcomeIcon, Pending } from '../widgets.js';
import { searchFor } from './search.js';

/** These outcomes get a filter button only if a test has them, which happens in a run that was cut short. */
const UNFINISHED: readonly Outcome[] = ['interrupted', 'not run'];
/** The number of tests that are listed at first. The limit lets a large run open as fast as a small one. */
const PAGE = 100;

const URGENCY: Record<Outcome, number> = {
  failed: 0,
  flaky: 1,
  warned: 1,
  interrupted: 2,
  passed: 3,
  skipped: 3,
  'not run': 3,
  'not judged': 3,
};
const urgency = ({ outcome }: TestSummary): number => URGENCY[outcome];

/** Groups tests by file and project. A file is split by outcome, so that all failures come before any pass. */
function group(tests: readonly TestSummary[]): TestSummary[][] {
  const groups = new Map<string, TestSummary[]>();
  for (const test of tests.toSorted((a, b) => urgency(a) - urgency(b))) {
    const key = `${urgency(test)}\0${test.project}\0${test.file}`;
    if (!groups.get(key)?.push(test)) groups.set(key, [test]);
  }
  return [...groups.values()];
}

function FileCard({ tests, shown }: { tests: readonly TestSummary[]; shown: number }): JSX.Element {
  const { file, project } = tests[0] as TestSummary;
  return (
    <section class="card file">
      <h2>
        <Command>{file}</Command> {project && <span class="tag">{project}</span>}
        <span class="muted end">{formatTime(tests.reduce((sum, test) => sum + test.duration, 0))}</span>
      </h2>
      <ul>
        {tests.slice(0, shown).map((test) => (
          <li key={test.id}>
            <a href={link({ test: test.id })}>
              <OutcomeIcon outcome={test.outcome} />
              <span class="title">
                {test.title}
                {test.tags.map((tag) => (
                  <span key={tag} class="tag">
                    {tag}
                  </span>
                ))}
                {test.outcome === 'not judged' && <span class="tag">not judged</span>}
                {test.error && <span class={`reason ${test.outcome}`}>{test.error}</span>}
              </span>
              <span class="muted end">{formatTime(test.duration)}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function RunPage({ route }: { route: URLSearchParams }): JSX.Element {
  const limit = Number(route.get('limit')) || PAGE;
  const status = route.get('status') ?? '';
  const search = route.get('search') ?? '';
  const messages = useData<ErrorsData>(search ? 'errors' : undefined);
  const matches = searchFor(search);
  const errorTexts = messages instanceof Error ? undefined : messages;
  const found = search
    ? run.tests.filter((test) => matches(test, errorTexts?.[test.id] ?? test.error ?? ''))
    : run.tests;
  const matching = found.filter(({ outcome }) => !status || outcome === status);
  const count = (wanted: string): number =>
    found.filter(({ outcome }) => (wanted ? outcome === wanted : outcome !== 'not judged')).length;
  const unfinished = UNFINISHED.filter((wanted) => run.tests.some(({ outcome }) => outcome === wanted));
  const label = (outcome: string): JSX.Element => (
    <>
      {outcome || 'all'} <span class={`count ${count(outcome) > 0 ? outcome : ''}`}>{count(outcome)}</span>
    </>
  );
  let remaining = limit;
  const cards = group(matching).flatMap((tests) => {
    const shown = remaining;
    remaining -= tests.length;
    return shown > 0 ? [<FileCard key={tests[0]?.id} tests={tests} shown={shown} />] : [];
  });
  return (
    <div class="narrow">
      <h1>
        <OutcomeIcon outcome={run.status === 'passed' ? 'passed' : 'failed'} /> Run{' '}
        {run.status === 'timedout' ? 'timed out' : run.status}
        <span class="muted end">
          {new Date(run.startedAt).toLocaleString()} · {formatTime(run.duration)}
        </span>
      </h1>
      {run.errors.map((error) => (
        <ErrorCard key={error.message} error={error} />
      ))}
      <div class="toolbar">
        <Choice
          label="Status"
          options={['', ...run.countedOutcomes, ...unfinished].map((outcome) => [outcome, label(outcome)])}
          value={status}
          onChoose={(next) => replaceRoute({ status: next, search })}
        />
        <input
          type="search"
          aria-label="Search tests"
          placeholder="Search words, &quot;a phrase&quot;, @tag or file:line"
          value={search}
          onInput={(event) => replaceRoute({ status, search: event.currentTarget.value })}
        />
      </div>
      {search && messages instanceof Error && <Pending error={messages} />}
      {cards}
      {matching.length === 0 && <p class="muted">No tests to show.</p>}
      {remaining < 0 && (
        <button type="button" onClick={() => replaceRoute({ status, search, limit: limit * 5 })}>
          Show more ({-remaining} left)
        </button>
      )}
    </div>
  );
}
