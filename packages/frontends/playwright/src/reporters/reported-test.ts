import type { TestCase } from '@playwright/test/reporter';
import type { Outcome } from '#recording';
import type { ReportedTest } from '#reporter';

const OUTCOMES: Record<ReturnType<TestCase['outcome']>, Outcome> = {
  expected: 'passed',
  unexpected: 'failed',
  flaky: 'flaky',
  skipped: 'skipped',
};

/**
 * Returns a test's outcome. Playwright reports interrupted tests and tests that never ran as skipped, so they are told
 * apart here.
 */
function outcomeOf(test: TestCase): Outcome {
  const outcome = OUTCOMES[test.outcome()];
  if (outcome !== 'skipped') return outcome;
  if (test.results.some(({ status }) => status === 'interrupted')) return 'interrupted';
  return test.expectedStatus === 'skipped' ? outcome : 'not run';
}

export function reportedTest(test: TestCase): ReportedTest {
  const { id, tags, location, expectedStatus, results, repeatEachIndex } = test;
  const [, project = '', , ...titles] = test.titlePath();
  if (repeatEachIndex) titles.push(`${titles.pop()} (repeat ${repeatEachIndex})`);
  const outcome = outcomeOf(test);
  return {
    id,
    titles,
    tags,
    project,
    location,
    outcome,
    expectedStatus,
    attempts: outcome === 'not run' ? [] : results,
  };
}
