import { searchFor } from '../../../packages/report/viewer/src/run/search.ts';
import { attemptToOpen } from '../../../packages/report/viewer/src/test/attempt-to-open.ts';
import { splitAtCitations } from '../../../packages/report/viewer/src/test/citations.ts';
import { expect, test } from '../../support/index.ts';

const SUMMARY = { title: 'saves the file @slow', tags: ['@smoke-test'], file: 'a.spec.ts', line: 12, project: 'tmux' };
const ERROR = 'Expected: "Saved"\nReceived:   no  file\na.spec.ts:153 await expect(terminal).toHaveExited();';

for (const [search, matches] of [
  ['', true],
  ['FILE saves tmux', true],
  ['saves nothing', false],
  ['"saves the"', true],
  ['"the saves"', false],
  ['"received: no file', true],
  ['"slow a.spec"', false],
  ['@slow @smoke-test', true],
  ['@smoke', false],
  ['a.spec.ts:12', true],
  ['a.spec.ts:153', true],
  ['a.spec.ts:15', false],
  ['toHaveExited()', true],
] as const) {
  test(`the search ${JSON.stringify(search.replaceAll('@', 'tag '))} ${matches ? 'finds' : 'misses'} a test`, () => {
    expect(searchFor(search)(SUMMARY, ERROR)).toBe(matches);
  });
}

test('a page opens on the first failure, or on the last attempt if that failed a snapshot', () => {
  const attempts = {
    p: { failed: false, snapshots: [] },
    f: { failed: true, snapshots: [{ status: 'unchanged' }] },
    s: { failed: true, snapshots: [{ status: 'failed' }] },
  };
  const opened = (letters) => attemptToOpen([...letters].map((letter) => attempts[letter]));
  expect(['', 'p', 'ff', 'sp', 'sf', 'fs', 'sss'].map(opened)).toEqual([0, 0, 0, 0, 0, 1, 2]);
});

test('only a time that a terminal cited becomes a link, and equal times go to the failed runs in order', () => {
  const run = (failed, cast = '') => ({ failed, cast, cited: [{ words: 'since 7 ms', event: 1 }] });
  const parts = splitAtCitations('"at 3 ms" since 7 ms, since 7 ms.', [
    run(false),
    run(true, null),
    run(true),
    run(true),
  ]);
  expect(parts.map((part) => part.terminal ?? part).join('')).toBe('"at 3 ms" 2, 3.');
});
