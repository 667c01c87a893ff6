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

test('unused and failing stubs and routes, and unmatched requests, fail the test', async ({ project }) => {
  await project.spec(`
    test('unused stub', ({ stubs }) => { stubs.add('git', () => 0); });
    test('throwing stub', async ({ stubs, run }) => { stubs.add('git', () => { throw new Error('boom'); }); await run('git'); });
    test('bad code', async ({ stubs, run }) => { stubs.add('git', () => 'ok'); await run('git'); });
    test('unused route', ({ server }) => { server.route('GET /a', () => {}); });
    test('unmatched', async ({ server }) => { await fetch(server.url + '/b'); });
    test('throwing route', async ({ server }) => { server.route('GET /', () => expect(1).toBe(2)); await fetch(server.url); });
    test('optional', ({ stubs, server }) => { stubs.add('git', () => 0, { optional: true }); server.route('GET /', () => {}, { optional: true }); });
    test('gone with its test', async ({ run }) => { expect((await run('git', ['--version'])).stdout).toContain('git version'); });`);
  const specs = JSON.parse((await project.test(['--reporter', 'json'])).stdout).suites[0].specs;
  const errors = specs.map(({ tests }) => tests[0].results[0].error);
  expect(errors.map((error) => error?.message.split('\n')[0])).toEqual([
    expect.stringContaining('The stub "git" was never called'),
    expect.stringContaining('The handler of the stub "git" failed: boom'),
    expect.stringContaining('it returned "ok"'),
    expect.stringContaining('The route GET /a was never requested'),
    expect.stringContaining('no route for GET /b'),
    expect.stringContaining('The handler of GET / failed'),
    undefined,
    undefined,
  ]);
  expect([errors[0].location.line, errors[1].location.line]).toEqual([4, 5]);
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

test("an assertion that a handler is still making at the test's end counts", async ({ project }) => {
  await project.spec(`for (const word of ['later', 'never']) test(word, async ({ terminal, stubs }) => {
    stubs.add('tool', async (call) => {
      void call.stdout('started');
      await expect(terminal).toHaveExited();
      // As on a busy machine, so that the next matcher pauses between its verdict and throwing it.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
      await expect(terminal).toContainText(word);
    });
    await sh(terminal, 'tool & read; sleep 0.2; echo later');
    await expect(terminal).toContainText('started');
    await terminal.press('Enter');
  });`);
  const specs = JSON.parse((await project.test(['--reporter', 'json'])).stdout).suites[0].specs;
  expect(specs.map(({ tests }) => tests[0].results[0].error?.message)).toEqual([
    undefined,
    expect.stringMatching(/The handler of the stub "tool" failed.*toContainText/),
  ]);
});
