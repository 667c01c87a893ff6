import { join } from 'node:path';
import { createTerminal } from 'stagelight/driver';
import { expect, failure } from '../../support/index.ts';
import { isWindows, test } from '../../support/portable.ts';

const ARGS = ['%OS%', 'a^b', 'a "b"', ''];

test('a stub is found by a plain spawn, and has its arguments, streams and code', async ({ run, stubs }) => {
  const tool = stubs.add('tool', async (call) => {
    await call.stdout(`${await call.stdin()} with ${call.env.NODE_OPTIONS}`);
    return 7;
  });
  const script = `const { status, stdout } = require('child_process').spawnSync('tool', ${JSON.stringify(ARGS)}, { input: 'in' });
    console.log(status + ' ' + stdout)`;
  const result = await run('node', ['-e', script], { env: { NODE_OPTIONS: '--no-warnings' } });
  expect(result.stdout).toBe('7 in with --no-warnings\n');
  expect(tool.calls.map(({ args }) => args)).toEqual([ARGS]);
});

test('a stub hears that it was killed, and is no leftover', async ({ terminal, node, stubs }) => {
  let killed;
  stubs.add('tool', async (call) => {
    killed = call.killed;
    await call.stdout('up');
    await killed;
  });
  await node(`const tool = require('child_process').spawn('tool'); tool.stdout.once('data', () => tool.kill())`);
  await expect(terminal).toHaveExited({ exitCode: 0 });
  await killed;
  await expect(terminal).toHaveNoLeftoverProcesses();
});

test("a project's bin starts with its arguments as they are, from a test and from a program", async ({ workspace }) => {
  await workspace.write({
    'package.json': '{ "bin": { "mine": "cli.cjs" } }',
    'cli.cjs': '#!/usr/bin/env node\nconsole.log(JSON.stringify(process.argv.slice(2)))',
  });
  const before = process.cwd();
  process.chdir(workspace.dir);
  const terminal = createTerminal();
  const indirect = `require('child_process').spawnSync('mine', ${JSON.stringify(ARGS)}, { stdio: 'inherit' })`;
  try {
    for (const [command, args] of [
      ['mine', ARGS],
      ['node', ['-e', indirect]],
    ]) {
      await terminal.spawn(command, args, { stdout: 'pipe' });
      await expect(terminal).toHaveExited({ exitCode: 0 });
      await expect(terminal.stdout).toHaveText(`${JSON.stringify(ARGS)}\n`);
    }
  } finally {
    process.chdir(before);
    await terminal.close();
  }
});

test("the home, and all of Windows's names for it, are the test's own", async ({ run, workspace }) => {
  const script = 'JSON.stringify([os.homedir(), process.env])';
  const [home, env] = JSON.parse((await run('node', ['-p', script])).stdout);
  expect(home).toBe(workspace.home);
  if (!isWindows) return;
  expect([env.HOMEDRIVE + env.HOMEPATH, env.APPDATA, env.LOCALAPPDATA]).toEqual(
    ['', 'AppData/Roaming', 'AppData/Local'].map((folder) => join(home, folder)),
  );
});

test('the server answers', async ({ run, server }) => {
  server.route('GET /', (_, response) => response.json({ up: true }));
  const script = `require('http').get('${server.url}', (response) => response.pipe(process.stdout))`;
  expect(JSON.parse((await run('node', ['-e', script])).stdout)).toEqual({ up: true });
});

test.describe('on Windows', () => {
  test.skip(!isWindows);

  test('a variable is set or removed in any case', async ({ run }) => {
    const script =
      'Object.keys(process.env).filter((name) => /^(term|lang)$/i.test(name)).map((name) => process.env[name]).join()';
    expect((await run('node', ['-p', script], { env: { term: 'mine', Lang: undefined } })).stdout).toBe('mine\n');
  });

  test("npm's shims lead straight to Node, and other batch files get no special characters", async ({
    terminal,
    run,
    workspace,
  }) => {
    await workspace.write({
      'node_modules/tool/cli.cjs': 'console.log(JSON.stringify(process.argv.slice(2)))',
      'node_modules/.bin/tool.cmd': '@node "%~dp0\\..\\tool\\cli.cjs" %*\r\n',
      'other.cmd': '@echo got %1\r\n',
    });
    expect(JSON.parse((await run(workspace.path('node_modules/.bin/tool'), ARGS)).stdout)).toEqual(ARGS);
    expect(await failure(terminal.spawn(workspace.path('other'), ['a&b']))).toContain('cmd.exe would reinterpret');
    await terminal.spawn(workspace.path('other'), ['plain']);
    await expect(terminal).toHaveText('got plain');
  });
});
