import { existsSync, readFileSync } from 'node:fs';
import { cli, expect, isAlive, test } from '../../support/index.ts';

/** Returns test code that starts two processes which resist being ended, and writes their ids into `file`. */
const startStubborn = (file) => `
  await sh(terminal, "trap '' HUP INT; setsid sleep 99 & echo $$ $! > ${file}; echo ready; wait");
  await expect(terminal).toContainText('ready', { timeout: 30_000 });`;

async function expectAllGone(workspace, file) {
  const pids = (await workspace.read(file)).match(/\d+/g).map(Number);
  expect(pids, file).toHaveLength(2);
  await expect.poll(() => pids.filter(isAlive), file).toEqual([]);
}

const ENDINGS = {
  failure: `throw new Error('no');`,
  timeout: 'test.setTimeout(1); await new Promise(() => {});',
  kill: `process.kill(process.pid, 'SIGKILL');`,
};

test('no process is left when a test fails, times out or has its worker killed', async ({
  project,
  workspace,
  terminal,
}) => {
  const tests = Object.entries(ENDINGS).map(
    ([name, code]) => `test('${name}', async ({ terminal }) => { ${startStubborn(name)} ${code} });`,
  );
  await project.spec(tests.join('\n'));
  // The runner is not started with `run`, whose own clean-up would hide a leak.
  await terminal.spawn('node', [cli, 'test'], { cwd: workspace.dir, env: project.env, stdin: { text: '' } });
  await expect(terminal).toHaveExited({ exitCode: 1 }, { timeout: 120_000 });
  for (const name of Object.keys(ENDINGS)) await expectAllGone(workspace, name);
});

test('no process is left after Ctrl-C on the runner', async ({ project, workspace, terminal }) => {
  await project.spec(`test('t', async ({ terminal }) => { ${startStubborn('pids')} await terminal.waitForExit(); });`);
  await terminal.spawn('node', [cli, 'test'], { cwd: workspace.dir, env: project.env });
  await terminal.waitFor(
    () => existsSync(workspace.path('pids')) && readFileSync(workspace.path('pids'), 'utf8').endsWith('\n'),
  );
  await terminal.press('Control+C');
  await expect(terminal).toHaveExited({ exitCode: 130 });
  await expectAllGone(workspace, 'pids');
});
