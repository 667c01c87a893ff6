import { existsSync, readFileSync } from 'node:fs';
import { cli, expect, isAlive, test } from '../../support/index.ts';

const STUBBORN = `await sh(terminal, "trap '' HUP INT; setsid sleep 99 & echo $$ $! > pids; echo ready; wait");
  await expect(terminal).toContainText('ready');`;

async function expectAllGone(workspace) {
  const pids = (await workspace.read('pids')).match(/\d+/g).map(Number);
  expect(pids).toHaveLength(2);
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
}

const ENDINGS = {
  fails: `throw new Error('no');`,
  'times out': 'test.setTimeout(1); await new Promise(() => {});',
  'has its worker killed': `process.kill(process.pid, 'SIGKILL');`,
};

for (const [ending, code] of Object.entries(ENDINGS)) {
  test(`no process is left when a test ${ending}`, async ({ project, workspace, terminal }) => {
    await project.spec(`test('t', async ({ terminal }) => { ${STUBBORN} ${code} });`);
    // Not through `run`, whose own clean-up would hide a leak.
    await terminal.spawn('node', [cli, 'test'], {
      cwd: workspace.dir,
      env: project.env,
      stdin: { text: '' },
    });
    await expect(terminal).toHaveExited({ exitCode: 1 });
    await expectAllGone(workspace);
  });
}

test('no process is left after Ctrl-C on the runner', async ({ project, workspace, terminal }) => {
  await project.spec(`test('t', async ({ terminal }) => { ${STUBBORN} await terminal.waitForExit(); });`);
  await terminal.spawn('node', [cli, 'test'], { cwd: workspace.dir, env: project.env });
  await terminal.waitFor(
    () => existsSync(workspace.path('pids')) && readFileSync(workspace.path('pids'), 'utf8').endsWith('\n'),
  );
  await terminal.press('Control+C');
  await expect(terminal).toHaveExited({ exitCode: 130 });
  await expectAllGone(workspace);
});
