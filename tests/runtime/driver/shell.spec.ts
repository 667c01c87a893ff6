import { briefly, expect, failure, test } from '../../support/index.ts';

for (const name of ['bash', 'zsh', 'fish']) {
  test.describe(name, () => {
    test.beforeEach(async ({ terminal, workspace }) => {
      await workspace.write({ '~/.bashrc': 'echo RC', '~/.zshrc': 'echo RC', '~/.config/fish/config.fish': 'echo RC' });
      await terminal.shell(name);
    });

    test('exec gives the output and status, without the echo', async ({ terminal }) => {
      await expect(terminal).toHaveText('$');
      expect(await terminal.exec('false && echo DEPLOYED')).toEqual({ output: '', exitCode: 1 });
      expect(await terminal.exec(`echo ${'x'.repeat(200)}`)).toEqual({ output: 'x'.repeat(200), exitCode: 0 });
      expect((await terminal.exec('seq 100')).output.split('\n')).toHaveLength(100);
      expect(await terminal.exec(`printf '$ 日本!'; sh -c 'exit 7'`)).toEqual({ output: '$ 日本!', exitCode: 7 });
      expect(await terminal.exec('exit 3')).toMatchObject({ exitCode: 3 });
    });

    test('a syntax error is a result, and lines typed ahead are not mistaken for it', async ({ terminal }) => {
      const { output, exitCode } = await terminal.exec('echo )');
      expect([exitCode > 0, output]).toEqual([true, expect.stringContaining(name)]);
      await terminal.submit('echo first');
      await terminal.submit('false');
      expect(await terminal.exec('echo mine')).toEqual({ output: 'mine', exitCode: 0 });
    });

    test('Ctrl-Z and fg work', async ({ terminal }) => {
      await terminal.submit(`sh -c 'echo sta""rted; exec tr a-z A-Z'`);
      await expect(terminal).toContainText('started');
      expect(await failure(terminal.exec('true', briefly))).toContain("the shell's prompt");
      await terminal.press('Control+Z');
      expect((await terminal.exec('jobs')).output).toMatch(/stopped|suspended/i);
      await terminal.submit('fg');
      await expect(terminal).toHaveModes({ raw: false });
      await terminal.submit('back');
      await expect(terminal).toContainText('BACK');
    });
  });
}

test('exec refuses what it cannot judge', async ({ terminal }) => {
  expect(await failure(terminal.exec('true'))).toContain('needs a shell');
  await terminal.shell();
  await terminal.exec('set -x');
  expect(await terminal.exec('echo hi')).toEqual({ output: '+ echo hi\nhi', exitCode: 0 });
  expect(await failure(terminal.exec('a\nb'))).toContain('one line');
  expect(await failure(expect(terminal).toBeRestored())).toContain('spawn()');
  expect(await failure(terminal.exec('echo "open'))).toContain('Close its quote');
});

test("past the recording's cap, all that needs no history keeps working", async ({ openTerminal }) => {
  const terminal = await openTerminal({ maxRecordingBytes: 2000 });
  await terminal.shell();
  expect((await terminal.exec('seq 3000')).output.split('\n')).toHaveLength(3000);
  expect(await terminal.exec('echo late; false')).toEqual({ output: 'late', exitCode: 1 });
  await terminal.submit(String.raw`printf 'bu''sy'; read -s; printf '\r\e[K'`);
  await expect(terminal.getByText('busy')).toBeVisible();
  expect(await failure(terminal.exec('true', briefly))).toContain("the shell's prompt");
  await terminal.press('Enter');
  await expect(terminal.getByText('busy')).not.toBeVisible();
  await terminal.resize(40, 10);
  expect((await terminal.exec('stty size')).output).toBe('10 40');
  expect(await failure(expect(terminal).toContainText('absent', briefly))).toContain('the recording is truncated');
  expect(await failure(expect(terminal).toHaveShown('late'))).toContain('Raise maxRecordingBytes');
});

test('a real-time signal has a status and a name', async ({ terminal }) => {
  await terminal.shell();
  expect((await terminal.exec('kill -34 $$')).exitCode).toBe(162);
  await expect(terminal).toHaveExited({ signal: 'SIG34' });
});
