import { chmodSync, readFileSync, statSync } from 'node:fs';
import { cli, expect, isAlive } from '../../support/index.ts';
import { test } from './through-cli.ts';

test('a session is driven from the command line, and ends as a spec that passes', async ({ session, project }) => {
  const { stdout } = await session('start', '--', 'bash', 'greeter.sh');
  expect(stdout).toMatch(/^await terminal.spawn\('bash', \['greeter.sh'\]\);\n {2}0 │ pid \d+\n {2}1 │ Name\?\n$/);
  const name = `--help '); process.exit(); ('`;
  expect((await session('type', '--', name)).stdout).toContain(`Name? ${name}`);
  expect((await session('press', 'Enter')).stdout).toContain(`2 │ Hello, ${name}`);
  expect(await session('expect', 'Good.ye', '--regex', '--timeout', '50')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('2 │ Hello'),
  });
  expect((await session('history', 'Error', '--not')).exitCode).toBe(0);
  const last = await session.json('submit', '--secret', 'hunter2');
  expect(last).toMatchObject({ status: 'ok', code: 'await terminal.submit(password, { secret: true });' });
  expect((await session('expect', '--exit', '0')).exitCode).toBe(0);
  const saved = await session('save', 'flow.spec.ts', '--replay');
  expect(saved.stdout).toContain('The replay passed');
  expect(JSON.stringify([last, saved, await session('screen')])).not.toContain('hunter2');
  const { exitCode, output } = await project.test([], { TEST_PASSWORD: 'other' });
  expect(exitCode, saved.stdout + output).toBe(0);
});

test('the other commands take their arguments from the command line', async ({ session, workspace }) => {
  await session('start', '--name', 'menu', '--', 'sh', '-c', 'printf "apple\\nbanana\\ncherry\\n" | fzf --reverse');
  const code = async (command, ...args) => (await session.json(command, '--name', 'menu', ...args)).code;
  await code('expect', '3/3');
  expect(await code('click', 'cherry')).toBe("await terminal.getByText('cherry').click();");
  expect(await code('resize', '40', '10')).toBe('await terminal.resize(40, 10);');
  expect(await code('choose', 'apple', '--press', 'none')).toBe("await terminal.choose('apple', { press: false });");
  expect(await code('paste', 'ban')).toBe("await terminal.paste('ban');");
  expect(await code('snapshot')).toBe('await expect(terminal).toMatchInlineTextSnapshot();');
  await code('screenshot');
  expect(readFileSync(workspace.path('menu.png')).subarray(1, 4).toString()).toBe('PNG');
});

test('sessions belong to their project and leave nothing', async ({ session, run, workspace }) => {
  const pids = [];
  for (const name of ['a', 'b', 'c']) {
    const { rows } = await session.json('start', '--name', name, '--', 'bash', 'greeter.sh');
    pids.push(Number(rows[0].text.slice(4)));
  }
  const { sessions } = await session.json('list');
  await workspace.write({ 'other/package.json': '{}', 'deep/file': '' });
  const listIn = async (cwd) =>
    (
      await run('node', [cli, 'session', 'list'], {
        cwd: workspace.path(cwd),
        env: { TMPDIR: workspace.path('~/tmp') },
      })
    ).stdout;
  expect([await listIn('other'), await listIn('deep')]).toEqual([
    'There are no sessions.\n',
    expect.stringContaining('a  running'),
  ]);
  expect((await session('start', '--name', 'a', '--', 'true')).stderr).toContain('There is a session a already');

  process.kill(sessions[0].pid, 'SIGKILL');
  await session('stop', '--name', 'b');
  expect(isAlive(pids[1])).toBe(false);
  await expect.poll(() => isAlive(pids[0])).toBe(false);
  expect(await session('screen', '--name', 'a')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('name one of these: c'),
  });
  await session('stop', '--all');

  const { rows } = await session.json('start', '--idle', '1', '--', 'bash', '-c', 'echo $$ $PPID; read');
  await expect
    .poll(() => [...pids, ...sessions.map(({ pid }) => pid), ...rows[0].text.split(' ').map(Number)].filter(isAlive))
    .toEqual([]);
});

