import type { JSX } from 'preact';
import type { TestData, TestSummary } from '#recording';
import { CompareAttempts } from '../compare/compare-attempts.js';
import { CompareProfiles } from '../compare/compare-profiles.js';
import { passedUnderOtherProfile } from '../compare/other-profile.js';
import { run, useData } from '../data.js';
import { formatTime } from '../format-time.js';
import { link, replaceRoute } from '../route.js';
import { Choice, Command, OutcomeIcon, Pending } from '../widgets.js';
import { attemptToOpen } from './attempt-to-open.js';
import { AttemptView } from './attempt-view.js';

function Attempts({
  test,
  data: { attempts, markdown },
  route,
}: {
  test: TestSummary;
  data: TestData;
  route: URLSearchParams;
}): JSX.Element {
  const failing = attempts.find(({ failed }) => failed);
  const passing = test.outcome === 'flaky' ? attempts.findLast(({ failed }) => !failed) : undefined;
  const chosen = route.get('attempt') ?? String(attemptToOpen(attempts));
  const attempt = attempts[Number(chosen)];
  const other = passedUnderOtherProfile(test, run.tests);
  const options = attempts.map(({ status }, index): [string, string] => [
    String(index),
    `${index === 0 ? 'First run' : `Retry ${index}`}: ${status}`,
  ]);
  if (passing) options.push(['compare', 'Side by side']);
  return (
    <>
      {options.length > 1 && (
        <Choice
          label="Attempt"
          options={options}
          value={chosen}
          onChoose={(next) => replaceRoute({ test: test.id, attempt: next })}
        />
      )}
      {attempt && (
        <AttemptView
          key={chosen}
          title={test.title}
          attempt={attempt}
          isLast={attempt === attempts.at(-1)}
          step={route.has('step') ? Number(route.get('step')) : undefined}
          routeTo={(step) => ({ test: test.id, attempt: chosen, step })}
        >
          {attempt.failed && other && <CompareProfiles failing={{ test, attempt }} other={other} />}
        </AttemptView>
      )}
      {chosen === 'compare' && failing && passing && <CompareAttempts failing={failing} passing={passing} />}
      {attempts.length === 0 && <p class="muted">This test did not run.</p>}
      {route.has('attempt') && !options.some(([value]) => value === chosen) && (
        <p role="alert">
          This test has no such attempt. The link may be from another run.{' '}
          <a href={link({ test: test.id })}>Open the test</a>
        </p>
      )}
      {markdown && (
        <details class="card markdown">
          <summary>This failure as Markdown</summary>
          <button type="button" onClick={() => navigator.clipboard.writeText(markdown)}>
            Copy
          </button>
          <pre>{markdown}</pre>
        </details>
      )}
    </>
  );
}

export function TestPage({ test, route }: { test: TestSummary; route: URLSearchParams }): JSX.Element {
  const data = useData<TestData>(test.id);
  return (
    <>
      <h1>
        <OutcomeIcon outcome={test.outcome} />
        <span class="title">{test.title}</span>
        <span class="muted end">
          {test.project && <span class="tag">{test.project}</span>}{' '}
          {test.tags.map((tag) => (
            <span key={tag} class="tag">
              {tag}
            </span>
          ))}{' '}
          <Command>{test.line > 0 ? `${test.file}:${test.line}` : test.file}</Command> · {formatTime(test.duration)}
        </span>
      </h1>
      {!data || data instanceof Error ? <Pending error={data} /> : <Attempts test={test} data={data} route={route} />}
    </>
  );
}
