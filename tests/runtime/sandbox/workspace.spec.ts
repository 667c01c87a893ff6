import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { expect, failure, isVitest, test } from '../../support/index.ts';

/** From the project's folder. */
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

test('it is removed after a pass, kept after a failure, and masked in snapshots', async ({ project, workspace }) => {
  await project.spec(`for (const name of ['passes', 'fails']) test(name, async ({ workspace, terminal }) => {
    await workspace.write({ [name]: '' });
    await terminal.spawn('bash', ['-c', 'echo $PWD/x $HOME'], { cwd: workspace.dir });
    await expect(terminal).toMatchTextSnapshot('paths.txt');
    expect(name).toBe('passes');
  });`);
  expect((await project.test(['--update'])).output).toContain('1 passed');
  const kept = readdirSync(workspace.path('~/tmp')).filter((name) => name.startsWith('stagelight-'));
  expect(kept.map((name) => readdirSync(workspace.path('~/tmp', name, 'work')))).toEqual([['fails']]);
  expect(await workspace.read('snapshots/a.spec.ts/paths.txt')).toBe('<workspace>/x <home>\n');
});
