import { rmSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { cli, expect, test } from '../../support/index.ts';
import { writeMadeUpReport } from '../../support/made-up-report.ts';

test('init overwrites nothing, and adds only the ignore lines that are missing', async ({ project, workspace }) => {
  await workspace.write({ '.gitignore': 'dist\r\n/node_modules', 'terminal.spec.ts': 'mine' });
  const config = await workspace.read('playwright.config.ts');
  for (let round = 0; round < 2; round++)
    expect((await project.stagelight(['init'])).output).toContain('Kept terminal.spec.ts');
  expect([await workspace.read('terminal.spec.ts'), await workspace.read('playwright.config.ts')]).toEqual([
    'mine',
    config,
  ]);
  expect(await workspace.read('.gitignore')).toBe(
    'dist\r\n/node_modules\r\ntest-results/\r\nstagelight-report/\r\nblob-report/\r\n',
  );
});

test('a mistake on the command line gets a message and exit code 1', async ({ project, workspace }) => {
  await workspace.write({ 'good.cast': '{"version":2,"width":10,"height":2}', 'bad.cast': 'hello' });
  const cases = [
    [['tset'], 'There is no command "tset"'],
    [['show-report'], 'There is no report in'],
    [['export', 'bad.cast', 'a.png'], 'Line 1 is not JSON'],
    [['export', 'good.cast', 'a.jpg'], '".apng"'],
    [['export', 'good.cast', 'a.gif', '--speed', 'fast'], '--speed is "fast"'],
  ];
  for (const [args, message] of cases)
    expect(await project.stagelight(args)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(message) });
});

test('show-report serves only the folder of the report, on loopback', async ({ project, workspace, terminal }) => {
  await writeMadeUpReport(project.dir, [{ title: 't' }]);
  symlinkSync(workspace.path('package.json'), workspace.path('stagelight-report/link.json'));
  await terminal.spawn('node', [cli, 'show-report', '--port', '0'], { cwd: workspace.dir, env: { CI: '1' } });
  const [, port] = (await terminal.getByText(/http:\/\/127\.0\.0\.1:\d+\//).textContent()).match(/:(\d+)/);
  const status = (path, headers = {}) =>
    new Promise((resolve) =>
      get({ host: '127.0.0.1', port, path, headers }, (response) => resolve(response.resume().statusCode)),
    );
  expect([await status('/'), await status('/data/snapshots.js')]).toEqual([200, 200]);
  for (const path of ['/../package.json', '/%2e%2e/package.json', '/link.json', '/%', '/data'])
    expect(await status(path), path).toBe(404);
  expect(await status('/', { host: 'example.com' })).toBe(404);
});

test('the reporter never empties a folder that is not a report, and opens one when asked', async ({
  project,
  workspace,
  stubs,
  run,
}) => {
  const opener = stubs.add(process.platform === 'darwin' ? 'open' : 'xdg-open', () => 0);
  await project.config(`reporter: [['stagelight/reporter', { outputFolder: 'site', open: 'always' }]]`);
  await project.spec(`test('t', () => {});`);
  await workspace.write({ 'site/index.html': 'mine', 'site/data/keep': '' });
  expect(await project.test()).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('not a Stagelight report'),
  });
  expect([await workspace.read('site/index.html'), await workspace.read('site/data/keep')]).toEqual(['mine', '']);

  rmSync(workspace.path('site'), { recursive: true });
  await run('node', [cli, 'test'], { cwd: workspace.dir, env: project.env, terminateDescendants: false });
  await expect
    .poll(() => opener.calls.map((call) => call.args))
    .toEqual([[`file://${workspace.path('site/index.html')}`]]);
});

test("init keeps away from another runner's tests", async ({ project, workspace }) => {
  rmSync(workspace.path('playwright.config.ts'));
  await workspace.write({ 'node_modules/vitest/package.json': '{}', 'unit.test.ts': `throw new Error('not ours');` });
  expect((await project.stagelight(['init'])).output).toContain('Have vitest ignore those');
  expect((await project.test(['--list'])).output).toContain('Total: 1 test in 1 file');
});

test('where it finds Vitest, init offers it', async ({ project: _, workspace, terminal }) => {
  rmSync(workspace.path('playwright.config.ts'));
  await workspace.write({ 'node_modules/vitest/package.json': '{}', 'vite.config.js': 'export default {};' });
  await terminal.spawn('node', [cli, 'init'], { cwd: workspace.dir });
  await expect(terminal).toContainText('[Y/n]');
  await terminal.submit();
  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).toContainText('For the report, add this to vite.config.js');
  expect(await workspace.read('terminal.spec.ts')).toContain("from 'stagelight/vitest'");
});

test('--output refuses a folder that holds files of the project', async ({ project, workspace, run }) => {
  await workspace.write({ 'src/cli.js': 'mine' });
  await run('sh', ['-c', 'git init -q && git add src'], { cwd: workspace.dir });
  for (const folder of ['src', '.'])
    expect((await project.test(['--output', folder])).stderr).toContain('a run would delete them');
  expect(await workspace.read('src/cli.js')).toBe('mine');
});
