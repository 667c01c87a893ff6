import { readFileSync } from 'node:fs';
import { parseRequest } from '../../../dist/cli/explore/request.js';
import { cli, expect, filesIn, test } from '../../support/index.ts';

const FAULTY = readFileSync(new URL('faulty.cjs', import.meta.url), 'utf8');
const withBug = (bug) => ({ 'app.cjs': FAULTY.replaceAll('env.BUG', JSON.stringify(bug)) });
const FIND_ONE = ['explore', '--seed', '1', '--max-findings', '1'];
const APP = ['--', 'node', 'app.cjs'];

test('a finding is code 1, with a recording and a spec that fails until it is mended @linux', async ({
  project,
  workspace,
}) => {
  await workspace.write(withBug('crash'));
  const { stdout, stderr, exitCode } = await project.stagelight([...FIND_ONE, '--json', '--save', 'a.spec.ts', ...APP]);
  expect(exitCode, stderr).toBe(1);
  expect(JSON.parse(stdout).findings).toMatchObject([
    {
      kind: 'crash',
      message: expect.stringMatching(/RangeError.*Recording: file:/s),
      actions: [
        { kind: 'press', key: 'o' },
        { kind: 'press', key: 'x' },
      ],
    },
  ]);
  expect(filesIn(workspace.path('~/tmp'))).toEqual(['.keep']);
  expect(await workspace.read('a.spec.ts')).toContain(`async ({ terminal, workspace }) => {
  await workspace.copyProject('.');
  await terminal.spawn('node', ['app.cjs'], { cwd: workspace.dir });
  await expect(terminal).toContainText('Menu: o open');
  await expect(terminal).toHaveModes({ raw: true });
  await terminal.press('o');
  await expect(terminal).toContainText('Entry: x remove');
  await terminal.press('x');
  await terminal.waitForStable();
  await expect(terminal).not.toHaveShown('RangeError', { soFar: true });
});`);
  expect((await project.test()).output).toMatch(/not\.toHaveShown.*1 failed/s);
  await workspace.write(withBug(''));
  expect((await project.test()).output).toContain('1 passed');
});

for (const [bug, mended, matcher] of [
  ['late crash', '', 'not.toHaveShown'],
  ['signal', '', 'not.toHaveExited'],
  ['busy loop', '', 'toBeIdle'],
  ['blocked', '', 'toHaveExited'],
  ['leak', 'error code', 'toBeRestored'],
  ['junk', '', 'not.toContainText'],
  ['border', '', 'toHaveIntactBorders'],
]) {
  test(`the spec for ${bug} fails at ${matcher} until it is mended @linux @full`, async ({ project, workspace }) => {
    test.setTimeout(240_000);
    await workspace.write(withBug(bug));
    const { exitCode } = await project.stagelight([
      ...FIND_ONE,
      '--max-actions',
      ['junk', 'border'].includes(bug) ? '100' : '20000',
      '--save',
      'a.spec.ts',
      ...APP,
    ]);
    expect(exitCode).toBe(['junk', 'border'].includes(bug) ? 0 : 1);
    expect((await project.test()).output).toContain(`Error: expect(terminal).${matcher}(`);
    await workspace.write(withBug(mended));
    expect((await project.test()).output).toContain('1 passed');
  });
}

test('no finding is code 0, and a program that cannot be explored is code 2 @linux', async ({ project, workspace }) => {
  await workspace.write(withBug(''));
  expect(await project.stagelight(['explore', '--empty', '--max-actions', '20', ...APP])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/20 actions, \d+ screens, \d+ starts?, 0 findings/),
    stderr: expect.stringMatching(/--seed \d+, in an empty folder.*can still read your files/s),
  });
  for (const command of ['no-such-program', 'true'])
    expect(await project.stagelight(['explore', '--', command])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/stagelight: (Cannot start|There is nothing to explore)/),
    });
});

test('the flags reach the options', () => {
  const { options } = parseRequest(['--for', '1.5', '--seed', '0', '--ignore', 'leak', '--ignore', 'a.b', ...APP]);
  expect(options).toMatchObject({ for: 1500, seed: 0, ignore: ['leak', /a\.b/], unconfined: undefined });
  expect(parseRequest(APP).options.for).toBe(60_000);
  expect(() => parseRequest(['--for', '1m', ...APP])).toThrow('--for is "1m"');
});

test('it shows the screen and the counts, and Ctrl-C keeps what was found @linux', async ({
  project: _,
  terminal,
  workspace,
}) => {
  await workspace.write(withBug('crash'));
  await terminal.spawn('node', [cli, 'explore', '--seed', '1', '--for', '3600', ...APP], {
    cwd: workspace.dir,
    env: { TMPDIR: workspace.path('~/tmp') },
    rows: 60,
  });
  await expect(terminal).toHaveShown(
    ['Found: It shows a stack trace', /│ │Menu: o open/, /\d+ actions, \d+ screens.*1 finding/],
    { timeout: 60_000 },
  );
  await terminal.press('Control+C');
  await expect(terminal).toHaveExited({ exitCode: 1 }, { timeout: 60_000 });
  await expect(terminal).toContainText("await terminal.press('x');");
  await expect(terminal).not.toContainText(/\d s: /);
  await expect(terminal).toBeRestored();
  expect(filesIn(workspace.path('~/tmp'))).toEqual(['.keep']);
});
