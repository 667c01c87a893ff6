// Exploration of real programs, each with one known fault or none.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Explorer } from '#explore';
import { CallSite } from '#harness';
import { CheckedTest } from '../../../dist/cli/checked-test.js';
import { GuidedChooser } from '../../../dist/explore/choose/guided-chooser.js';
import { test as base, expect, failure, internalsOf } from '../../support/index.ts';

const FAULTY = fileURLToPath(new URL('faulty.cjs', import.meta.url));
const faulty = (env) => (terminal) => terminal.spawn('node', [FAULTY], { env });
/** These programs are stuck for good, or not at all. */
const BRIEF_HANGS = { suspectedHang: 300, provenHang: 300, knownHang: 200, escape: 20 };
const keysOf = ({ actions }) => actions.map(({ key, text }) => key ?? text).join(' ');

const test = base.extend({
  exploreWith: async ({ workspace }, use) => {
    const checked = new CheckedTest('explore', workspace.dir, workspace.path('~/output'));
    await use(async (options, parts) => {
      const limits = { maxActions: 2000, maxFindings: 1 };
      const explorer = new Explorer(checked.context, new CallSite(), { ...limits, ...options }, parts);
      await explorer.explore('');
      return { ...explorer.result, unconfirmed: explorer.list.unconfirmed };
    });
    await checked.close();
  },
});

for (const [BUG, kind, message, durations] of [
  ['crash', 'crash', /RangeError: No such entry \(faulty\.cjs:\d+\)\n\nReproduced 5 times out of 5.*┌─/s],
  ['late crash', 'crash', /RangeError/],
  ['quiet crash', 'crash', /TypeError: Caught/],
  ['signal', 'crash', /SIGSEGV/],
  ['busy loop', 'hang', /keeps a processor busy/, BRIEF_HANGS],
  ['blocked', 'hang', /no longer reads its keys/, BRIEF_HANGS],
  ['deaf', 'hang', /no key has any effect/, BRIEF_HANGS],
  ['leak', 'leak', /cannot see where they type/],
  ['junk', 'junk', /shows "undefined".*Size: undefined/],
  ['border', 'border', /gap, at row 1/],
]) {
  test(`${BUG} is found, and shrunk to its two keys @linux${['late crash', 'blocked', 'deaf'].includes(BUG) ? ' @full' : ''}`, async ({
    exploreWith,
  }) => {
    const isWarning = ['junk', 'border'].includes(kind);
    const { findings } = await exploreWith(
      { start: faulty({ BUG }), maxActions: isWarning ? 100 : 5000 },
      { durations },
    );
    expect(findings).toMatchObject([{ kind, isWarning, message: expect.stringMatching(message) }]);
    expect(keysOf(findings[0])).toBe('o x');
  });
}

test('a screen that only says that it is loading is waited out @linux', async ({ exploreWith }) => {
  const { findings } = await exploreWith({ start: faulty({ BUG: 'crash', LOADS: '1' }) });
  expect(findings.map(keysOf)).toEqual(['o x']);
});

test('a crash that comes only at times says how often it did @linux @full', async ({ exploreWith }) => {
  const { findings } = await exploreWith({ start: faulty({ BUG: 'rare crash' }), maxActions: 1e6 });
  const [{ message, reproduced }] = findings;
  expect(message).toContain(`Reproduced ${reproduced.times} times out of ${reproduced.of}`);
  expect(keysOf(findings[0])).toMatch(/o.*x$/);
});

test('a crash that does not come again is no finding', async ({ exploreWith, workspace }) => {
  // The sample writes only this file of the test's own, which it could not do if it were confined.
  const start = faulty({ BUG: 'crash once', OUTSIDE: workspace.path('mark') });
  const result = await exploreWith({ start, unconfined: true, maxActions: 50 }, { durations: { late: 50 } });
  expect(result).toMatchObject({ findings: [], unconfirmed: [expect.stringContaining('RangeError')] });
});

for (const BUG of ['', 'error code']) {
  test(`${BUG ? 'an exit with an error code' : 'a sound program'} raises nothing @linux`, async ({ exploreWith }) => {
    const result = await exploreWith({ start: faulty({ BUG }), maxActions: 600 });
    expect(result).toMatchObject({ findings: [], unconfirmed: [], counts: { actions: 600 } });
    expect(result.counts.starts).toBeGreaterThan(1);
  });
}

test('large frames are no flood @linux @full', async ({ exploreWith }) => {
  const script = `const frame = '\\x1b[0m'.repeat(250_000); console.log('Ready');
    process.stdin.setRawMode(true).on('data', () => process.stdout.write(frame));`;
  const result = await exploreWith({ start: (terminal) => terminal.spawn('node', ['-e', script]), maxActions: 40 });
  expect(result).toMatchObject({ findings: [], unconfirmed: [] });
});

