import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { outdateChanges } from '../../../dist/assertions/snapshots/outdated-changes.js';
import { addPendingChanges } from '../../../dist/assertions/snapshots/pending-changes.js';
import { readChanges } from '../../../dist/cli/accept/read-changes.js';
import { test as base, expect, playwrightCli } from '../../support/index.ts';

const site = (index, outline = 'one') => ({ line: 1, index, outline });
const change = (path, inline = undefined) => ({ path, inline, after: Buffer.from('bad').toString('base64') });

const test = base.extend({
  /** Stands in for the reporter, the assertions and `accept` of a project in the workspace. */
  runs: async ({ workspace }, use) => {
    await workspace.write({ 'node_modules/.keep': '', 'other/.keep': '' });
    let startedAt = 0;
    await use({
      async report(folder, changes) {
        const list = { version: 1, startedAt: ++startedAt, changes };
        await workspace.write({ [`${folder}/snapshot-changes.json`]: JSON.stringify(list) });
        addPendingChanges(workspace.dir, list);
      },
      pass: (path, siteOf = () => undefined, project = workspace.dir) =>
        outdateChanges(project, { path, status: 'unchanged' }, undefined, siteOf),
      fail: (path, text) =>
        outdateChanges(workspace.dir, { path, status: 'failed' }, Buffer.from(text), () => undefined),
      outdated: (report) =>
        readChanges(workspace.dir, workspace.path(report)).changes.map(({ isOutdated = false }) => isOutdated),
    });
  },
});

test('a later pass outdates a change in any folder, and in its copies and zips', async ({ runs, workspace }) => {
  await runs.report('rep', [change('a.txt'), change('b.txt')]);
  cpSync(workspace.path('rep'), workspace.path('~/copy'), { recursive: true });
  const list = readFileSync(workspace.path('rep/snapshot-changes.json'));
  writeFileSync(workspace.path('rep.zip'), zipSync({ 'rep/snapshot-changes.json': list }));
  runs.pass('a.txt');
  for (const report of ['rep', '~/copy', 'rep.zip']) expect(runs.outdated(report), report).toEqual([true, false]);
});

test('a later failure outdates a change only if it received something else', async ({ runs }) => {
  await runs.report('rep', [change('a.txt'), change('b.txt')]);
  runs.fail('a.txt', 'bad');
  runs.fail('b.txt', 'worse');
  expect(runs.outdated('rep')).toEqual([false, true]);
});

test('a result outdates all earlier reports, and no later one', async ({ runs }) => {
  await runs.report('first', [change('a.txt')]);
  await runs.report('second', [change('a.txt')]);
  runs.pass('a.txt');
  await runs.report('third', [change('a.txt')]);
  expect(['first', 'second', 'third'].flatMap(runs.outdated)).toEqual([true, true, false]);
});

test('an inline snapshot outdates only its own change', async ({ runs }) => {
  await runs.report('rep', [change('a.spec.ts', site(0)), change('a.spec.ts', site(1))]);
  runs.pass('a.spec.ts', () => site(1));
  runs.pass('a.spec.ts', () => undefined);
  expect(runs.outdated('rep')).toEqual([false, true]);
});

test('a project that shares the node_modules outdates nothing', async ({ runs, workspace }) => {
  await runs.report('rep', [change('a.txt')]);
  runs.pass('a.txt', undefined, workspace.path('other'));
  expect(runs.outdated('rep')).toEqual([false]);
});

test('a passing inline snapshot parses its spec only while that spec has a pending change', async ({ runs }) => {
  const parses = (path, found) => {
    let asked = false;
    runs.pass(path, () => {
      asked = true;
      return found;
    });
    return asked;
  };
  await runs.report('rep', [change('a.spec.ts', site(0)), change('edited.spec.ts', site(5))]);
  expect(parses('other.spec.ts', site(0))).toBe(false);
  expect([parses('a.spec.ts', site(0)), parses('a.spec.ts', site(0))]).toEqual([true, false]);
  expect([parses('edited.spec.ts', site(0, 'two')), parses('edited.spec.ts', site(0, 'two'))]).toEqual([true, false]);
});

test('with a cache that cannot be written, the default folder is still marked', async ({ runs, workspace }) => {
  await workspace.write({ 'node_modules/.cache': 'a file' });
  await runs.report('stagelight-report', [change('a.txt')]);
  runs.pass('a.txt');
  expect(runs.outdated('stagelight-report')).toEqual([true]);
});

test("accept refuses a custom outputFolder's change after a run without the reporter", async ({
  project,
  workspace,
}) => {
  await project.config(`reporter: [['stagelight/reporter', { open: 'never', outputFolder: 'rep' }]]`);
  await project.spec(`test('word', async ({ terminal }) => {
    await sh(terminal, 'echo ' + process.env.WORD);
    await terminal.waitForExit();
    await expect(terminal).toMatchInlineTextSnapshot('good');
  });`);
  const spec = await workspace.read('a.spec.ts');
  expect((await project.node([playwrightCli, 'test'], { WORD: 'bad' })).exitCode).toBe(1);
  expect((await project.node([playwrightCli, 'test', '--reporter=dot'], { WORD: 'good' })).exitCode).toBe(0);
  const { exitCode, output } = await project.stagelight(['accept', '--all', '--report', 'rep']);
  expect(output).toMatch(/0 accepted, 0 skipped, 1 refused.*a later run got another result/s);
  expect([exitCode, await workspace.read('a.spec.ts')]).toEqual([1, spec]);
});
