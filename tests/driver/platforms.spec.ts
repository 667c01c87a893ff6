// The parts of the macOS and Windows sides that can run anywhere.
import { UnixFamily } from '../../dist/platform/unix/family.js';
import { psTable } from '../../dist/platform/unix/ps-table.js';
import { windowsPlatform } from '../../dist/platform/windows/platform.js';
import { expect, failure, isAlive, test } from '../support/index.ts';

test('discovery through ps finds and kills a family, setsid and all', async () => {
  const argv = ['bash', '-c', 'sleep 98 & (setsid sleep 97 &); wait'];
  const family = new UnixFamily(
    { file: '/bin/bash', argv, cwd: '/', env: { PATH: process.env.PATH }, fds: [] },
    psTable,
  );
  const found = () => family.leftovers().map(({ pid }) => pid);
  await expect.poll(() => found().length).toBe(3);
  const pids = found();
  expect(await family.kill(10_000)).toEqual([]);
  expect(pids.filter(isAlive)).toEqual([]);
});

test('Windows tries the endings of PATHEXT', () => {
  expect(windowsPlatform.executableNames('git', { PathExt: '.EXE;.CMD' })).toEqual(['git.exe', 'git.cmd']);
  expect(windowsPlatform.executableNames('Git.EXE', { PathExt: '.EXE;.CMD' })).toEqual(['Git.EXE']);
});

const launch = {
  file: process.execPath,
  command: 'node',
  args: ['-p', '1 + 1'],
  cwd: '.',
  env: {},
  stdin: 'pipe',
  stdout: 'pipe',
  stderr: 'pipe',
};

test('Windows runs a piped command, and says what it cannot do', async () => {
  let output = '';
  let status;
  const child = await windowsPlatform.start(launch, {
    data: (_, bytes) => {
      output += bytes;
    },
    idle() {},
    exit: (exit) => {
      status = exit;
    },
  });
  await expect.poll(() => [output, status, child.pipesOpen]).toEqual(['2\n', { exitCode: 0, signal: null }, false]);
  expect(child.termios()).toBeNull();
  expect(() => child.family.leftovers()).toThrow('cannot be found on Windows');
  expect(await failure(windowsPlatform.start({ ...launch, terminal: { cols: 80, rows: 24 } }, {}))).toContain(
    'cannot be split on Windows',
  );
});