test('a folder that others can enter is refused @linux', async ({ session, workspace }) => {
  await session('list');
  const folder = workspace.path(`~/tmp/stagelight-${process.getuid()}`);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  chmodSync(folder, 0o755);
  expect((await session('list')).stderr).toContain('is not a folder that you alone can enter');
});

test('a wrong command has code 2, and says why', async ({ session }) => {
  for (const [args, message] of [
    [['start', '--', 'no-such-program'], 'no-such-program'],
    [['start', '--name', '../x', '--', 'true'], 'it must be up to 64 letters'],
    [['type', 'two', 'words'], 'in quotes'],
    [['resize', '10', 'x'], 'whole number'],
    [['dance'], 'There is no command'],
  ])
    expect(await session(...args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});

test('a person can watch, and not type', async ({ session, terminal, workspace }) => {
  await session('start', '--', 'bash', 'greeter.sh');
  const attach = () =>
    terminal.spawn('node', [cli, 'session', 'attach'], {
      cwd: workspace.dir,
      env: { TMPDIR: workspace.path('~/tmp') },
    });
  await attach();
  await expect(terminal).toContainText('Name?');
  await terminal.type('x');
  await session('submit', 'Ada');
  await expect(terminal).toContainText('Hello, Ada');
  await expect(terminal).toContainText("await terminal.submit('Ada');");
  await terminal.press('q');
  await expect(terminal).toBeRestored();
  await attach();
  await expect(terminal).toContainText('Hello, Ada');
  await session('stop');
  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).toBeRestored();
});

/** This text and this pattern hold the daemon's thread for years. */
const STUCK = { text: 'Installing the dependencies of every package in this workspace now', pattern: '(\\w+ ?)+ done' };

// These cases share a test because each has to sit out the same two timeouts.
test('a stuck session is listed, and ends when it is stopped or its MCP server is killed', async ({
  session,
  mcp,
  workspace,
  run,
}) => {
  const command = ['bash', '-c', `echo pid=$$; echo ${STUCK.text}; read`];
  const screens = await Promise.all([
    session('start', '--', ...command).then(({ stdout }) => stdout),
    mcp.text('start', { name: 'idle', command }),
    mcp.text('start', { name: 'stuck', command }),
  ]);
  const programs = screens.map((screen) => Number(/pid=(\d+)/.exec(screen)[1]));
  mcp.call('expect', { name: 'stuck', text: STUCK.pattern, regex: true }).catch(() => {});
  const waiting = session('expect', '--regex', STUCK.pattern);
  await expect
    .poll(async () => (await session('list')).stdout)
    .toMatch(/^default {2}busy\nidle {2}running.*\nstuck {2}busy\n$/);
  process.kill(mcp.pid, 'SIGKILL');
  expect((await session('stop')).stdout).toContain('too busy to answer');
  expect((await waiting).stderr).toContain('ended before it answered');
  await expect.poll(() => programs.filter(isAlive)).toEqual([]);
  // The files of the killed server's stuck session are removed by the next command that finds its socket dead.
  await expect.poll(async () => (await session('list')).stdout).toBe('There are no sessions.\n');
  expect((await run('find', [workspace.path('~/tmp'), '-mindepth', '2'])).stdout).toBe('');
});

test('the MCP server serves the same, and its sessions end with it', async ({ session, mcp, workspace }) => {
  const { client, call, text } = mcp;
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['start', 'choose', 'save', 'stop']),
  );
  expect(await text('start', { command: ['bash', 'greeter.sh'] })).toContain('Name?');
  expect(await text('submit', { text: 'Ada' })).toContain('Hello, Ada');
  expect((await call('expect', { text: 'Goodbye', timeout: 50 })).isError).toBe(true);
  expect((await call('press', { key: 'a' })).isError).toBe(true);
  expect((await call('screenshot')).content[1]).toMatchObject({ type: 'image', mimeType: 'image/png' });
  await call('save', { path: 'flow.spec.ts' });
  expect(await workspace.read('flow.spec.ts')).toContain("submit('Ada')");
  expect((await session('list')).stdout).toContain('default  running');
  await client.close();
  await expect.poll(async () => (await session('list')).stdout).toBe('There are no sessions.\n');
});
