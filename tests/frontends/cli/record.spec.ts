import { existsSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { recentPrograms } from '../../../scripts/paths.js';
import { test as base, cli, expect, root } from '../../support/index.ts';

const PATH = recentPrograms + delimiter + process.env.PATH;
/** `STAGELIGHT_REPEATS=20` runs each recorded spec that often. */
const REPEATS = process.env.STAGELIGHT_REPEATS ?? 1;

const test = base.extend({
  record: ({ project: _, terminal, workspace }, use) =>
    use((...args) =>
      terminal.spawn('node', [cli, 'record', '-o', 'flow.spec.ts', ...args], {
        cwd: workspace.dir,
        rows: 26,
        env: { PATH },
      }),
    ),

  /** Waits for the recorder to end, runs the spec, and returns its source. */
  recorded: ({ project, terminal, workspace }, use) =>
    use(async (env = {}) => {
      await expect(terminal).toHaveExited({ exitCode: 0 }, { timeout: 90_000 });
      await expect(terminal).toBeRestored();
      await expect(terminal).toHaveNoLeftoverProcesses();
      const source = await workspace.read('flow.spec.ts');
      if (process.env.SHOW) console.log(source);
      await project.config('expect: { timeout: 20_000 }, timeout: 120_000');
      const { exitCode, output } = await project.test([`--repeat-each=${REPEATS}`], { PATH, ...env });
      expect(exitCode, source + output).toBe(0);
      await project.config('expect: { timeout: 2000 }');
      return source;
    }),

  /** Expects the spec to fail once a file has other words. */
  notices: ({ project, workspace }, use) =>
    use(async (file, from, to, env = {}) => {
      const before = await workspace.read(file);
      expect(before).toContain(from);
      await workspace.write({ [file]: before.replace(from, to) });
      expect((await project.test(['--timeout=20000'], { PATH, ...env })).output).toContain('1 failed');
      await workspace.write({ [file]: before });
    }),
});

const after = async (terminal, text, act) => {
  await expect(terminal).toContainText(text);
  await act();
};

test('a clack flow', async ({ terminal, workspace, record, recorded, notices }) => {
  await workspace.copy(join(root, 'examples/clack'), 'app');
  await workspace.write({ 'app/terminal.spec.ts': '' });
  symlinkSync(join(root, 'examples/node_modules'), workspace.path('app/node_modules'));
  await record('--', 'node', 'app/cli.js', '50');
  await after(terminal, 'Project name?', () => terminal.submit('shop-x\x7f\x7f'));
  await after(terminal, 'Language?', () => terminal.press('ArrowDown'));
  await after(terminal, '● JavaScript', () => terminal.press('Enter'));
  await after(terminal, 'Registry token?', () => terminal.submit('hunter2'));
  await after(terminal, 'Replay it now', () => terminal.press('y'));
  await expect(terminal).toContainText('The replay passed.');
  const env = { TEST_TOKEN: 'another' };
  const source = await recorded(env);
  expect(source).toMatch(
    /'Project name\?'.*submit\('shop'\).*'Language\?'.*choose\('JavaScript'\).*submit\(token, \{ secret: true \}\).*toHaveExited\(\{ exitCode: 0 \}\).*toBeRestored\(\)/s,
  );
  await expect(terminal).not.toHaveShown('hunter2');
  await notices('app/cli.js', 'Language?', 'Dialect?', env);
  await notices('app/cli.js', 'is ready', 'has failed', env);
});

test('vim, in a copy of a folder @full', async ({ terminal, workspace, record, recorded, notices }) => {
  await workspace.write({ 'files/notes.txt': 'Shopping list\nmilk\n' });
  await record('--no-replay', '--copy', 'files', '--', 'vim', '--clean', 'notes.txt');
  await after(terminal, 'Shopping list', () => terminal.type('Go'));
  await after(terminal, 'INSERT', () => terminal.type('eggs'));
  await terminal.press('Escape');
  await expect(terminal).not.toContainText('INSERT');
  await terminal.submit(':w');
  await after(terminal, 'written', () => terminal.write('\x1ds'));
  await after(terminal, 'Added a snapshot', () => terminal.submit(':q'));
  expect(await recorded()).toMatch(
    /'INSERT'.*type\('eggs'\).*press\('Escape'\).*not.toContainText\('INSERT'\).*submit\(':w'\).*toMatchInlineTextSnapshot/s,
  );
  expect(await workspace.read('files/notes.txt')).not.toContain('eggs');
  await notices('files/notes.txt', 'Shopping', 'Packing');
});

test('fzf @full', async ({ terminal, workspace, record, recorded, notices }) => {
  await workspace.write({ 'fruit.txt': 'apple\nbanana\nblueberry\ncherry\nblackberry\n' });
  await record('--replay', '--', 'sh', '-c', 'fzf < fruit.txt');
  await after(terminal, '5/5', () => terminal.type('berry'));
  await after(terminal, '2/5', () => terminal.press('ArrowUp'));
  await after(terminal, '> blackberry', () => terminal.press('Enter'));
  expect(await recorded()).toMatch(/type\('berry'\).*'2\/5'.*choose\('blackberry'\).*toContainText\('blackberry'\)/s);
  await notices('fruit.txt', 'blackberry', 'cranberry');
});

test('lazygit @full', async ({ terminal, workspace, run, record, recorded, notices }) => {
  test.skip(!existsSync(join(recentPrograms, 'lazygit')), 'It is installed with micromamba.');
  await workspace.write({
    'repo/alpha.txt': 'first words\n',
    'repo/beta.txt': 'other words\n',
    'lazygit.yml': 'disableStartupPopups: true\ngit:\n  autoFetch: false\nupdate:\n  method: never\n',
  });
  await run('sh', ['-c', 'git init -qb main && git config user.name Ada && git config user.email ada@example.com'], {
    cwd: workspace.path('repo'),
  });
  await record('--replay', '--copy', 'repo', '--', 'lazygit', '--use-config-file', workspace.path('lazygit.yml'));
  await after(terminal, 'beta.txt', () => terminal.waitForStable());
  await terminal.press('ArrowDown');
  await terminal.press('ArrowDown');
  await after(terminal, 'other words', () => terminal.press('Space'));
  await after(terminal, 'A  beta.txt', () => terminal.press('c'));
  await after(terminal, 'Commit summary', () => terminal.submit('Add the second'));
  await expect(terminal.getByBox(/Commits/)).toContainText('Add the');
  await terminal.waitForStable();
  await terminal.press('q');
  expect(await recorded()).toMatch(
    /choose\('beta.txt', \{ press: 'Space' \}\).*press\('c'\).*submit\('Add the second'\)/s,
  );
  await notices('lazygit.yml', 'disableStartupPopups', 'gui:\n  language: pl\ndisableStartupPopups');
});

test('a replay drops and masks what varied, and a hot key adds an assertion', async ({
  terminal,
  workspace,
  record,
  recorded,
}) => {
  await workspace.write({
    'job.sh': `echo "Welcome back"; echo "Your job is $(tr -dc g-z < /dev/urandom | head -c 12) today"; read -sp 'Password: ' word; echo; echo "Got \${#word} letters"; printf '\\033[?25l'`,
  });
  await record('--', 'bash', 'job.sh');
  await after(terminal, 'Password:', () => terminal.write('\x1da'));
  await expect(terminal).toContainText('1 match. Enter adds it');
  await after(terminal, 'Text: Password:', () => terminal.type('absent'));
  await after(terminal, 'No matches. Enter adds it', () => terminal.press('Enter'));
  await after(terminal, 'not on the screen', () => terminal.write('\x1da'));
  await terminal.submit('Welcome');
  await after(terminal, "Added an assertion on 'Welcome'", () => terminal.paste('s3cret'));
  await terminal.submit();
  await after(terminal, 'Replay it now', () => terminal.press('s'));
  await after(terminal, 'Added. Replay', () => terminal.press('y'));
  const source = await recorded({ TEST_PASSWORD: 'abcdef' });
  await expect(terminal).toHaveShown([
    "varies, so it waits for 'Your job is'",
    'those words are masked',
    'left the terminal changed',
  ]);
  expect(source).toMatch(
    /toContainText\('Welcome'\).*paste\(password, .*Your job is <varies> today.*ignore: \['cursor/s,
  );
  expect(source).not.toContain('s3cret');
});

test('what cannot work is refused before anything runs', async ({ project, workspace, terminal, record }) => {
  await workspace.write({ 'old.spec.ts': 'mine' });
  const error = async (...args) => (await project.stagelight(['record', ...args])).stderr;
  expect(await error('vim')).toContain('goes after --');
  expect(await error('-o', 'old.spec.ts', '--', 'vim')).toContain('old.spec.ts exists');
  expect(await error('--', 'vim', '--help')).toContain('no terminal is attached');
  await record('--', 'no-such-program');
  await expect(terminal).toHaveExited({ exitCode: 1 });
  await expect(terminal).toBeRestored();
  expect(existsSync(workspace.path('flow.spec.ts'))).toBe(false);
});

test('SIGTERM keeps what was recorded, and leaves nothing', async ({ terminal, workspace, record }) => {
  await record('--', 'bash', '-c', 'read -p "Name? " name; echo Hello; sleep 1000');
  await after(terminal, 'Name?', () => terminal.submit('Ada'));
  await after(terminal, 'Hello', () => terminal.kill('SIGTERM'));
  await expect(terminal).toHaveExited({ signal: 'SIGTERM' });
  await expect(terminal).toBeRestored();
  await expect(terminal).toHaveNoLeftoverProcesses();
  expect(await workspace.read('flow.spec.ts')).toContain("submit('Ada')");
});
