import { fileURLToPath } from 'node:url';
import { test as base, expect, masks, type ScriptedServer } from 'stagelight';

const cli = fileURLToPath(new URL('cli.js', import.meta.url));

const test = base.extend<{ userConfig: (settings?: object) => Promise<void> }>({
  userConfig: ({ workspace, server }, use) =>
    use((settings) =>
      workspace.write({ '~/.config/assistant/config.json': JSON.stringify({ url: server.url, ...settings }) }),
    ),
});

test.use({ terminalOptions: { cols: 60, rows: 12 }, snapshotOptions: { mask: [masks.duration] } });
test.beforeEach(({ userConfig }) => userConfig());

function reply(server: ScriptedServer, text: string) {
  server.route('POST /chat', (_, response) => response.event({ text }));
}

/** Scripts the provider to ask for these commands, and to reply once it has their results. */
function callTools(server: ScriptedServer, ...commands: string[]) {
  server.route('POST /chat', async (request, response) => {
    if (request.body.includes('"tool"')) return response.event({ text: 'All done.' });
    for (const command of commands) await response.event({ command });
  });
}

test.describe('flags', () => {
  for (const [flag, screen] of [
    ['-v', 'asking small\nHello.'],
    ['--quiet', 'Hello.'],
  ]) {
    test(`${flag} draws no status region`, async ({ terminal, server }) => {
      reply(server, 'Hello.');
      await terminal.spawn('node', [cli, flag, 'hi']);

      await expect(terminal).not.toHaveShown('Waiting');
      await expect(terminal).toHaveText(screen);
    });
  }
});

test.describe('stderr in a file', () => {
  test('gets no cursor control', async ({ terminal, server, stubs, workspace }) => {
    callTools(server, 'make');
    stubs.add('sh', (call) => call.stdout('compiling\n'));
    await terminal.spawn('node', [cli, 'build it'], { stderr: { file: workspace.path('log') } });

    await expect(terminal.stderr).toBePlainText();
    expect(await workspace.read('log')).toBe('✓ [1] make\n');
    await expect(terminal).toHaveText('All done.');
  });
});

test.describe('stdout in a file', () => {
  test('still leaves the region on the terminal', async ({ terminal, server, workspace }) => {
    reply(server, 'Hello.');
    await terminal.spawn('node', [cli, 'hi'], { stdout: { file: workspace.path('reply') } });

    await expect(terminal).toHaveErased('⏱ Waiting…');
    await expect(terminal.stdout).toBePlainText();
    await expect(terminal.stdout).toHaveText('Hello.\n');
  });
});

test.describe('Ctrl-C', () => {
  test('leaves the terminal clean at every stage', async ({ sweepInterrupts, server, stubs }) => {
    const stages = ['⏱ Waiting…', 'Let me look.', '▸ [1] make', '│ compiling', '✓ [1] make'];
    const { passed } = await sweepInterrupts({
      stages,
      // The provider and the tool hang at this run's stage, until the assistant exits.
      async start(terminal, { stage }) {
        server.route('POST /chat', async (request, response) => {
          if (stage === '⏱ Waiting…' || request.body.includes('"tool"')) return request.aborted;
          await response.event({ text: 'Let me look.\n' });
          if (stage === 'Let me look.') return request.aborted;
          await response.event({ command: 'make' });
        });
        stubs.add('sh', async (call) => {
          if (stage !== '▸ [1] make') await call.stdout('compiling\n');
          if (stage !== '✓ [1] make') await call.killed;
        });
        await terminal.spawn('node', [cli, 'build it']);
      },
      async check(terminal) {
        await expect(terminal).toHaveExited({ exitCode: 130 });
        await expect(terminal).toHaveErased(/Waiting|▸|│/);
        await expect(terminal).toBeRestored();
        await expect(terminal).toHaveNoLeftoverProcesses();
      },
    });
    expect(passed).toEqual(stages);
  });
});

