// Each assertion here is false or meaningless, but a careless matcher would let it pass.
import { briefly, expect, failure, test } from '../../support/index.ts';

test('a stream has no empty line after its last line end', async ({ terminal, sh }) => {
  await sh(String.raw`printf 'a\r\nb\n'; printf 'a\n\nb' >&2`, { stdout: 'pipe', stderr: 'pipe' });
  await terminal.waitForExit();
  for (const empty of [/^$/, /^\s*$/]) {
    await failure(expect(terminal.stdout).toHaveText(empty));
    await failure(expect(terminal.stdout).toHaveShown(empty));
    await expect(terminal.stderr).toHaveShown(empty);
  }
  await expect(terminal.stdout).toContainText(/\n$/);
});

test('a pattern that nothing at all would match waits for the program to begin', async ({ terminal, sh }) => {
  await sh('read', { stdout: 'pipe' });
  await failure(expect(terminal.stdout).toHaveText(/^$/, briefly));
});

test('the last line has its line break', async ({ terminal, sh }) => {
  await sh('echo one; echo two');
  await terminal.waitForExit();
  await failure(expect(terminal).not.toContainText('two\n'));
});

test('concealed text is there, and is not visible', async ({ terminal, sh }) => {
  await sh(String.raw`printf 'pin: \e[8m1234\e[m'`);
  const pin = terminal.getByText('1234');
  await expect(pin).toHaveStyle({ hidden: true });
  expect(await failure(expect(pin).toBeVisible())).toContain('concealed by ESC[8m at row 0');
  await failure(pin.waitFor());
  await expect(pin).toBeHidden();
  expect([await pin.isVisible(), await pin.line().isVisible()]).toEqual([false, true]);
});

test('a terminal with no program has no cursor or modes to judge', async ({ terminal }) => {
  expect(await failure(expect(terminal).toHaveCursor({ visible: true }, briefly))).toContain('no program');
  await failure(expect(terminal).toHaveModes({ alternateScreen: false }, briefly));
});

test('a stream that was thrown away is not judged', async ({ terminal, sh }) => {
  await sh(String.raw`printf '\e[31m'`, { stdout: { file: '/dev/null' } });
  expect(await failure(expect(terminal.stdout).toBePlainText())).toContain('keeps nothing');
});

test("the colour of underlines is a leak, and so is what a program's child does last", async ({ terminal, sh }) => {
  await sh(String.raw`printf '\e[58;5;1m'`);
  expect(await failure(expect(terminal).toBeRestored())).toContain('underlineColor=red');
  await sh(String.raw`trap '' HUP; (while kill -0 $$; do :; done 2>&-; printf '\e[?25l') &`);
  expect(await failure(expect(terminal).toBeRestored())).toContain('cursorVisibility');
});

test('arguments that mean nothing are refused', async ({ terminal, sh }) => {
  await sh('echo a');
  const a = terminal.getByText('a');
  for (const [call, message] of [
    [() => expect(a).not.toHaveStyle({ fg: '#rrggbb' }), 'like "#ff8800"'],
    [() => expect(a).not.toHaveStyle({ fg: null }), 'is null'],
    [() => expect(a).not.toHaveStyle({ bold: null }), 'bold is null'],
    [() => expect(a).not.toHaveStyle({ underline: null }), 'underline is null'],
    [() => expect(terminal).toHaveExited(Promise.resolve({ exitCode: 1 })), 'is an await missing?'],
    [() => expect(terminal).toHaveExited(undefined, 1), 'but got 1'],
    [() => expect(a).not.toHaveText(['a\r']), 'which a screen never holds'],
    [() => expect(a).not.toHaveText(['b'], { scrollback: true }), 'scrollback'],
    [() => expect(terminal).toMatchTextSnapshot({}, 'name.txt'), 'the name first'],
  ])
    expect(await failure(call)).toContain(message);
});

test('no message quotes a part of a secret', async ({ openTerminal }) => {
  const terminal = await openTerminal({ secrets: ['k-ab12cd34-ef56gh78'] });
  const script = String.raw`echo k-$A-$B; printf "k-$A\e[1m-$B" >&2`;
  await terminal.spawn('bash', ['-c', script], { stderr: 'pipe', env: { A: 'ab12cd34', B: 'ef56gh78' } });
  await terminal.waitForExit();
  for (const call of [
    () => expect(terminal).not.toHaveShown(/\w{8}/),
    () => expect(terminal.getByText(/\w{8}/)).toBeVisible(),
    () => terminal.getByText(/\w{8}/).textContent(),
    () => expect(terminal.stderr).toHaveText('other'),
  ])
    expect(await failure(call)).not.toMatch(/ab12|gh78/);
});
