import { chmodSync, readFileSync, statSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { test as base, cli, expect, isAlive } from '../../support/index.ts';

const GREETER = `echo "pid $$"; read -p 'Name? ' name; printf 'Thinking\\r\\033[K'; sleep 0.3; echo "Hello, $name"; read -sp 'Password: ' word; echo; echo "Bye, $word"`;

const test = base.extend({
  session: async ({ project: _, run, workspace }, use) => {
    await workspace.write({ 'greeter.sh': GREETER });
    const options = { cwd: workspace.dir, env: { TMPDIR: workspace.path('~/tmp') }, terminateDescendants: false };
    const session = (...args) => run('node', [cli, 'session', ...args], options);
    session.json = async (command, ...args) => JSON.parse((await session(command, '--json', ...args)).stdout);
    await use(session);
    await session('stop', '--all');
  },
});

test('a session answers each command with its changes, and ends as a spec', async ({ session, project }) => {
  const { stdout } = await session('start', '--', 'bash', 'greeter.sh');
  expect(stdout).toMatch(/^await terminal.spawn\('bash', \['greeter.sh'\]\);\n {2}0 │ pid \d+\n {2}1 │ Name\?\n$/);
  expect((await session('submit', 'Ada')).stdout).toMatch(
    /^await terminal.submit\('Ada'\);\n {2}1 │ Name\? Ada\n {2}2 │ Hello, Ada\n/,
  );
  expect(await session('expect', 'Hello, A.a', '--regex')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('toContainText(/Hello, A.a/)'),
  });
  expect(await session('expect', 'Goodbye', '--timeout', '50')).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('2 │ Hello, Ada'),
  });
  expect(await session('history', 'Thinking')).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('Yes: ') });
  expect((await session('history', 'Error')).exitCode).toBe(1);
  expect((await session('expect', 'Ada')).stdout).toContain('its echo alone');
  expect((await session('history', 'Error', '--not')).exitCode).toBe(0);
  const last = await session.json('submit', 'hunter2');
  expect(last).toMatchObject({ status: 'ok', code: 'await terminal.submit(password, { secret: true });' });
  expect((await session('expect', '--exit', '0')).exitCode).toBe(0);
  const saved = await session('save', 'flow.spec.ts', '--replay');
  expect(saved.stdout).toContain('The replay passed');
  expect(JSON.stringify([last, saved, await session('screen')])).not.toContain('hunter2');
  expect((await session('save', 'flow.spec.ts')).exitCode).toBe(2);
  await session('stop');
  const { exitCode, output } = await project.test([], { TEST_PASSWORD: 'other' });
  expect(exitCode, saved.stdout + output).toBe(0);
});

