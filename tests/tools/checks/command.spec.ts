import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKS } from '#checks';
import { test as base, cli, expect, failure, filesIn, isAlive, root } from '../../support/index.ts';
import { addVitest } from '../../support/scratch-project.js';

const SAMPLE = join(root, 'examples/conventions/cli.js');

const test = base.extend({
  /** Gives the results by name, and the exit code. */
  check: ({ project }, use) =>
    use(async (...args) => {
      const { stdout, stderr, exitCode } = await project.stagelight(['check', '--json', ...args]);
      expect(stdout, stderr).not.toBe('');
      return { exitCode, stderr, ...Object.fromEntries(JSON.parse(stdout).checks.map((each) => [each.name, each])) };
    }),
});

// The sound sample is an example.
for (const { name } of CHECKS) {
  test(`a mutant fails ${name}`, async ({ check }) => {
    const { exitCode, [name]: result } = await check('--only', name, '--env', `BUG=${name}`, '--', 'node', SAMPLE);
    expect([exitCode, result.status], result.message).toEqual([1, 'failed']);
    expect(result.message).toMatch(/┌─.*Usual mend: .*Recording: file:/s);
  });
}

const SLEEPS = 'echo Working; sleep 1.5; echo Done';
for (const [title, name, flags, script, status, message] of [
  ['status 0 after Ctrl-C', 'interrupt', [], `trap 'exit 0' INT; ${SLEEPS}`, 'failed', 'status 0'],
  [
    'a traceback',
    'interrupt',
    [],
    `exec python3 -c 'import time; print("Working"); time.sleep(1.5)'`,
    'failed',
    'KeyboardInterrupt',
  ],
  [
    'a prompt that ignores Ctrl-C',
    'interrupt',
    ['--answer', 'x'],
    `trap '' INT; read -p 'Name? '`,
    'failed',
    'still running',
  ],
  ['a REPL', 'interrupt', ['--quit', 'Control+D'], 'exec python3 -q', 'skipped', 'key of its own'],
  ['a quick command', 'interrupt', [], 'echo Done', 'skipped', 'too soon'],
  ['a hidden cursor', 'restores', [], `printf '\\033[?25l'`, 'failed', 'cannot see where they type'],
  ["the cursor's shape", 'restores', [], `printf '\\033[5 q'`, 'warned', 'cursorShape'],
  [
    'a fault that does not come again',
    'restores',
    [],
    `echo >> runs; [ $(wc -l < runs) = 2 ] && printf '\\033[?25l'`,
    'skipped',
    'seen once',
  ],
  ['a program with no end', 'restores', ['--timeout', '500'], 'echo Listening; sleep 100', 'skipped', 'did not end'],
  ['an editor', 'pipe', ['--quit', ':q'], 'exec vim --clean', 'skipped', 'needs a terminal'],
  ['an editor', 'suspend', ['--quit', ':q'], 'exec vim --clean', 'passed', 'carries on'],
  [
    'raw mode that is lost',
    'suspend',
    ['--press', 'x'],
    `stty -icanon; printf 'Key? '; head -c 1; stty icanon`,
    'failed',
    'only after Enter',
  ],
  ['colour on stderr', 'pipe', [], `[ -t 1 ] && printf '\\033[31mno\\033[m' >&2`, 'failed', 'stderr redirected'],
  [
    'a loop at the end of input',
    'no-input',
    ['--answer', 'y'],
    `until read -p 'Sure? ' && [ $REPLY = y ]; do :; done`,
    'failed',
    'spins',
  ],
  [
    'a prompt on the terminal itself',
    'no-input',
    ['--answer', 'y'],
    `read -p 'Sure? ' < /dev/tty`,
    'skipped',
    'terminal itself',
  ],
  [
    'echo that a signal left off',
    'terminate',
    ['--quit', 'Enter'],
    `stty -echo; printf 'Key? '; exec head -n 1`,
    'warned',
    'echo off',
  ],
  ['two colours of the theme', 'legible', [], `printf '\\033[33;44mYes\\033[m'`, 'warned', 'is faint'],
  ['a flag for colour', 'no-color', [], 'ls --color=auto /', 'skipped', 'asks for colour'],
  ['a child that ends soon', 'restores', [], `trap '' HUP; sleep 1.2 &`, 'warned', 'a moment longer'],
  [
    'a child with a second to go',
    'terminate',
    [],
    '(while kill -0 $$; do sleep 0.05; done 2> /dev/null; sleep 1) & echo Working; read -t 2; true',
    'warned',
    'a moment longer',
  ],
  [
    'a program that runs on',
    'interrupt',
    [],
    `trap '' INT; echo Working; sleep 3; exit 1`,
    'failed',
    'takes no notice',
  ],
  [
    'a bar with no words',
    'narrow',
    [],
    `for i in 1 2 3 4; do printf '\\r%s %s%%' ${'='.repeat(60)} $i; done`,
    'failed',
    'too many of',
  ],
  [
    'a launcher whose child is nearly done',
    'terminate',
    [],
    `exec node -e 'child_process.execFileSync("sleep", ["2"])'`,
    'warned',
    'takes a moment longer to end',
  ],
  ['a wipe', 'flicker', [], `printf '\\033[3J'`, 'failed', 'wipes'],
]) {
  test(`${name} is ${status} for ${title}`, async ({ check }) => {
    const { exitCode, [name]: result } = await check('--only', name, ...flags, '--', 'bash', '-c', script);
    expect(result).toEqual({ name, status, message: expect.stringContaining(message) });
    expect(exitCode).toBe(Number(status === 'failed'));
  });
}

