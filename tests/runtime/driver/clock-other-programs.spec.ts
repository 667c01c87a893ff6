import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createTerminal } from 'stagelight/driver';
import { recentPrograms } from '../../../scripts/paths.js';
import { expect, failure, printedBy, test } from '../../support/index.ts';

const START = '2030-01-31T09:00:00Z';
const env = { TZ: 'UTC' };

test.skip(process.platform !== 'linux', 'libfaketime is used only on Linux.');

test('the date of a C program is fixed, and then set', async ({ terminal, sh }) => {
  await terminal.clock.setFixedTime(START);
  await sh(`while date '+%F %T.%3N'; read -s; do :; done`, { env });
  await expect(terminal).toHaveText('2030-01-31 09:00:00.000');
  await terminal.clock.setSystemTime('1999-12-31T23:00:00Z');
  await terminal.press('Enter');
  await expect(terminal).toContainText(/1999-12-31 23:00:\d\d/);
  expect(await failure(terminal.clock.runFor(1000))).toContain('did not reach bash: only the timers of Node programs');
  await terminal.close();
  expect(readdirSync('/dev/shm').filter((name) => name.endsWith(`_${terminal.pid}`))).toEqual([]);
});

test('Python sees the date, still sleeps, and still runs its own sitecustomize', async ({ terminal, workspace }) => {
  await workspace.write({ 'sitecustomize.py': 'print("own")' });
  await terminal.clock.setFixedTime(START);
  const script = `import asyncio, datetime, threading, time
time.sleep(0.01); threading.Event().wait(0.01); asyncio.run(asyncio.sleep(0.01))
print(datetime.datetime.now(), time.strftime("%Y"))`;
  await terminal.spawn('python3', ['-c', script], { env: { ...env, PYTHONPATH: workspace.dir } });
  await expect(terminal).toHaveText('own\n2030-01-31 09:00:00 2030');
});

test('Python still sleeps if a script sets PYTHONPATH', async ({ terminal, sh }) => {
  await terminal.clock.setFixedTime(START);
  await sh(
    `PYTHONPATH=src python3 -c 'import time; time.sleep(0.01); print(time.sleep.__name__, time.strftime("%Y"))'`,
  );
  await expect(terminal).toHaveText('sleep 2030');
});

test('a program that Node starts sees the date too', async ({ terminal }) => {
  await terminal.clock.install({ time: START });
  await terminal.spawn('node', ['-e', `child_process.execSync('date +%F', { stdio: 'inherit' })`], { env });
  await expect(terminal).toHaveText('2030-01-31');
});

test('a paused clock is refused for a program that is not Node', async ({ terminal }) => {
  await terminal.clock.pauseAt(START);
  expect(await failure(terminal.spawn('date'))).toContain('use setFixedTime');
});

test('a Go program is refused, however it is started', async ({ openTerminal, workspace }) => {
  const opened = async () => {
    const terminal = await openTerminal();
    await terminal.clock.install({ time: START });
    return terminal;
  };
  const isGo = /did not reach fzf: it is a Go program/;
  expect(await failure((await opened()).spawn('fzf', ['--version']))).toMatch(isGo);

  await workspace.write({ 'wrapper.cjs': `require('child_process').spawnSync('fzf', { stdio: 'inherit' })` });
  const wrapped = await opened();
  await wrapped.spawn('node', ['wrapper.cjs'], { cwd: workspace.dir });
  await expect(wrapped).toContainText('wrapper.cjs');
  expect(await failure(wrapped.clock.setSystemTime(START))).toMatch(isGo);

  const unmoved = createTerminal({ cwd: workspace.dir });
  await unmoved.clock.install();
  await unmoved.spawn('node', ['wrapper.cjs']);
  await expect(unmoved).toContainText('wrapper.cjs');
  expect(await failure(unmoved.close())).toMatch(isGo);
});

test('a Go program that a shell runs for a moment gets a warning', async ({ terminal, info }) => {
  await terminal.clock.install();
  await terminal.shell();
  await printedBy(() => terminal.exec('echo fzf; fzf --version'));
  expect(info.annotations).toMatchObject([{ type: 'warning', description: expect.stringContaining('a Go program') }]);
});

test('a static binary is refused', async ({ terminal }) => {
  test.skip(!existsSync('/sbin/ldconfig'), 'glibc has this static binary.');
  await terminal.clock.install();
  expect(await failure(terminal.spawn('/sbin/ldconfig', ['--version']))).toContain('it is a static binary');
});

test('a Node program that loses the preload is refused', async ({ terminal }) => {
  await terminal.clock.install();
  await terminal.spawn('env', [
    '-u',
    'NODE_OPTIONS',
    process.execPath,
    '-e',
    'console.log("up"); setInterval(() => {}, 1000)',
  ]);
  await expect(terminal).toHaveText('up');
  expect(await failure(terminal.clock.setFixedTime(START))).toContain('must pass on NODE_OPTIONS');
});

test('a Rust program that waits with timeouts does not hang', async ({ terminal }) => {
  test.skip(!existsSync(recentPrograms), 'bottom is installed with micromamba.');
  await terminal.clock.setFixedTime(START);
  await terminal.spawn(join(recentPrograms, 'btm'));
  await expect(terminal).toContainText('Processes');
  await terminal.press('q');
  await expect(terminal).toHaveExited({ exitCode: 0 });
});

test.describe('without libfaketime', () => {
  test.beforeEach(() => void Object.assign(process.env, { STAGELIGHT_LIBFAKETIME: '' }));
  test.afterEach(() => void Reflect.deleteProperty(process.env, 'STAGELIGHT_LIBFAKETIME'));

  test('another program is refused, and Node under a shell is reached', async ({ terminal, sh }) => {
    await terminal.clock.setFixedTime(START);
    expect(await failure(terminal.spawn('date'))).toContain('libfaketime is not installed');
    await sh(`node -p 'new Date().toJSON()'; true`);
    await expect(terminal).toContainText('2030-01-31T09:00:00.000Z');
  });

  test('a script that outlives its Node program is no error at the close', async () => {
    const terminal = createTerminal();
    await terminal.clock.setFixedTime(START);
    await terminal.spawn('bash', ['-c', `node -p 'new Date().getUTCFullYear()'; echo Done; read`]);
    await expect(terminal).toHaveText('2030\nDone');
    await terminal.close();
  });

  test('a shell in which no Node program ran fails as it closes', async () => {
    const terminal = createTerminal();
    await terminal.clock.setFixedTime(START);
    await terminal.shell();
    await terminal.exec('date');
    expect(await failure(terminal.close())).toContain('libfaketime is not installed');
  });
});
