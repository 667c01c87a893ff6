import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { tryAssertion } from '../../../dist/checks/try-assertion.js';
import { expect, failure } from '../../support/index.ts';
import { bash, SHORT, test } from './in-process.ts';

const HIDE_CURSOR = String.raw`printf '\e[?25l'`;

/** A `start` that spawns the first script in the reference run, the second in the next run, and so on. */
function inTurn(...scripts) {
  return (terminal, run) => bash(scripts.shift())(terminal, run);
}

/** A check with one case for each of the judges. */
const checkOf = (...judges) => ({
  name: 'own',
  convention: 'All is well.',
  cases: () => judges.map((judge, index) => ({ title: `case ${index + 1}`, judge })),
});

test('each run is a step, a finding is tried again, and a failure ends the check', async ({ learn }) => {
  const { check, runs } = await learn({ start: bash('true') });
  const judges = ['passed', 'warned', 'failed', 'passed'].map((status) => async () => ({ status, message: status }));
  expect(await check(checkOf(...judges))).toMatchObject({ status: 'failed', summary: 'failed' });
  expect(runs().map(({ title, error }) => [title, error?.message])).toEqual([
    ['Learn its course', undefined],
    ['own: case 1', undefined],
    ['own: case 2', undefined],
    ['own: case 2, again', undefined],
    ['own: case 3', 'failed'],
    ['own: case 3, again', 'failed'],
  ]);
});

test('a fault that does not come again is skipped, with what was seen', async ({ learn }) => {
  const { check } = await learn({ start: inTurn('true', HIDE_CURSOR, 'true') });
  expect(await check('restores')).toMatchObject({
    status: 'skipped',
    message: expect.stringMatching(/seen once.*\n.*cannot see where they type/),
  });
});

test('an error that is no verdict of a matcher is no finding, whatever its text', async ({ learn }) => {
  const { check } = await learn({ start: bash('true') });
  const error = new Error('expect(terminal).toBeRestored() failed\n\nLeaks:    none');
  expect(await check(checkOf((run) => tryAssertion(run, 'An assertion', () => Promise.reject(error))))).toMatchObject({
    status: 'skipped',
    message: 'It could not be judged: expect(terminal).toBeRestored() failed',
  });
});

test('a run that ends before its stage is skipped', async ({ learn }) => {
  const scripts = [`read -p 'Go? '`, 'true'];
  const { check } = await learn({ start: (terminal, run) => bash(scripts.shift(), 'Enter')(terminal, run) });
  expect((await check('interrupt')).message).toContain('did not reach that stage');
});

test('an input that is held back is never sent, and start has ended before the next run', async ({ learn }) => {
  const log = [];
  const start = (terminal, run) =>
    bash(
      `read -p 'First? '; read -p 'Second? '`,
      'Enter',
      'Enter',
    )(terminal, run).then(
      () => log.push('returned'),
      // This `start` is slow to clean up after a failure.
      (error) => delay(100).then(() => log.push(error.message)),
    );
  const { check, reference } = await learn({ start });
  const sentBefore = (stage) => async (run) => {
    await run.reach(stage);
    log.push(run.engine.log.events.filter(({ type }) => type === 'input').length);
    return { status: 'passed', message: '' };
  };
  await check(checkOf(...reference.stages.map(sentBefore)));
  expect(log).toEqual(['returned', 0, 'The run ended before this input.', 1, 'The run ended before this input.']);
});

test('each run has a fresh copy of the folder, which is removed even after a finding', async ({ learn, workspace }) => {
  await workspace.write({ 'app/seed': '', 'app/node_modules/library': '' });
  const folders = [];
  const { check } = await learn({
    copy: 'app',
    start(terminal, run) {
      folders.push(run.workspace.dir);
      return terminal.spawn('bash', ['-c', `rm seed && [ -L node_modules ] && ${HIDE_CURSOR}`]);
    },
  });
  expect((await check('restores')).status).toBe('failed');
  expect(folders.map(existsSync)).toEqual([false, false, false]);
  expect(existsSync(workspace.path('app/seed'))).toBe(true);
});

test('a secret is blanked in a finding', async ({ learn }) => {
  const { check } = await learn({
    async start(terminal) {
      await terminal.spawn('bash', ['-c', String.raw`read -p 'Key? '; printf '\e[30m%s\e[m' "$REPLY"`]);
      await terminal.waitForStable();
      await terminal.submit('hunter2-secret', { secret: true });
    },
  });
  const { status, message } = await check('legible');
  expect(status).toBe('warned');
  expect(message).not.toContain('hunter2');
});

test('a dashboard that never falls silent still gets its key', async ({ learn }) => {
  const script = String.raw`stty raw -echo; printf '\e[?1049h'; (while printf '\r%s' $RANDOM; do sleep 0.02; done) & head -c 1`;
  const durations = { silenceAtPrompt: Infinity, fullScreenStartup: SHORT };
  const { reference } = await learn({ start: bash(script), quit: 'q', timeout: 3_600_000, durations });
  expect(reference).toMatchObject({ ends: true, isFullScreen: true, takesKeys: true });
});

for (const [title, options, message] of [
  ['start spawns nothing', { start() {} }, 'start spawned nothing'],
  ['the program does not exist', { start: (terminal) => terminal.spawn('no-such-program') }, 'no-such-program'],
  ['start opens a shell', { start: (terminal) => terminal.shell() }, 'A shell would hide'],
  [
    'start throws after the spawn',
    { start: (terminal) => terminal.spawn('cat').then(() => Promise.reject(new Error('No prompt'))) },
    'No prompt',
  ],
  [
    'quit does not end the program',
    { start: bash('sleep 100'), quit() {}, timeout: 100, durations: { reaction: SHORT } },
    'did not end when it was told to quit',
  ],
]) {
  test(`nothing is checked if ${title}`, async ({ learn }) => expect(await failure(learn(options))).toContain(message));
}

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
  expect(await failure(checkConventions({ start, quit: 'q', only: ['interrupt'] }))).toMatch(
    /^checkConventions failed: interrupt\n\ninterrupt: After Ctrl-C before input 2, it exits with status 0/,
  );
});

test('the fixture annotates a warning, and fails if it could judge nothing', async ({ checkConventions, info }) => {
  const start = bash(String.raw`printf '\e[5 q'`);
  const results = await checkConventions({ start, only: ['restores', 'no-color'] });
  expect(results.map(({ status }) => status)).toEqual(['warned', 'passed']);
  expect(info.annotations.map(({ type }) => type)).toEqual(['restores warned']);
  expect(await failure(checkConventions({ start, only: ['narrow'] }))).toContain('could judge nothing');
});