test('--copy spares the folder, and --save writes a spec for either runner', async ({ check, project, workspace }) => {
  await workspace.write({
    'make.sh': `mkdir out || exit; read -p 'Name? ' name; echo "$name" > out/name; printf "$END"`,
  });
  const flags = ['--only', 'restores,no-color', '--copy', '--answer', "it's"];
  const { stderr, restores } = await check(...flags, '--save', 'a.spec.ts', '--', 'bash', 'make.sh');
  expect([restores.status, existsSync(workspace.path('out'))]).toEqual(['passed', false]);
  expect(stderr).toContain('many times, for real');
  expect(filesIn(workspace.path('~/tmp'))).toEqual(['.keep']);
  expect((await project.test()).exitCode).toBe(0);
  expect((await project.test([], { END: '\\033[?25l' })).output).toContain('checkConventions failed: restores');

  await check(...flags, '--save', 'a.spec.ts', '--force', '--vitest', '--', 'bash', 'make.sh');
  await workspace.write({
    'vitest.config.js': 'export default { test: { server: { deps: { external: [/dist/] } } } };',
  });
  const vitest = [addVitest(workspace.dir), 'run'];
  expect((await project.node(vitest)).exitCode).toBe(0);
  expect((await project.node(vitest, { END: '\\033[31mx\\033[m' })).output).toContain(
    'checkConventions failed: no-color',
  );
});

test('the fixture steps in at each prompt of start', async ({ checkConventions }) => {
  const start = async (terminal) => {
    await terminal.spawn('bash', [
      '-c',
      `read -p 'First? '; trap 'exit 0' INT; read -p 'Second? '; read -n 1 -p 'Key? '`,
    ]);
    for (const prompt of ['First?', 'Second?']) {
      await expect(terminal).toContainText(prompt);
      await terminal.submit('yes');
    }
  };
  expect(await failure(checkConventions({ start, quit: 'q', only: ['interrupt'] }))).toContain(
    'Ctrl-C before input 2, it exits with status 0',
  );
  expect(await failure(checkConventions({ start, skip: ['color'] }))).toContain('A name in skip is "color"');
  expect(await failure(checkConventions({ start() {} }))).toContain('start spawned nothing');
  expect(await failure(checkConventions({ start: (terminal) => terminal.spawn('true'), only: ['hang-up'] }))).toContain(
    'could judge nothing',
  );
});

test('a wrong command line is code 2, which no finding has', async ({ project }) => {
  for (const [args, message] of [
    [['true'], 'goes after --'],
    [['--only', 'colour', '--', 'true'], '"no-color"'],
    [['--press', 'Entre', '--', 'true'], 'Enter'],
    [['--', 'no-such-program'], 'no-such-program'],
    [['--quit', 'q', '--timeout', '3000', '--', 'sleep', '100'], 'did not end when it was told to quit'],
  ])
    expect(await project.stagelight(['check', ...args])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
});

test('it shows its progress, and Ctrl-C leaves nothing', async ({ project: _, terminal, workspace }) => {
  const script = 'echo $$ > pid; echo Working; sleep 1';
  await terminal.spawn('node', [cli, 'check', '--', 'bash', '-c', script], {
    cwd: workspace.dir,
    env: { TMPDIR: workspace.path('~/tmp') },
  });
  await expect(terminal).toHaveShown([/0 of 14 done.*restores/, /1 of 14 done/]);
  await terminal.press('Control+C');
  await expect(terminal).toHaveExited({ signal: 'SIGINT' });
  await expect(terminal).toHaveErased('Running:');
  await expect(terminal).toBeRestored();
  expect(isAlive(Number(await workspace.read('pid')) || 1e9)).toBe(false);
  expect(filesIn(workspace.path('~/tmp'))).toEqual(['.keep']);
});
