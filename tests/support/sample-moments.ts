/** The spec behind the report in which moments and comparisons are checked. */
export const MOMENTS_SPEC = String.raw`
test.use({ terminalOptions: { cols: 60, rows: 24 } });

test('server and client', async ({ terminal, openTerminal, run, stubs, server }) => {
  stubs.add('git', (call) => call.stdout('stubbed'));
  server.route('GET /ping', (_, response) => response.json('pong'));
  await sh(terminal, 'echo listening; read; echo served; read');
  await expect(terminal).toContainText('listening');
  await test.step('prepare', () => run('sleep', ['0.3']));
  await fetch(server.url + '/ping');
  await run('git', ['log']);
  const client = await openTerminal();
  await sh(client, 'echo client; read');
  await expect(client).toContainText('client');
  expect.soft('between').toBe('the two');
  await terminal.press('Enter');
  await expect(terminal).toContainText('served');
});

test('editor', async ({ terminal }) => {
  await terminal.spawn('vim', ['-u', 'NONE', '-N', '-n', '--cmd', 'set shortmess+=I']);
  await expect(terminal.row(1)).toHaveText('~');
  await terminal.type('iapples and pears');
  await expect(terminal.row(0)).toHaveText('apples and pears');
  await expect(terminal.row(-1)).toHaveText('-- INSERT --');
  await terminal.press('Escape');
  await terminal.submit(':q!');
  await expect(terminal).toHaveExited();
});

test('swept', async ({ sweepInterrupts, stubs }) => {
  let calls = 0;
  stubs.add('git', (call) => call.stdout('call ' + ++calls + '\n'));
  await sweepInterrupts({
    stages: ['one', 'two'],
    start: async (terminal, { stage }) => {
      await sh(terminal, 'git ' + stage + '; echo one; read; printf "\\e[?25ltwo"; read');
      if (stage === 'two') await terminal.press('Enter');
    },
    check: async (terminal) => {
      await expect(terminal).toHaveExited();
      await expect(terminal).toBeRestored();
    },
  });
});

test('crowded', async ({ terminal, run }) => {
  await sh(terminal, 'trap : INT; echo ready; while :; do read; done');
  await expect(terminal).toContainText('ready');
  for (const label of ['the upload begins', 'the first retry', 'the second retry']) {
    terminal.mark(label);
    await terminal.press('Control+C');
    await run('sleep', ['0.03']);
  }
});

test('only runs', async ({ run }) => {
  await run('echo', ['alone']);
});

test('long list', async ({ terminal }) => {
  await sh(terminal, 'printf "row %s.\\n" $(seq 3000)');
  await terminal.waitForExit();
});

test.describe(() => {
  test.describe.configure({ retries: 1 });
  const flaky = (title, scripts, options) => test(title, async ({ terminal }, { retry }) => {
    await terminal.spawn('bash', ['-c', scripts[retry]], options);
    await terminal.waitForExit();
    expect(retry).toBe(1);
  });
  flaky('exit code', ['echo a; exit 3', 'echo a']);
  flaky('hidden cursor', ['printf "a\\e[?25l"', 'printf a']);
  flaky('piped', ['echo a; echo b', 'echo a; echo c'], { stdout: 'pipe' });
  flaky('scrolled off', ['echo old; seq 50', 'echo new; seq 50']);
  flaky('timing alone', ['echo a', 'echo a']);
  flaky('spinner', ['printf "%s\\r" 1 2 3 1 2 3 1 step1 step2 wrong ended', 'printf "%s\\r" 1 2 step1 step2 right ended']);
});

test('texts', async ({ openTerminal }) => {
  const isOld = process.env.WORD === 'staging';
  const show = async (text, options) => {
    const terminal = await openTerminal(options);
    await terminal.spawn('printf', [text]);
    await terminal.waitForExit();
    return terminal;
  };
  await expect.soft(await show(isOld ? 'a\\nb' : 'a\\n\\nb')).toMatchTextSnapshot('blank.txt');
  await expect.soft(await show('-'.repeat(280) + ' ' + process.env.WORD + ' end', { cols: 300, rows: 2 })).toMatchTextSnapshot('wide.txt');
  await expect.soft(await show((process.env.WORD + '\\n').repeat(30), { cols: isOld ? 120 : 60, rows: 32 })).toHaveScreenshot('sized.png');
  const last = await show(isOld ? 'box' : 'gone');
  await expect.soft(last.getByText('box')).toMatchTextSnapshot('part.txt', { timeout: 50 });
  if (!isOld) await expect.soft(last).toMatchTextSnapshot('missing.txt');
});`;
