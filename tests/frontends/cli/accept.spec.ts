import { cpSync, readFileSync, rmSync } from 'node:fs';
import { zipSync } from 'fflate';
import { snapshotChanges } from '#reporter';
import { test as base } from '../../support/fake-runner.ts';
import { cli, expect, fixture, playwrightCli } from '../../support/index.ts';
import { sharedProject } from '../../support/shared-project.ts';

const changedProject = sharedProject(async (project) => {
  await project.spec(`test('words', async ({ terminal }) => {
      await sh(terminal, 'echo ' + process.env.WORD + '; echo end');
      await terminal.waitForExit();
      await expect.soft(terminal).toMatchTextSnapshot('a.txt');
      await expect.soft(terminal).toHaveScreenshot('b.png');
      await expect.soft(terminal).toMatchInlineTextSnapshot();
      await expect.soft(terminal.row(0)).toMatchInlineTextSnapshot();
    });`);
  await project.test(['--update'], { WORD: 'old' });
  return { failedRun: await project.test(['--reporter=line,stagelight/reporter'], { WORD: 'new' }) };
});

const test = base.extend({
  /** Fills the project with the results of a run in which a text, a screenshot and two inline texts changed. */
  failedRun: async ({ project }, use) => {
    const shared = await changedProject();
    for (const name of ['a.spec.ts', 'snapshots', 'test-results', 'stagelight-report'])
      cpSync(shared.project.path(name), project.path(name), { recursive: true });
    await use(shared.failedRun);
  },
});

// The tests run in one worker, so that the shared project is prepared once.
test.describe.configure({ mode: 'default' });

const TEXT = 'snapshots/a.spec.ts/a.txt';

test('--all accepts every kind of snapshot from the last run, even with no report', async ({
  project,
  failedRun: _,
}) => {
  rmSync(project.path('stagelight-report'), { recursive: true });
  expect(await project.stagelight(['accept'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/no terminal is attached.*--all/),
  });
  expect((await project.stagelight(['accept', '--all', 'zzz'])).stderr).toContain('No changed snapshot has "zzz"');
  expect((await project.stagelight(['accept', '--all', 'b.png'])).output).toMatch(/"old" → "new".*1 accepted/s);
  expect((await project.stagelight(['accept', '--all'])).output).toMatch(/- old\n\+ new.*3 accepted, 0 skipped/s);
  expect((await project.stagelight(['accept', '--all'])).output).toBe('There is nothing to accept.\n');
  expect((await project.test([], { WORD: 'new' })).exitCode).toBe(0);
});

test('a change that a later run contradicted is refused, whatever reported that run', async ({
  project,
  workspace,
  failedRun: _,
}) => {
  const spec = await workspace.read('a.spec.ts');
  expect((await project.node([playwrightCli, 'test', '--reporter=line'], { WORD: 'old' })).exitCode).toBe(0);
  const { output } = await project.stagelight(['accept', '--all']);
  expect(output).toMatch(/0 accepted, 0 skipped, 4 refused.*a later run got another result/s);
  expect([await workspace.read(TEXT), await workspace.read('a.spec.ts')]).toEqual(['old\nend\n', spec]);
});

test('inline changes that the second release listed are still accepted', async ({ project, workspace }) => {
  const report = fixture('released/inline-report');
  const spec = readFileSync(`${report}/spec.txt`, 'utf8');
  await workspace.write({ 'a.spec.ts': spec });
  expect((await project.stagelight(['accept', '--all', '--report', report])).stdout).toContain('2 accepted');
  expect(await workspace.read('a.spec.ts')).toBe(spec.replace(/\bold\b/g, 'new'));
});

test('accept shows each diff and asks about it', async ({ terminal, workspace, failedRun }) => {
  expect(failedRun.output).toContain('npx stagelight accept');
  await terminal.spawn('node', [cli, 'accept'], { cwd: workspace.dir, rows: 40 });
  for (const [index, key] of ['n', 'y', 'q'].entries()) {
    await expect(terminal.getByText('Accept it?')).toHaveCount(index + 1);
    await terminal.press(key);
  }
  await expect(terminal).toHaveShown(['- old', '+ new', '1 accepted, 3 skipped, 0 refused']);
  await expect(terminal).toBeRestored();
  expect(await workspace.read(TEXT)).toBe('old\nend\n');
});

test('a zip from CI works in a checkout with CRLF, and a baseline that has changed since is refused', async ({
  project,
  workspace,
  failedRun: _,
}) => {
  const changes = readFileSync(workspace.path('stagelight-report/snapshot-changes.json'));
  for (const folder of ['stagelight-report', 'test-results']) rmSync(workspace.path(folder), { recursive: true });
  expect((await project.stagelight(['accept', '--all'])).stderr).toContain('There are no results');
  await workspace.write({
    'ci.zip': zipSync({ 'report/snapshot-changes.json': changes }),
    [TEXT]: '\ufeffold\r\nend\r\n',
    'snapshots/a.spec.ts/b.png': 'replaced',
    'a.spec.ts': `${await workspace.read('a.spec.ts')}\ntest('more', () => {});`,
  });
  const { exitCode, output } = await project.stagelight(['accept', '--all', '--report', 'ci.zip']);
  expect(output).toMatch(
    /1 accepted, 0 skipped, 3 refused.*b.png is refused: the baseline has changed since.*the spec has changed/s,
  );
  expect([exitCode, await workspace.read(TEXT)]).toEqual([1, 'new\nend\n']);
  expect(await workspace.read('snapshots/a.spec.ts/b.png')).toBe('replaced');
});

test('a screen in motion, and a name with two contents, are refused', async ({ project, runner }) => {
  for (const name of ['moving.txt', 'shared.txt']) await runner.writeBaseline(name, 'x');
  const run = runner.startRun();
  const counting = await runner.sh('i=0; while :; do echo $((i++)); sleep 0.005; done');
  const moving = run.expectIn('moving')(counting);
  await moving.toContainText('0');
  await moving.toMatchTextSnapshot('moving.txt', { timeout: 1000 });
  await counting.close();
  for (const word of ['a', 'b'])
    await run
      .expectIn(word)(await runner.sh(`echo ${word}`))
      .toMatchTextSnapshot('shared.txt');
  const tests = [...run.attachmentsByTitle].map(([title, attachments]) => ({
    titles: [title],
    outcome: 'failed',
    attempts: [{ attachments }],
  }));
  await project.write({ 'test-results/snapshot-changes.json': JSON.stringify(snapshotChanges(tests, 0)) });
  expect((await project.stagelight(['accept', '--all'])).output).toMatch(
    /still changing.*different content in "a" and in "b"/s,
  );
});

test('a report cannot make accept write a file that is not a baseline, and a damaged one is named', async ({
  project,
  workspace,
}) => {
  const paths = ['../outside.txt', 'script.js', '.git/hooks/snapshots/x', workspace.path('~/a.txt')];
  const changes = paths.map((path) => ({ path, kind: 'text', changes: [], test: 't', after: 'eA==' }));
  await workspace.write({
    'foreign/snapshot-changes.json': JSON.stringify({ version: 1, startedAt: 0, changes }),
    'cut/snapshot-changes.json': '{"version":1,"sta',
  });
  expect((await project.stagelight(['accept', '--all', '--report', 'foreign'])).stdout).toContain(
    '0 accepted, 0 skipped, 4 refused',
  );
  expect((await project.stagelight(['accept', '--report', 'cut'])).stderr).toContain('is damaged');
  expect((await project.stagelight(['accept', '--report', 'package.json'])).stderr).toContain(
    'neither a folder nor a zip',
  );
});
