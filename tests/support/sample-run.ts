export const ODD_TITLES = ['a/b', '</script><script>alert(1)</script>', 'ends in .js', `long ${'é'.repeat(300)}`];

/** The spec behind the sample report. */
export const SAMPLE_SPEC = String.raw`
test.use({ terminalOptions: { cols: 60, rows: 8 } });

test('teardown', async ({ terminal }) => {
  await sh(terminal, 'printf "\\e[?2004h\\e[?2004l\\e[32m✔\\e[m Built\\n\\e[?25lflash\\r\\e[KUploading"; read');
  await expect(terminal.getByText('Uploading')).toBeVisible();
  await terminal.resize(50, 8);
  await terminal.press('Control+C');
  await expect(terminal).toBeRestored();
});

test('drawing', async ({ terminal }) => {
  await sh(terminal, 'seq 20; printf "┌─┐\\e[1;31m日本\\e[m|\\n└─┘\\e[44m  \\e[m\\e]8;;javascript:alert(1)\\alink\\e]8;;\\a </script><img src=x onerror=alert(1)>"');
  await terminal.waitForExit();
});

test('snapshots differ', async ({ terminal }) => {
  await sh(terminal, 'echo Deploy; echo to $WORD now');
  await expect.soft(terminal).toMatchTextSnapshot('word.txt');
  await expect.soft(terminal).toHaveScreenshot('word.png');
  await expect.soft(terminal).toMatchFramesSnapshot('film.txt');
  await expect(terminal.row(0)).toMatchTextSnapshot('same.txt');
});

test.describe(() => {
  test.describe.configure({ retries: 1 });
  test('sometimes', async ({ terminal }, { retry }) => {
    await sh(terminal, 'printf "one\\rtwo\\r' + (retry ? 'good' : 'bad!') + '\\rlast"');
    await expect(terminal).toHaveShown('good');
  });
});

test('surroundings', async ({ terminal, openTerminal, run, stubs, server }) => {
  stubs.add('git', (call) => call.stdout('from the stub'));
  server.route('POST /chat', (_, response) => response.json({ reply: 'from the server' }));
  await terminal.spawn('bash', ['-c', 'git status; read'], { stdout: 'pipe' });
  await expect(terminal.stdout).toHaveText('from the stub');
  await fetch(server.url + '/chat', { method: 'POST' });
  await run('echo', ['from the run']);
  await terminal.kill();
  await terminal.waitForExit();
  const second = await openTerminal();
  await sh(second, 'echo second screen');
  await second.waitForExit();
});

test('no terminal', () => console.log('printed by the test'));
test.skip('not today', () => {});

test.describe(() => {
  test.use({ recording: 'never' });
  test('unrecorded', async ({ terminal }) => {
    await sh(terminal, 'printf "ear""lier\\rfinally"');
    await terminal.waitForExit();
  });
});

test.describe(() => {
  test.use({ terminalOptions: { cols: 20, rows: 8, secrets: ['sk-configured'] } });
  test('hush', async ({ terminal, run }) => {
    await sh(terminal, 'stty -echo; printf "key is really sk-con"; read; stty echo; printf "figured\\n"; head -1');
    await expect(terminal).toContainText('sk-con');
    await terminal.press('Enter');
    await expect(terminal).toContainText('sk-configured');
    await terminal.submit('typed-pw-123', { secret: true });
    await run('echo', ['typed-pw-123']);
    await expect(terminal).toHaveExited();
    await expect(terminal).toMatchTextSnapshot('hush.txt');
    await expect(terminal).toHaveScreenshot('hush.png');
    expect.soft('typed-pw-123').toBe('sk-configured');
    await expect(terminal).not.toHaveShown('typed-pw-123');
  });
});

for (const title of ${JSON.stringify(ODD_TITLES)}) test(title, async ({ terminal }) => {
  await sh(terminal, 'seq 3000 | tr "\\n" "\\r"; echo odd.');
  await expect(terminal).toMatchTextSnapshot();
});`;
