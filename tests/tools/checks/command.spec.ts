import { existsSync } from 'node:fs';
import { CHECKS } from '#checks';
import { parseRequest } from '../../../dist/cli/check/request.js';
import { cli, expect, filesIn, isAlive, test } from '../../support/index.ts';
import { addVitest } from '../../support/scratch-project.js';

/** The script fails unless it runs in a fresh copy, and prints `$END` only if it gets its answer. */
const MAKE = `mkdir out || exit; read -p 'Name? ' name; [ "$name" = "it's" ] && printf "$END"`;
const CHECK_AND_SAVE = ['check', '--only', 'restores,no-color', '--copy', '--answer', "it's", '--save', 'a.spec.ts'];
const HIDES_CURSOR = String.raw`\e[?25l`;

test('a failure is code 1 and has a recording, --copy spares the folder, and --save writes a spec', async ({
  project,
  workspace,
}) => {
  await workspace.write({ 'make.sh': MAKE });
  const args = [...CHECK_AND_SAVE, '--json', '--env', `END=${HIDES_CURSOR}`, '--', 'bash', 'make.sh'];
  const { stdout, stderr, exitCode } = await project.stagelight(args);
  expect(exitCode, stderr).toBe(1);
  expect(JSON.parse(stdout).checks).toEqual([
    { name: 'restores', status: 'failed', message: expect.stringMatching(/┌─.*Usual mend: .*Recording: file:/s) },
    { name: 'no-color', status: 'passed', message: 'NO_COLOR gives no colour.' },
  ]);
  expect(stderr).toContain('many times, for real');
  expect(existsSync(workspace.path('out'))).toBe(false);
  expect(filesIn(workspace.path('~/tmp'))).toEqual(['.keep']);
  expect((await project.test()).output).toContain('checkConventions failed: restores\n');
});

test('--save --vitest writes a spec for Vitest @full', async ({ project, workspace }) => {
  await workspace.write({
    'make.sh': MAKE,
    'a.spec.ts': 'An older spec',
    'vitest.config.js': 'export default { test: { server: { deps: { external: [/dist/] } } } };',
  });
  await project.stagelight([...CHECK_AND_SAVE, '--force', '--vitest', '--', 'bash', 'make.sh']);
  const vitest = [addVitest(workspace.dir), 'run'];
  expect((await project.node(vitest)).exitCode).toBe(0);
  expect((await project.node(vitest, { END: String.raw`\e[31mx\e[m` })).output).toContain(
    'checkConventions failed: no-color',
  );
});

test('a warning is code 0, and a program that cannot be run is code 2', async ({ project }) => {
  expect(await project.stagelight(['check', '--only', 'restores,narrow', '--', 'printf', '\\033[5 q'])).toMatchObject({
    exitCode: 0,
    output: expect.stringMatching(
      /! warned +restores.*- skipped +narrow.*cursorShape.*0 failed, 1 warned, 0 passed, 1 skipped/s,
    ),
  });
  expect(await project.stagelight(['check', '--', 'no-such-program'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('no-such-program'),
  });
});

test('a wrong command line is code 2', async ({ project }) => {
  expect(await project.stagelight(['check', 'true'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('goes after --'),
  });
  expect(() => parseRequest(['--only', 'colour', '--', 'true'])).toThrow('"no-color"');
  expect(() => parseRequest(['--press', 'Entre', '--', 'true'])).toThrow('Enter');
});

for (const [flags, calls] of [
  [
    ['--press', 'x', '--answer', 'y'],
    ['spawn app', 'waitForStable', 'press x', 'waitForStable', 'submit y'],
  ],
  [
    ['--quit', 'Control+D'],
    ['spawn app', 'press Control+D'],
  ],
  [
    ['--quit', ':q'],
    ['spawn app', 'submit :q'],
  ],
  [
    ['--quit', 'q', '--quit', 'Enter'],
    ['spawn app', 'press q', 'waitForStable', 'press Enter'],
  ],
]) {
  test(`${flags.join(' ')} becomes calls on the terminal`, async () => {
    const made = [];
    const terminal = Object.fromEntries(
      ['spawn', 'waitForStable', 'press', 'submit'].map((name) => [
        name,
        (text = '') => made.push(`${name} ${text}`.trim()),
      ]),
    );
    const { start, quit } = parseRequest([...flags, '--', 'app']).options;
    await start(terminal);
    await quit?.(terminal);
    expect(made).toEqual(calls);
  });
}

test('the command runs every check, and --save lists them, because a spec with no list runs fewer', ({ workspace }) => {
  const { checks, spec } = parseRequest(['--save', workspace.path('a.spec.ts'), '--', 'app']);
  expect(checks).toEqual(CHECKS);
  for (const { name } of CHECKS) expect(spec.source).toContain(`'${name}'`);
});

test('--timeout and --env reach the options', async () => {
  const { options, start } = parseRequest(['--timeout', '500', '--env', 'A=b', '--', 'app']);
  expect([options.timeout, start.env]).toEqual([500, { A: 'b' }]);
});

test('it shows its progress, and Ctrl-C leaves nothing', async ({ project: _, terminal, workspace }) => {
  // `restores` shares the first run. The second, which is that of `pipe`, stays until it is killed.
  const script = `echo >> runs; [ $(wc -l < runs) -lt 2 ] || { echo $$ > pid; exec sleep 100; }`;
  await terminal.spawn('node', [cli, 'check', '--only', 'restores,pipe', '--', 'bash', '-c', script], {
    cwd: workspace.dir,
    env: { TMPDIR: workspace.path('~/tmp') },
  });
  await expect(terminal).toHaveShown([/0 of 2 done.*restores/, /1 of 2 done/]);
  await expect.poll(() => workspace.read('pid').catch(() => '')).toMatch(/^\d+\n$/);
  await terminal.press('Control+C');
  await expect(terminal).toHaveExited({ signal: 'SIGINT' });
  await expect(terminal).toHaveErased('Running:');
  await expect(terminal).toBeRestored();
  expect(isAlive(Number(await workspace.read('pid')))).toBe(false);
  expect(filesIn(workspace.path('~/tmp'))).toEqual(['.keep']);
});
