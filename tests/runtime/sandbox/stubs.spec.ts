import { expect, test } from '../../support/index.ts';

test('a stub gets its call, and its output and code reach the caller', async ({ stubs, run, workspace }) => {
  const git = stubs.add('git', async (call) => {
    await call.stdout((await call.stdin()).toUpperCase());
    void call.stderr('x'.repeat(300_000));
    return 3;
  });
  const result = await run('git', ['--version', '', 'a b'], { stdin: 'in', cwd: workspace.dir, env: { A: '1' } });
  expect([result.stdout, result.stderr.length, result.exitCode]).toEqual(['IN', 300_000, 3]);
  expect(git.calls).toMatchObject([{ args: ['--version', '', 'a b'], cwd: workspace.dir, env: { A: '1' } }]);
});

test('stubs named sh and node work, even with PATH overridden', async ({ stubs, terminal }) => {
  for (const name of ['sh', 'node']) stubs.add(name, (call) => call.stdout(`${name} ${call.args}\n`));
  await terminal.spawn('/bin/bash', ['-c', 'sh -c a; node -v'], { env: { PATH: '/usr/bin' } });
  await expect(terminal).toHaveText('sh -c,a\nnode -v');
});

test('calls run side by side, stream, and see when they are killed', async ({ stubs, terminal, sh }) => {
  const job = stubs.add('job', async (call) => {
    await call.stdout(`started ${call.args}\n`);
    await call.killed;
    await call.stdout('too late');
  });
  await sh('job a | job b >&2');
  await expect(terminal).toContainText('started b');
  await expect.poll(() => job.calls.map((call) => call.signal.aborted)).toEqual([false, false]);
  await terminal.press('Control+C');
  await Promise.all(job.calls.map((call) => call.killed));
  expect(job.calls.map((call) => call.signal.aborted)).toEqual([true, true]);
  expect(() => stubs.add('a/b', () => 0)).toThrow('bare name');
});

test("a stub leaves termios alone, and is not upset by the program's NODE_OPTIONS", async ({ stubs, terminal, sh }) => {
  const tool = stubs.add('tool', () => 1);
  stubs.add('tool', async (call) => {
    await call.stdout('started\n');
    await expect(terminal).toHaveModes({ echo: false });
  });
  await sh('tool <&0 & read; stty -echo; wait', { env: { NODE_OPTIONS: '--require ./missing.cjs' } });
  await expect(terminal).toContainText('started');
  await terminal.press('Enter');
  await expect(terminal).not.toBeRestored();
  expect(tool.calls[0].env.NODE_OPTIONS).toBe('--require ./missing.cjs');
});
