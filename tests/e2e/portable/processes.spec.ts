import { expect, failure, isAlive } from '../../support/index.ts';
import { DAEMON, FOREVER, isWine, pidOn, test, WINE_LIMIT } from '../../support/portable.ts';

test('a daemon is a leftover, and closing kills it', async ({ terminal, node }) => {
  await node(`console.log('pid ' + ${DAEMON} + ';')`);
  const pid = await pidOn(terminal);
  expect(await failure(expect(terminal).toHaveNoLeftoverProcesses())).toMatch(new RegExp(`pid ${pid}: .*node`));
  await terminal.close();
  expect(isAlive(pid)).toBe(false);
});

test('a child that was waited for is not a leftover', async ({ terminal, node }) => {
  await node(`require('child_process').spawnSync(process.execPath, ['-e', ''])`);
  await expect(terminal).toHaveNoLeftoverProcesses();
});

test('a hang-up ends the program', async ({ terminal, node }) => {
  test.skip(isWine, WINE_LIMIT);
  await node(`console.log('ready'); ${FOREVER}`);
  await expect(terminal).toContainText('ready');
  await terminal.hangUp();
  await expect(terminal).toHaveExited();
});

const DRIVER = `import { createTerminal } from ${JSON.stringify(import.meta.resolve('stagelight/driver'))};
  const terminal = createTerminal();`;

test('a script ends by itself once its program has', async ({ run, workspace }) => {
  await workspace.write({
    'script.mjs': `${DRIVER}
      await terminal.spawn('node', ['-e', 'process.stdin.once("data", () => process.exit(4)); console.log("ready")']);
      await terminal.getByText('ready').waitFor({ timeout: 0 });
      await terminal.submit('go');
      console.log((await terminal.waitForExit({ timeout: 0 })).exitCode);
      await terminal.close();`,
  });
  expect(await run('node', [workspace.path('script.mjs')], { timeout: 150_000 })).toMatchObject({
    stdout: '4\n',
    exitCode: 0,
  });
});

test('nothing outlives a worker that is killed', async ({ terminal, workspace }) => {
  await workspace.write({
    'script.mjs': `${DRIVER}
      await terminal.spawn('node', ['-e', ${JSON.stringify(`console.log('pid ' + ${DAEMON} + ';'); ${FOREVER}`)}]);
      console.log(await terminal.getByText(/pid \\d+;/).textContent({ timeout: 0 }));`,
  });
  await terminal.spawn('node', [workspace.path('script.mjs')]);
  const pid = await pidOn(terminal);
  expect(isAlive(pid)).toBe(true);
  await terminal.kill('SIGKILL');
  await expect.poll(() => isAlive(pid)).toBe(false);
});

test('a direct run has pipes, which take more than they hold', async ({ run }) => {
  const stdin = 'é\r\n'.repeat(600_000);
  const result = await run('node', ['-e', 'process.stdin.pipe(process.stdout)'], {
    stdin,
    maxOutputBytes: 1e7,
    timeout: 150_000,
  });
  expect([result.exitCode, result.stdout === stdin]).toEqual([0, true]);
});

test('a direct run leaves nothing behind', async ({ run }) => {
  const { stdout } = await run('node', ['-p', DAEMON]);
  expect([Number(stdout) > 0, isAlive(Number(stdout))]).toEqual([true, false]);
});
