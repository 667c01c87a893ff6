// Snapshots under the real runner: its flags, its paths and what the reporter prints. The rules of each update mode are
// in tests/testing/assertions/snapshots/update-cycle.spec.ts.
import { expect, filesIn, playwrightCli, test } from '../../support/index.ts';

const SNAPSHOTS_OF_WORD = `test('t', async ({ terminal }) => {
  await sh(terminal, 'echo $WORD');
  await expect.soft(terminal).toMatchTextSnapshot('s.txt');
  await expect.soft(terminal).toHaveScreenshot('s.png');
  console.log('canvas', process.report.getReport().sharedObjects.some((file) => file.includes('skia')));
});`;

test('baselines are written, match without loading the canvas, fail on a change and are updated', async ({
  project,
}) => {
  await project.spec(SNAPSHOTS_OF_WORD);
  expect(await project.test(['--update', 'a.spec'], { WORD: 'old' })).toMatchObject({
    exitCode: 0,
    output: expect.stringMatching(/canvas true.*Snapshots: 2 written, 0 updated, 0 failed/s),
  });

  const failed = await project.test([], { WORD: 'new' });
  expect(failed.exitCode).toBe(1);
  expect(failed.output).toMatch(/- old\n +\+ new/);
  expect(failed.output).toContain('row 0, columns 0-2: "old" → "new"');
  expect(failed.output).toMatch(/0 updated, 2 failed\n +To accept them: npx stagelight test --update/);
  expect(filesIn(project.path('test-results')).map((file) => file.split('/').pop())).toEqual(
    expect.arrayContaining(['s-expected.png', 's-actual.png', 's-diff.png', 'final-screen.txt']),
  );

  expect((await project.test(['--update'], { WORD: 'new' })).output).toContain('0 written, 2 updated');
  expect(project.read('snapshots/a.spec.ts/s.txt')).toBe('new\n');

  // Plain Playwright, with no config of ours, finds the same files. With updates off it could not pass otherwise.
  await project.write({ 'playwright.config.ts': `export default { build: { external: ['**/dist/**'] } };` });
  expect(await project.node([playwrightCli, 'test', '--update-snapshots=none'], { WORD: 'new' })).toMatchObject({
    exitCode: 0,
    output: expect.stringContaining('canvas false'),
  });
  expect(project.snapshots()).toEqual(['a.spec.ts/s.png', 'a.spec.ts/s.txt']);
});

test('unnamed snapshots get one file for each project, whatever the retries and repeats', async ({ project }) => {
  await project.config(`projects: [
    { name: 'wide', retries: 1 },
    { name: 'narrow', repeatEach: 2, use: { terminalOptions: { cols: 4 } } },
    { name: 'ignored', ignoreSnapshots: true },
  ]`);
  await project.spec(`test.describe('a/b', () => test('t', async ({ terminal }, { retry, project }) => {
    await sh(terminal, 'echo abcdef');
    await expect(terminal).toMatchTextSnapshot();
    await expect(terminal).toHaveScreenshot({ cursor: false });
    expect(retry).toBe(project.retries);
  }));`);
  expect((await project.test(['--update-snapshots', 'all'])).output).toMatch(/1 flaky.*3 passed/s);
  expect(project.snapshots()).toEqual(
    ['1-narrow.txt', '1-wide.txt', '2-narrow.png', '2-wide.png'].map((name) => `a.spec.ts/a-b-t-${name}`),
  );
});
