/** The spec behind the report in which times, and the frames that they lead to, are checked. */
export const TIMES_SPEC = String.raw`
test.use({ terminalOptions: { cols: 100, rows: 12 } });

test('leak', { tag: '@teardown' }, async ({ terminal, openTerminal, run }) => {
  await run('sleep', ['0.1']);
  await sh(terminal, 'echo serving; read');
  await run('sleep', ['0.1']);
  const second = await openTerminal();
  await sh(second, 'printf starting; sleep 0.05; printf "\\e[?25l working"; sleep 0.05; echo " done"; read');
  await expect(second).toContainText('done');
  await second.press('Control+C');
  await expect(second).toBeRestored();
});

test('cursor keys', async ({ terminal }) => {
  await terminal.spawn('bash', ['--norc'], { env: { PS1: '> ' } });
  await expect(terminal).toContainText('>');
  await terminal.type('echo ac');
  await expect(terminal).toContainText('echo ac');
  await terminal.press('ArrowLeft');
  await terminal.type('b');
  await terminal.press('Enter');
  await expect(terminal.row(1)).toHaveText('abc');
});

test('escape', async ({ terminal }) => {
  await terminal.spawn('vim', ['-u', 'NONE', '-n']);
  await expect(terminal.row(1)).toHaveText('~');
  await terminal.type('iabc');
  await expect(terminal.row(0)).toHaveText('abc');
  await terminal.press('Escape');
  await expect(terminal).toHaveCursor({ col: 2 });
  await terminal.submit(':q!');
  await terminal.waitForExit();
});

test('forbidden', { tag: '@teardown-not' }, async ({ terminal }) => {
  await terminal.spawn('printf', ['all good\\r\\033[Kwarning: oops\\r\\033[Kfinished']);
  await expect(terminal).not.toHaveShown('oops');
});

test('sweep', async ({ sweepInterrupts }) => {
  await sweepInterrupts({
    stages: ['one', 'two'],
    start: async (terminal, { stage }) => {
      await sh(terminal, 'printf "\\e[?25lone"; read -s; printf "\\e[?25h two"; read');
      if (stage === 'two') await terminal.press('Enter');
    },
    check: (terminal) => expect(terminal).toBeRestored(),
  });
});

test('two effects', async ({ openTerminal }) => {
  const terminal = await openTerminal({ profile: 'modern' });
  await terminal.spawn('printf', ['\\033]52;c;aGVsbG8=\\007\\033]9;Copied\\007']);
  await terminal.waitForExit();
});

test('scrolled', async ({ terminal }) => {
  await sh(terminal, 'printf "row %s.\\n" $(seq 3000); printf "a\\rb\\rc"');
  await terminal.waitForExit();
  expect('the value that was wanted, in a line that is much too long for the pane that holds the source of an error').toBe('');
});

test.describe(() => {
  test.describe.configure({ retries: 1 });
  test('other flags', async ({ terminal }, { retry }) => {
    await terminal.spawn('true', [retry ? '--fast' : '--some-long-option=/with/a/path-in-it']);
    await terminal.waitForExit();
    expect(retry).toBe(1);
  });
  test('baseline', async ({ terminal }, { retry }) => {
    await terminal.spawn('echo', [process.env.WORD + ' ' + retry]);
    await terminal.waitForExit();
    await expect(terminal).toMatchTextSnapshot('retried.txt');
  });
});`;