test.describe('scripting', () => {
  test('--format json prints one object', async ({ run, server, stubs }) => {
    callTools(server, 'make');
    stubs.add('sh', async (call) => {
      await call.stderr('no Makefile\n');
      return 2;
    });

    const result = await run('node', [cli, '--format', 'json', 'build it']);

    expect(result).toMatchObject({ exitCode: 0, stderr: '✗ [1] make\n' });
    expect(JSON.parse(result.stdout)).toEqual({
      model: 'small',
      reply: 'All done.',
      tools: [{ command: 'make', exitCode: 2, output: 'no Makefile' }],
    });
  });

  test('exits with 2 for bad usage, and 1 when the provider fails', async ({ run, server }) => {
    expect(await run('node', [cli])).toMatchObject({ exitCode: 2, stdout: '' });
    expect(await run('node', [cli, '--cfg', 'colour=red', 'hi'])).toMatchObject({ exitCode: 2, stdout: '' });

    server.route('POST /chat', (_, response) => response.json({ error: 'overloaded' }, { status: 503 }));
    expect(await run('node', [cli, 'hi'])).toMatchObject({
      exitCode: 1,
      stderr: 'assistant: the provider answered 503\n',
    });

    server.route('POST /chat', (_, response) => response.drop());
    expect(await run('node', [cli, 'hi'])).toMatchObject({ exitCode: 1, stdout: '' });
  });
});

test.describe('config', () => {
  test('each layer wins over those before it', async ({ terminal, server, workspace, userConfig }) => {
    reply(server, 'Hello.');
    const expectModel = async (model: string, ...args: string[]) => {
      await terminal.spawn('node', [cli, ...args, 'hi'], { cwd: workspace.path('repo/app') });
      await expect(terminal).toHaveExited({ exitCode: 0 });
      await expect(terminal).toHaveShown(`⏱ Waiting… ${model} `);
      expect(server.requests.at(-1)?.json()).toMatchObject({ model });
    };
    await workspace.write({ 'repo/app/.assistant.json': '{}', 'team.json': '{ "model": "extended" }' });
    await expectModel('small');

    await userConfig({ model: 'global' });
    await expectModel('global');

    await workspace.write({ 'repo/.assistant.json': '{ "model": "outer" }' });
    await expectModel('outer');

    await workspace.write({ 'repo/app/.assistant.json': '{ "extends": "../../team.json" }' });
    await expectModel('extended');

    await workspace.write({ 'repo/app/.assistant.json': '{ "extends": "../../team.json", "model": "inner" }' });
    await expectModel('inner');

    await expectModel('flag', '--cfg', 'model=flag');
  });
});

test.describe('tools', () => {
  test('a window follows the last lines of a tool, and then goes', async ({ terminal, server, stubs }) => {
    callTools(server, 'make');
    const sh = stubs.add('sh', async (call) => {
      await call.stdout('one\ntwo\nthree\nfour\n');
      await expect(terminal).toHaveText('▸ [1] make\n  │ two\n  │ three\n  │ four');
    });
    await terminal.spawn('node', [cli, 'build it']);

    await expect(terminal).toHaveExited({ exitCode: 0 });
    await expect(terminal).toHaveText('✓ [1] make\nAll done.');
    await expect(terminal).not.toFlicker();
    expect(sh.calls.map((call) => call.args)).toEqual([['-c', 'make']]);
  });

  test('two tools are labelled, and one result is printed over the live window of the other', async ({
    terminal,
    server,
    stubs,
  }) => {
    callTools(server, 'npm test', 'npm run lint');
    const finish = new Map<string, (exitCode: number) => void>();
    stubs.add('sh', ({ args: [, command], stdout }) => {
      void stdout(command === 'npm test' ? '12 passing\n' : 'checking src\n');
      return new Promise((resolve) => finish.set(command, resolve));
    });
    await terminal.spawn('node', [cli, 'check it']);
    await expect(terminal).toHaveText('▸ [1] npm test\n  │ 12 passing\n▸ [2] npm run lint\n  │ checking src');

    finish.get('npm run lint')?.(1);
    await expect(terminal).toHaveText('✗ [2] npm run lint\n▸ [1] npm test\n  │ 12 passing');
    await expect(terminal).toHaveScreenshot('result-over-window.png');

    finish.get('npm test')?.(0);
    await expect(terminal).toHaveExited({ exitCode: 0 });
    await expect(terminal).toMatchTextSnapshot('finished.txt');
  });
});
