import { existsSync } from 'node:fs';
import { CommandCancelledError, createCommandTool, run } from 'stagelight/driver';
import { expect, isAlive, root, test } from '../../support/index.ts';

const bash = (script, options = {}) => run('bash', ['-c', script], options);

/** Runs a script, and aborts it once it has made the file that `$READY` names. Resolves to the error. */
async function cancelled(workspace, script, options = {}) {
  const controller = new AbortController();
  const running = bash(script, {
    ...options,
    env: { READY: workspace.path('ready') },
    signal: controller.signal,
  }).catch((error) => error);
  await expect.poll(() => existsSync(workspace.path('ready'))).toBe(true);
  controller.abort();
  return running;
}

test('arguments are literal, and input is closed unless given', async () => {
  expect((await run('printf', ['[%s]', '', 'a b', '"', ';|&$HOME'])).stdout).toBe('[][a b]["][;|&$HOME]');
  expect(await run('cat')).toEqual({ stdout: '', stderr: '', exitCode: 0, signal: null, error: null, errorKind: null });
  expect((await run('cat', [], { stdin: '\ufeffé\r\n' })).stdout).toBe('\ufeffé\r\n');
  expect((await run('true', [], { stdin: 'x'.repeat(1e6) })).errorKind).toBeNull();
});

test('only a stream that is not UTF-8 gets base64', async () => {
  const result = await bash(String.raw`printf 'a\xff'; printf ok >&2`);
  expect(result).toMatchObject({ stdout: 'a\ufffd', stdoutBase64: 'Yf8=' });
  expect(result).not.toHaveProperty('stderrBase64');
});

test('each failure has its kind and a message', async () => {
  const cases = [
    [run('tool.CMD'), 'invalid_input', null, 'batch file'],
    [run('echo', [1]), 'invalid_input', null, 'args[0] is 1'],
    [run('echo', [], { timeout: -1 }), 'invalid_input', null, 'timeout is -1'],
    [run('cat', [], { stdin: '\ud800' }), 'invalid_input', null, 'surrogate'],
    [run('no-such-command'), 'start', null, 'no-such-command'],
    [run('true', [], { cwd: '/no/such/folder' }), 'start', null, '/no/such/folder'],
    [bash('exit 3'), 'exit', 3, 'code 3'],
    [bash('kill -TERM $$'), 'exit', null, 'SIGTERM'],
    [run('sleep', ['99'], { timeout: 1 }), 'timeout', null, 'after 1 ms'],
    [run('yes', [], { maxOutputBytes: 1000 }), 'output_limit', null, 'maxOutputBytes'],
  ];
  for (const [result, errorKind, exitCode, message] of cases) {
    expect(await result).toMatchObject({ errorKind, exitCode, error: expect.stringContaining(message) });
  }
  expect(await run('printf', ['abc'], { maxOutputBytes: 3 })).toMatchObject({ errorKind: null });
  expect(await run('printf', ['abcd'], { maxOutputBytes: 3 })).toMatchObject({
    errorKind: 'output_limit',
    stdout: 'abc',
  });
});

test('output that a descendant writes after the exit is kept', async () => {
  expect((await bash('(while kill -0 $$ 2>/dev/null; do :; done; echo late) & echo early')).stdout).toBe(
    'early\nlate\n',
  );
});

test('cancelling stops the descendants, and rejects with the partial result', async ({ workspace }) => {
  const error = await cancelled(workspace, 'setsid sleep 99 & echo $$ $!; touch "$READY"; wait');
  expect(error).toBeInstanceOf(CommandCancelledError);
  expect(error.result.errorKind).toBe('cancelled');
  expect(error.result.stdout.match(/\d+/g).map(Number).map(isAlive)).toEqual([false, false]);
  await expect(run('true', [], { signal: AbortSignal.abort() })).rejects.toMatchObject({
    result: { exitCode: null, errorKind: 'cancelled' },
  });
});

test('terminateDescendants: false spares a service, and says so if it holds the streams', async ({ run: inTest }) => {
  const options = { terminateDescendants: false, cleanupTimeout: 100 };
  const quiet = await inTest('bash', ['-c', 'sleep 99 >/dev/null 2>&1 & echo $!'], { terminateDescendants: false });
  expect([quiet.errorKind, isAlive(Number(quiet.stdout))]).toEqual([null, true]);
  const holding = await inTest('bash', ['-c', 'sleep 99 & echo $!'], options);
  expect([holding.errorKind, holding.exitCode, isAlive(Number(holding.stdout))]).toEqual(['cleanup', 0, true]);
  const swept = await inTest('bash', ['-c', 'sleep 99 >/dev/null 2>&1 & echo $!']);
  expect(isAlive(Number(swept.stdout))).toBe(false);
});

test("the fixture has the test's environment, and the plain export this process's", async ({
  run: inTest,
  workspace,
}) => {
  expect((await inTest('printenv', ['HOME'])).stdout).toBe(`${workspace.home}\n`);
  expect((await run('printenv', ['HOME'])).stdout).toBe(`${process.env.HOME}\n`);
});

test('a tool takes only args and stdin, and reports failures as results', async () => {
  const tool = createCommandTool('/bin/cat');
  expect(tool).toMatchObject({ name: 'cat', parameters: { required: ['args'], additionalProperties: false } });
  const good = await tool.handler({ args: [], stdin: 'hi' });
  expect([good.resultType, JSON.parse(good.textResultForLlm).stdout]).toEqual(['success', 'hi']);
  for (const input of [
    null,
    'x',
    [],
    {},
    { args: 'a' },
    { args: [1] },
    { args: [], cwd: '/' },
    { args: [], stdin: 5 },
  ]) {
    const { resultType, textResultForLlm } = await tool.handler(input);
    expect([resultType, JSON.parse(textResultForLlm).errorKind], JSON.stringify(input)).toEqual([
      'failure',
      'invalid_input',
    ]);
  }
  expect(await tool.handler({ args: ['/no/such/file'] })).toMatchObject({
    resultType: 'failure',
    error: '/bin/cat exited with code 1.',
  });
  expect(() => createCommandTool('git', { name: 'my tool' })).toThrow('"my tool"');
});

test("a tool's overrides are copied at creation, and the rest of the environment is read at each call", async () => {
  const env = { FIXED: 'then' };
  const tool = createCommandTool('printenv', { env });
  env.FIXED = 'now';
  process.env.READ_LATE = 'late';
  const result = await tool.handler({ args: ['FIXED', 'READ_LATE'] });
  delete process.env.READ_LATE;
  expect(JSON.parse(result.textResultForLlm).stdout).toBe('then\nlate\n');
});

test('a tool type-checks as a Tool of the Copilot SDK', async () => {
  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--types', 'node'];
  const result = await run('node', ['node_modules/typescript/bin/tsc', ...flags, 'examples/command-tool/copilot.ts'], {
    cwd: root,
  });
  expect(result).toMatchObject({ stdout: '', exitCode: 0 });
});
