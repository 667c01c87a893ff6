import { execFileSync } from 'node:child_process';
import { briefly, expect, failure, fixture, test } from '../../support/index.ts';

/** The ways in which tools such as starship take over the prompt. */
const PROMPT_TOOLS = {
  bash: [
    `PS1='own> '`,
    `p() { PS1='own> '; }; PROMPT_COMMAND="p;$PROMPT_COMMAND"`,
    `p() { echo noise; PS1='own> '; }; PROMPT_COMMAND="$PROMPT_COMMAND;p"`,
    `p() { PS1='own> '; }; PROMPT_COMMAND+=(p)`,
    `p() { PS1='own> ' PS0=; }; PROMPT_COMMAND=p; HISTCONTROL=ignoreboth HISTTIMEFORMAT='%F '`,
  ],
  zsh: [`PS1='own> '`, `precmd() { PS1='own> '; }; preexec() { :; }`, `p() { PS1='own> '; }; precmd_functions+=(p)`],
  fish: [`function fish_prompt; echo 'own> '; end`],
};

const COMPLETIONS = {
  bash: `complete -W 'start stop build' app`,
  zsh: `autoload -Uz compinit; compinit -u -D; _app() { _values command 'start[Run it]' stop build; }; compdef _app app`,
  fish: `complete -c app -f -a 'start stop build' -d 'A command'`,
};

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

    test('exec takes several lines, with blocks, tabs and comments', async ({ terminal }) => {
      const loop = name === 'fish' ? 'for n in 1 2\n\techo $n\n\nend' : 'for n in 1 2; do\n\techo $n\n\ndone';
      const script = `\n  echo one\r\n# a comment\n${loop}\necho 'a\n\tb' | tr '\t' T\nsh -c 'exit 4'\n`;
      expect(await terminal.exec(script)).toEqual({ output: 'one\n1\n2\na\nTb', exitCode: 4 });
      expect(await terminal.exec('echo a\nexit 3\necho b')).toEqual({
        output: expect.not.stringContaining('b'),
        exitCode: 3,
      });
    });

    test('exec never joins its line to half-typed text', async ({ terminal }) => {
      await terminal.press('Control+L');
      await terminal.exec('true earlier');
      await expect(terminal).not.toHaveRungBell({ soFar: true });
      for (const leave of [
        () => terminal.type('echo half'),
        () => terminal.type('echo half').then(() => terminal.press('ArrowLeft')),
        () => terminal.press('ArrowUp'),
        () => terminal.paste('echo one\necho two'),
        () => terminal.type('echo half').then(() => terminal.press('Escape')),
        () => terminal.write('sleep 0.1\recho ahead'),
      ]) {
        await leave();
        expect(await terminal.exec('echo mine'), String(leave)).toEqual({ output: 'mine', exitCode: 0 });
      }
    });

    for (const tool of PROMPT_TOOLS[name]) {
      test(`exec survives ${tool}`, async ({ terminal }) => {
        await terminal.exec(tool);
        expect(await terminal.exec(`echo b; sh -c 'exit 5'`)).toEqual({ output: 'b', exitCode: 5 });
        await terminal.press('Control+C');
        expect(await terminal.exec('echo c')).toEqual({ output: 'c', exitCode: 0 });
        await expect(terminal).toContainText('own> echo c');
      });
    }

    test('exec works with vi keys', async ({ terminal }) => {
      await terminal.exec({ bash: 'set -o vi', zsh: 'bindkey -v', fish: 'fish_vi_key_bindings' }[name]);
      await terminal.type('half');
      await terminal.press('Escape');
      expect(await terminal.exec('echo a')).toEqual({ output: 'a', exitCode: 0 });
      expect(await terminal.exec('echo b')).toEqual({ output: 'b', exitCode: 0 });
    });

    test('an rc file may set the prompt, and be saved with CRLF and a BOM', async ({ openTerminal, workspace }) => {
      await workspace.write({ 'my rc': `\ufeffalias hi='echo hello'\r\n${PROMPT_TOOLS[name].at(-1)}\r\n` });
      const terminal = await openTerminal({ cwd: workspace.dir });
      expect(await failure(terminal.shell(name, { rc: 'missing' }))).toContain('rc is "missing", which is not a file');
      await terminal.shell(name, { rc: 'my rc' });
      await expect(terminal).toHaveText('own>');
      expect(await terminal.exec('hi')).toEqual({ output: 'hello', exitCode: 0 });
    });

    test('complete gives the candidates, and leaves the prompt clean', async ({ openTerminal, workspace }) => {
      const many = Array.from({ length: 300 }, (_, n) => [`many/file-${n}`, '']);
      await workspace.write({
        rc: COMPLETIONS[name],
        'a b.txt': '',
        'añb.txt': '',
        'also/x': '',
        ...Object.fromEntries(many),
      });
      const terminal = await openTerminal({ cwd: workspace.dir });
      await terminal.shell(name, { rc: 'rc' });
      await terminal.type('half');
      expect(await terminal.complete('app ')).toEqual(['build', 'start', 'stop']);
      expect(await terminal.complete('app st')).toEqual(['start', 'stop']);
      expect(await terminal.complete('app build')).toEqual(['build']);
      expect(await terminal.complete('app x')).toEqual([]);
      expect(await terminal.complete('cat a')).toEqual(['a b.txt', 'also', 'añb.txt']);
      expect(await terminal.complete('cat añ')).toEqual(['añb.txt']);
      expect(await terminal.complete('cat also/')).toEqual(['also/x']);
      expect(await terminal.complete('cat many/f')).toHaveLength(300);
      await expect(terminal).toHaveText('$');
      expect(await terminal.exec('echo ok')).toEqual({ output: 'ok', exitCode: 0 });
      await expect(terminal).toHaveText('$ echo ok\nok\n$');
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
  expect(await failure(terminal.exec('a\x03'))).toContain('no control characters');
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

test('exec loses no key when Ctrl-C reached zsh just before its read', { tag: '@linux' }, async ({
  terminal,
  workspace,
}) => {
  const preload = workspace.path('late-read.so');
  execFileSync('cc', ['-shared', '-fPIC', '-o', preload, fixture('programs/late-read.c')]);
  await terminal.shell('zsh', { cwd: workspace.path('.'), env: { LD_PRELOAD: preload } });
  await terminal.exec('touch hold');
  await expect(terminal).toContainText('held');
  await terminal.press('Control+C');

  expect(await terminal.exec('echo whole')).toEqual({ output: 'whole', exitCode: 0 });
});

test('exec goes on if bash notices an earlier Ctrl-C only while it clears the line', async ({ terminal }) => {
  await terminal.shell('bash');
  // This makes that rare order certain: the first request is interrupted before it is answered.
  await terminal.exec('eval "usual$(declare -f __stagelight_request)"');
  await terminal.exec(
    '__stagelight_request() { __stagelight_request() { usual__stagelight_request; }; kill -INT $$; }',
  );
  await terminal.type('half');
  expect(await terminal.exec('echo c')).toEqual({ output: 'c', exitCode: 0 });
});
