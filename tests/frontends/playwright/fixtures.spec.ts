// What the fixtures do at the start and the end of a test, seen from outside the runner. One run holds all scenarios.
import { readdirSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { expect, resultsByTitle, spec, test } from '../../support/index.ts';
import { sharedProject } from '../../support/shared-project.ts';

/** A failure that Playwright expects costs no new worker, so the scenarios use `test.fail` where they can. */
const SCENARIOS = `const helper = (terminal) => terminal.press('Nope');
test.fail('errors', async ({ terminal }) => {
  await sh(terminal, 'echo hi');
  await expect.soft(terminal).toContainText('bye');
  await helper(terminal);
});

test('bins', async ({ terminal }) => {
  await terminal.spawn('tool', [], { stdout: 'pipe' });
  await expect(terminal).toHaveExited({ exitCode: 0 });
  console.log(terminal.stdout.text().trim());
});

for (const name of ['passes', 'fails']) test('workspace ' + name, async ({ workspace, terminal }) => {
  await workspace.write({ [name]: '' });
  await terminal.spawn('bash', ['-c', 'echo $PWD/x $HOME'], { cwd: workspace.dir });
  await expect(terminal).toMatchTextSnapshot('paths.txt');
  expect(name).toBe('passes');
});

test.describe(() => {
  test.use({ terminalOptions: { cols: 40 } });
  test.fail('secret', async ({ terminal }) => {
    await sh(terminal, 'echo $WORD');
    await expect(terminal).toMatchTextSnapshot('secret.txt');
    expect(process.env.WORD).toBe('x');
  });
});

test.fail('unused stub', ({ stubs }) => { stubs.add('git', () => 0); });
test.fail('throwing stub', async ({ stubs, run }) => { stubs.add('git', () => { throw new Error('boom'); }); await run('git'); });
test.fail('bad code', async ({ stubs, run }) => { stubs.add('git', () => 'ok'); await run('git'); });
test.fail('unused route', ({ server }) => { server.route('GET /a', () => {}); });
test.fail('unmatched', async ({ server }) => { await fetch(server.url + '/b'); });
test.fail('throwing route', async ({ server }) => { server.route('GET /', () => expect(1).toBe(2)); await fetch(server.url); });
test('optional', ({ stubs, server }) => { stubs.add('git', () => 0, { optional: true }); server.route('GET /', () => {}, { optional: true }); });
test('gone with its test', async ({ run }) => { expect((await run('git', ['--version'])).stdout).toContain('git version'); });

for (const word of ['later', 'never']) test('handler expects ' + word, async ({ terminal, stubs }) => {
  test.fail(word === 'never');
  stubs.add('slow', async (call) => {
    void call.stdout('started');
    await expect(terminal).toHaveExited();
    // This imitates a busy machine, so that the next matcher pauses between reaching its verdict and throwing it.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
    await expect(terminal).toContainText(word);
  });
  await sh(terminal, 'slow & read; sleep 0.2; echo later');
  await expect(terminal).toContainText('started');
  await terminal.press('Enter');
});`;

const lineOf = (code) =>
  spec(SCENARIOS)
    .split('\n')
    .findIndex((line) => line.includes(code)) + 1;

const scenarios = sharedProject(async (project) => {
  await project.write({
    'package.json': '{ "name": "@me/tool", "type": "module", "bin": "main.js" }',
    'main.js': 'console.log(process.cwd())',
  });
  await project.config(`testDir: 'deep', expect: { timeout: 30_000 }, timeout: 0,
    use: { terminalOptions: { secrets: [process.env.WORD, process.env.NOT_SET] } }`);
  await project.spec(SCENARIOS, 'deep/a.spec.ts');
  const { stdout } = await project.test(['--reporter=json', '--update'], { WORD: 'hunter2' });
  return { results: resultsByTitle(stdout) };
});

// The tests run in one worker, so that the scenarios run once.
test.describe.configure({ mode: 'default' });

test("an error points at the user's line even in a helper, a soft one lets the test go on, and actions are steps", async () => {
  const { errors, steps } = (await scenarios()).results.errors;
  expect(errors.map(({ location }) => location.line)).toEqual([lineOf("toContainText('bye')"), lineOf("'Nope'")]);
  expect(steps.map(({ title }) => title)).toEqual(["Spawn bash -c 'echo hi'", 'Press Nope']);
});

test("the project's bins are on PATH, and programs start in the config's folder", async () => {
  const { project, results } = await scenarios();
  expect(results.bins).toMatchObject({ status: 'passed', stdout: [{ text: `${project.dir}\n` }] });
});

test('a workspace is removed after a pass, kept after a failure, and masked in snapshots', async () => {
  const { project, results } = await scenarios();
  expect(results['workspace passes'].status).toBe('passed');
  const kept = readdirSync(project.path('tmp')).filter((name) => name.startsWith('stagelight-'));
  expect(kept.flatMap((name) => readdirSync(project.path('tmp', name, 'work')))).toEqual(['fails']);
  expect(project.read('snapshots/a.spec.ts/paths.txt')).toBe('<workspace>/x <home>\n');
});

test("the config's secrets stay hidden under test.use, and in the error of a plain expect", async () => {
  const { project, results } = await scenarios();
  expect(stripVTControlCharacters(results.secret.error.message)).toContain('•••••••');
  expect(JSON.stringify(results)).not.toContain('hunter2');
  expect(project.read('snapshots/a.spec.ts/secret.txt')).toBe('▒▒▒▒▒▒▒\n');
});

for (const [scenario, title, message] of [
  ['unused stub', 'a stub that is never called', 'The stub "git" was never called'],
  ['throwing stub', 'a stub whose handler throws', 'The handler of the stub "git" failed: boom'],
  ['bad code', 'a stub that returns something other than an exit code', 'it returned "ok"'],
  ['unused route', 'a route that is never requested', 'The route GET /a was never requested'],
  ['unmatched', 'a request with no route', 'no route for GET /b'],
  ['throwing route', 'a route whose handler throws', 'The handler of GET / failed'],
]) {
  test(`${title} fails the test`, async () => {
    expect((await scenarios()).results[scenario].error.message.split('\n')[0]).toContain(message);
  });
}

test("a stub's error points at the line that added the stub", async () => {
  const { results } = await scenarios();
  for (const title of ['unused stub', 'throwing stub']) expect(results[title].error.location.line).toBe(lineOf(title));
});

test('an optional stub or route may stay unused, and a stub goes with its test', async () => {
  const { results } = await scenarios();
  expect([results.optional.status, results['gone with its test'].status]).toEqual(['passed', 'passed']);
});

test("an assertion that a handler is still making at the test's end counts", async () => {
  const { results } = await scenarios();
  expect(results['handler expects later'].status).toBe('passed');
  expect(results['handler expects never'].error.message).toMatch(
    /The handler of the stub "slow" failed.*toContainText/,
  );
});
