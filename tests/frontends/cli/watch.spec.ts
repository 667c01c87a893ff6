import { cli, expect, test } from '../../support/index.ts';

const SPEC = `test('shows', async ({ terminal }) => {
  await sh(terminal, 'cat word.txt');
  await terminal.waitForExit();
  await expect(terminal).toMatchTextSnapshot('a.txt');
});
test('other', () => {});`;

test('--watch reruns, failures first, and accepts snapshots', async ({ project, terminal, workspace }) => {
  await project.spec(SPEC);
  await project.spec(`test('apart', () => {});`, 'b.spec.ts');
  await workspace.write({ 'word.txt': 'old', 'snapshots/a.spec.ts/a.txt': 'old' });
  await terminal.spawn('node', [cli, 'test', '--watch'], {
    cwd: workspace.dir,
    env: project.env,
  });
  const leadsTo = async (act, ...texts) => {
    const since = terminal.mark();
    await act();
    await expect(terminal).toHaveShown([...texts, 'Waiting for changes'], { since, timeout: 90_000 });
  };
  await leadsTo(() => {}, '3 passed');
  await leadsTo(() => project.spec(`test('renamed', () => {});`, 'b.spec.ts'), 'Changed: b.spec.ts', 'Running 1 test');
  await leadsTo(() => workspace.write({ 'word.txt': 'new' }), 'Changed: word.txt', 'Running 3 tests', '1 failed');
  await leadsTo(() => workspace.write({ 'word.txt': 'newer' }), 'Running 1 test', '1 failed');
  await leadsTo(() => terminal.press('u'), '1 accepted', '1 passed', '3 passed');
  expect(await workspace.read('snapshots/a.spec.ts/a.txt')).toBe('newer\n');
  await terminal.press('q');
  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).toBeRestored();
});

test('files that tests write start no loop, and a signal ends it restored', async ({
  project,
  terminal,
  workspace,
}) => {
  await project.spec(`test('writes', ({ run }) => run('bash', ['-c', 'date +%N > written.txt']));`);
  await terminal.spawn('node', [cli, 'test', '--watch'], { cwd: workspace.dir, env: project.env });
  await expect(terminal).toHaveShown(["Taken for the tests' own output: written.txt", 'Waiting for changes'], {
    timeout: 90_000,
  });
  await terminal.kill('SIGTERM');
  await expect(terminal).toHaveExited({ signal: 'SIGTERM' });
  await expect(terminal).toBeRestored();
  await expect(terminal).toHaveNoLeftoverProcesses();
});
