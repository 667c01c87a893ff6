import { existsSync, lstatSync, readdirSync, symlinkSync } from 'node:fs';
import { expect, failure, isVitest, test } from '../../support/index.ts';

/** The path of tests/support from the project's folder, which is the root of the checkout under Vitest. */
const SUPPORT = isVitest ? 'tests/support' : 'support';

test('files are written, read and copied, in the folder or the home', async ({ workspace }) => {
  await workspace.write({ 'a/b.toml': 'x', '~/.rc': 'y' });
  await workspace.copy(workspace.path('a'), '~/copy');
  await workspace.copy(SUPPORT);
  expect([
    await workspace.read('a/b.toml'),
    await workspace.read(`${workspace.home}/.rc`),
    await workspace.read('~/copy/b.toml'),
  ]).toEqual(['x', 'y', 'x']);
  expect(existsSync(workspace.path('index.ts'))).toBe(true);
});

test('a write that leads outside is refused, with the rest of its batch', async ({ workspace, info }) => {
  const outside = info.outputPath();
  symlinkSync(outside, workspace.path('link'));
  symlinkSync(`${outside}/new`, workspace.path('dangling'));
  for (const name of ['../escape', `${outside}/x`, 'link/x', 'dangling', '~/../x']) {
    expect(await failure(workspace.write({ fine: '', [name]: '' }))).toContain('outside the workspace');
  }
  expect(await failure(workspace.copy(SUPPORT, 'link'))).toContain('outside the workspace');
  expect([existsSync(workspace.path('fine')), readdirSync(outside)]).toEqual([false, []]);
});

test('a folder whose name only starts like the workspace is outside it', async ({ workspace }) => {
  expect(await failure(workspace.write({ '../work-other/a': '' }))).toContain('outside the workspace');
});

test('a project is copied with its dependencies linked, into an empty folder only', async ({ workspace }) => {
  await workspace.write({ '~/app/cli.js': '', '~/app/node_modules/library': '', '~/app/stagelight-report/a': '' });
  await workspace.copyProject(workspace.path('~/app'));
  expect(readdirSync(workspace.dir).sort()).toEqual(['cli.js', 'node_modules']);
  expect(lstatSync(workspace.path('node_modules')).isSymbolicLink()).toBe(true);
  expect(await failure(workspace.copyProject(workspace.path('~/app')))).toContain('needs an empty workspace');
});