test('a start that fails is tried again, and a finding outlives a program that stops starting @linux', async ({
  exploreWith,
}) => {
  let starts = 0;
  const start = (terminal) =>
    ++starts % 3 === 0 || starts > 60 ? terminal.spawn('true') : faulty({ BUG: 'crash' })(terminal);
  const { findings } = await exploreWith({ start, maxActions: 1e6, maxFindings: 2 });
  expect(findings).toMatchObject([{ actions: { length: 2 }, reproduced: { times: 5, of: 5 } }]);
});

test('a run that is over is not kept in memory @linux', async ({ exploreWith }) => {
  const engines = [];
  const start = (terminal) =>
    engines.push(new WeakRef(internalsOf(terminal))) && faulty({ BUG: 'error code' })(terminal);
  await exploreWith({ start, maxActions: 1500 });
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect(engines.length).toBeGreaterThan(6);
  expect(engines.filter((engine) => engine.deref()).length).toBeLessThanOrEqual(3);
});

test('a program that reads lines gets the words that it shows @linux', async ({ exploreWith }) => {
  const script = `
stack = []
while True:
    try: line = input('push or pop? ')
    except (EOFError, KeyboardInterrupt): break
    if line == 'push': stack.append(1)
    if line == 'pop' and stack: print(1 / (len(stack) - 1))`;
  const { findings } = await exploreWith({ start: (terminal) => terminal.spawn('python3', ['-c', script]) });
  expect(findings.map(keysOf)).toEqual(['push pop']);
  expect(findings[0].message).toContain('ZeroDivisionError');
});

test('a write outside is refused, and that only warns @linux', async ({ exploreWith, workspace }) => {
  await workspace.write({ precious: 'Mine' });
  const start = faulty({ BUG: 'writes outside', OUTSIDE: workspace.path('precious') });
  expect((await exploreWith({ start, maxActions: 50 })).findings).toMatchObject([{ kind: 'refused', isWarning: true }]);
  expect(await workspace.read('precious')).toBe('Mine');
});

test('each run has the files of a fresh copy @linux', async ({ exploreWith, workspace }) => {
  await workspace.write({ 'app/data.txt': '' });
  const result = await exploreWith({ start: faulty({ BUG: 'removes its file' }), copy: 'app', maxActions: 600 });
  expect(result.findings).toEqual([]);
  expect(result.counts.starts).toBeGreaterThan(2);
  expect(existsSync(workspace.path('app/data.txt'))).toBe(true);
});

test('a seed repeats a run, and a Node program gets the same date and random values @linux', async ({
  exploreWith,
}) => {
  const script = `process.stdin.setRawMode(true).on('data', (key) => key[0] === 3 ? process.exit() : console.log(key.length));
    console.log(new Date().getUTCFullYear(), Math.random());`;
  const runWith = async (seed) => {
    const [chooser, log] = [new GuidedChooser(seed), []];
    const [next, begin] = [chooser.next.bind(chooser), chooser.begin.bind(chooser)];
    chooser.next = () => log[log.push(next()) - 1];
    chooser.begin = (sight) => log.push(sight.screen.text()) && begin(sight);
    await exploreWith(
      { start: (terminal) => terminal.spawn('node', ['-e', script]), seed, maxActions: 40 },
      { chooser },
    );
    return log;
  };
  const log = await runWith(7);
  expect(log[0]).toMatch(/^2030 0\.\d+$/);
  expect(await runWith(7)).toEqual(log);
});

for (const [title, start, message] of [
  ['ends at once', (terminal) => terminal.spawn('echo', ['Done']), /nothing to explore.*exited with code 0.*Done/s],
  ['is a shell', (terminal) => terminal.shell(), /would run random commands/],
  ['is never started', () => {}, /start spawned nothing/],
]) {
  test(`a program that ${title} is an error @linux`, async ({ exploreWith }) =>
    expect(await failure(exploreWith({ start }))).toMatch(message));
}

for (const [title, invariant] of [
  ['returns false', (terminal) => !terminal.screen().text().includes('Forbidden')],
  ['throws', (terminal) => expect(terminal.screen().text()).not.toContain('Forbidden')],
]) {
  test(`the fixture fails for an invariant that ${title} @linux`, async ({ explore }) => {
    const exploring = explore({ start: faulty({ BUG: 'forbidden' }), invariant, maxActions: 2000, maxFindings: 1 });
    expect(await failure(exploring)).toMatch(
      /^explore failed, with seed 1: invariant\n\ninvariant: The invariant is broken.*2 actions:\n.*'o'.*\n.*'x'.*│Forbidden/s,
    );
  });
}

test('the fixture annotates a warning, and leaves out what it is to ignore @linux', async ({ explore, info }) => {
  const { findings } = await explore({ start: faulty({ BUG: 'junk' }), maxActions: 50 });
  expect([findings.length, info.annotations.map(({ type }) => type)]).toEqual([1, ['explore warned: junk']]);
  expect((await explore({ start: faulty({ BUG: 'crash' }), ignore: [/No such/], maxActions: 50 })).findings).toEqual(
    [],
  );
});
