// Tests what works differently on macOS. `npm run test:full` also runs this file with the process table of macOS.

import { imitatedKernel } from '../../../dist/platform/unix/mac/imitation.js';
import { macTable } from '../../../dist/platform/unix/mac/process-table.js';
import { UnixProcessTree } from '../../../dist/platform/unix/process-tree.js';
import { expect, isAlive, test } from '../../support/index.ts';
import { pidOn } from '../../support/portable.ts';

test('the process table of macOS finds and kills a process tree, even a child in a new session', async () => {
  const argv = ['bash', '-c', 'sleep 98 & (setsid sleep 97 &); wait'];
  const family = new UnixProcessTree(
    { file: '/bin/bash', argv, cwd: '/', env: { PATH: process.env.PATH }, fds: [] },
    undefined,
    macTable(imitatedKernel('plain')),
  );
  const found = () => family.leftovers().map(({ pid }) => pid);
  await expect.poll(() => found().length).toBe(3);
  const pids = found();
  expect(await family.kill(10_000)).toEqual([]);
  expect(pids.filter(isAlive)).toEqual([]);
});

test('a program gets the name that it was spawned by as its argv[0]', async ({ terminal }) => {
  await terminal.spawn('bash', ['-c', 'echo $0']);
  await expect(terminal).toHaveText('bash');
});

test('a child that hides its tag is still killed when the worker is', async ({ terminal, workspace }) => {
  await workspace.write({
    'script.mjs': `import { createTerminal } from ${JSON.stringify(import.meta.resolve('stagelight/driver'))};
      const terminal = createTerminal();
      await terminal.spawn('bash', ['-c', 'trap "" HUP; (env -i bash -c "echo pid \\\\$$\\\\;; exec sleep 96" &); exec sleep 95']);
      console.log(await terminal.getByText(/pid \\d+;/).textContent({ timeout: 0 }));`,
  });
  const { STAGELIGHT_SPAWN_HELPER } = process.env;
  await terminal.spawn('node', [workspace.path('script.mjs')], { env: { STAGELIGHT_SPAWN_HELPER } });
  const pid = await pidOn(terminal);
  expect(isAlive(pid)).toBe(true);
  await terminal.kill('SIGKILL');
  await expect.poll(() => isAlive(pid)).toBe(false);
});