test('menus, the mouse, a resize and a picture', async ({ session, workspace }) => {
  await session('start', '--name', 'menu', '--', 'sh', '-c', 'printf "apple\\nbanana\\ncherry\\n" | fzf --reverse');
  const call = (command, ...args) => session.json(command, '--name', 'menu', ...args);
  await call('expect', '3/3');
  expect((await call('press', 'ArrowDown')).rows).toEqual([
    expect.objectContaining({ text: '  apple' }),
    expect.objectContaining({ highlighted: [expect.stringContaining('banana')] }),
  ]);
  expect((await call('click', 'cherry')).rows.at(-1).highlighted[0]).toContain('cherry');
  expect((await call('resize', '40', '10')).code).toBe('await terminal.resize(40, 10);');
  await call('screenshot');
  expect(readFileSync(workspace.path('menu.png')).subarray(1, 4).toString()).toBe('PNG');
  expect(await call('choose', 'durian')).toMatchObject({
    status: 'failed',
    message: expect.stringContaining('no entry has that text'),
  });
  expect(await call('choose', 'apple')).toMatchObject({ exit: { exitCode: 0 } });
  expect((await call('press', 'Enter')).status).toBe('failed');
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
  await session('start', '--', 'bash', 'greeter.sh');
  for (const [args, message] of [
    [['start', '--name', 'x', '--', 'no-such-program'], 'no-such-program'],
    [['start', '--name', '../x', '--', 'true'], 'it must be up to 64 letters'],
    [['press', 'a', 'Entre'], 'Enter'],
    [['type', 'two', 'words'], 'in quotes'],
    [['resize', '10', 'x'], 'whole number'],
    [['expect', '(', '--regex'], 'Invalid regular expression'],
    [['dance'], 'There is no command'],
  ])
    expect(await session(...args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
  expect((await session('type', '--', `--help '); process.exit(); ('`)).stdout).toContain(
    `Name? --help '); process.exit(); ('`,
  );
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

test('no secret, and no line of one, gets into a saved spec', async ({ session, workspace }) => {
  const script = 'read -sp "Key: " a; read -s b; echo; echo "Using key $a now"; echo Bye';
  await session('start', '--env', 'HINT=is staplecorrect', '--', 'bash', '-c', script);
  const replies = [
    await session('submit', '--secret', 'horsebattery\nstaplecorrect'),
    await session('expect', 'key horsebattery'),
    await session('history', '--not', 'staplecorrect'),
    await session('history', '--not', '--regex', '^staplecorrect\\d'),
    await session('expect', '--exit', '0'),
    await session('save', 'flow.spec.ts', '--replay', '--title', 'takes horsebattery'),
  ];
  const spec = await workspace.read('flow.spec.ts');
  expect(JSON.stringify([spec, replies])).not.toMatch(/horse|staple/);
  expect(spec).toContain("not.toHaveShown(secret.split('\\n')[1]");
  expect(replies.at(-1).stdout).toContain('The replay passed');
});

test('a picture replaces a picture, and no other file', async ({ session, workspace }) => {
  await session('start', '--', 'echo', 'hello');
  for (const _ of ['new', 'again']) expect((await session('screenshot', 'a.png')).exitCode).toBe(0);
  expect(await session('screenshot', 'greeter.sh')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('is not a picture'),
  });
  expect(await workspace.read('greeter.sh')).toBe(GREETER);
});

/** This text and this pattern hold the daemon's thread for years. */
const STUCK = { text: 'Installing the dependencies of every package in this workspace now', pattern: '(\\w+ ?)+ done' };

test('a session that is too busy to answer is listed, and stopped with all that it has', async ({
  session,
  workspace,
  run,
}) => {
  const { rows } = await session.json('start', '--', 'bash', '-c', `echo $$; echo ${STUCK.text}; read`);
  const waiting = session('expect', '--regex', STUCK.pattern);
  await expect.poll(async () => (await session('list')).stdout).toBe('default  busy\n');
  expect((await session('stop')).stdout).toContain('too busy to answer');
  expect((await waiting).stderr).toContain('ended before it answered');
  await expect.poll(() => isAlive(Number(rows[0].text))).toBe(false);
  expect((await run('find', [workspace.path('~/tmp'), '-mindepth', '2'])).stdout).toBe('');
});

async function connectMcp(workspace) {
  const client = new Client({ name: 'test', version: '1' });
  const env = { PATH: process.env.PATH, TMPDIR: workspace.path('~/tmp') };
  const transport = new StdioClientTransport({ command: 'node', args: [cli, 'mcp'], cwd: workspace.dir, env });
  await client.connect(transport);
  return {
    client,
    pid: transport.pid,
    call: (name, args = {}, options = {}) => client.callTool({ name, arguments: args }, options),
  };
}

test('sessions end with an MCP server that is killed, even a stuck one', async ({ session, workspace }) => {
  const { call, pid } = await connectMcp(workspace);
  const programs = [];
  for (const name of ['idle', 'stuck']) {
    const { content } = await call('start', { name, command: ['bash', '-c', `echo pid=$$; echo ${STUCK.text}; read`] });
    programs.push(Number(/pid=(\d+)/.exec(content[0].text)[1]));
  }
  call('expect', { name: 'stuck', text: STUCK.pattern, regex: true }).catch(() => {});
  await expect.poll(async () => (await session('list')).stdout).toContain('stuck  busy');
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => programs.filter(isAlive)).toEqual([]);
});

test('a cancelled MCP call stops waiting, and one that had not begun is never typed', async ({
  session: _,
  workspace,
}) => {
  const { client, call } = await connectMcp(workspace);
  try {
    await call('start', { command: ['bash', 'greeter.sh'] });
    const wait = new AbortController();
    const submit = new AbortController();
    const cancelled = [call('expect', { text: 'never', timeout: 600_000 }, { signal: wait.signal })];
    // The daemon answers `list` out of turn, so by then it has the earlier call.
    await call('list');
    cancelled.push(call('submit', { text: 'Eve' }, { signal: submit.signal }));
    const settled = Promise.allSettled(cancelled);
    await call('list');
    submit.abort();
    await call('list');
    wait.abort();
    await settled;
    expect((await call('submit', { text: 'Ada' })).content[0].text).toContain('Hello, Ada');
    expect((await call('save', { path: 'flow.spec.ts' })).content[0].text).not.toMatch(/Eve|never/);
  } finally {
    await client.close();
  }
});

test('the MCP server serves the same, and its sessions end with it', async ({ session, workspace }) => {
  const { client, call } = await connectMcp(workspace);
  try {
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['start', 'choose', 'save', 'stop']),
    );
    expect((await call('start', { command: ['bash', 'greeter.sh'] })).content[0].text).toContain('Name?');
    expect((await call('submit', { text: 'Ada' })).content[0].text).toContain('Hello, Ada');
    expect((await call('expect', { text: 'Goodbye', timeout: 50 })).isError).toBe(true);
    expect((await call('press', { key: 'a' })).isError).toBe(true);
    expect((await call('screenshot')).content[1]).toMatchObject({ type: 'image', mimeType: 'image/png' });
    await call('save', { path: 'flow.spec.ts' });
    expect(await workspace.read('flow.spec.ts')).toContain("submit('Ada')");
    expect((await session('list')).stdout).toContain('default  running');
  } finally {
    await client.close();
  }
  await expect.poll(async () => (await session('list')).stdout).toBe('There are no sessions.\n');
});
