// What each update mode does with a baseline. tests/frontends/playwright/snapshots.spec.ts covers the real runner's part.
import { statSync } from 'node:fs';
import { expect, test } from '../../../support/fake-runner.ts';
import { failure } from '../../../support/index.ts';

const NAMES = ['s.png', 's.txt'];

/** Makes one run that takes a screenshot and a text snapshot of a program which prints `word`. */
async function snapshotWord(runner, word, options = {}) {
  const run = runner.startRun(options);
  const terminal = await runner.sh(`echo ${word}`, { cols: 20, rows: 3 });
  const verdicts = [
    await run.expect(terminal).toHaveScreenshot('s.png'),
    await run.expect(terminal).toMatchTextSnapshot('s.txt'),
  ];
  return { verdicts, records: run.records, statuses: run.records.map(({ status }) => status) };
}

test('a change fails with its differences, and leaves the baselines alone', async ({ runner }) => {
  await snapshotWord(runner, 'old', { updateMode: 'changed' });
  const { verdicts, records } = await snapshotWord(runner, 'new');
  expect(verdicts).toEqual([
    { met: false, message: expect.stringContaining('row 0, columns 0-2: "old" → "new"') },
    { met: false, message: expect.stringContaining('- old\n+ new\n\nIf this is right, accept it with: the update') },
  ]);
  const picture = expect.any(Buffer);
  expect(records).toMatchObject([
    { status: 'failed', sides: { expected: picture, actual: picture, diff: picture } },
    { status: 'failed', sides: { expected: Buffer.from('old\n'), actual: Buffer.from('new\n') } },
  ]);
  expect(await runner.readBaseline('s.txt')).toBe('old\n');
});

test('an update replaces a baseline that differs, and never rewrites one that matches', async ({ runner }) => {
  const update = async (word) => (await snapshotWord(runner, word, { updateMode: 'changed' })).statuses;
  const inodes = () => NAMES.map((name) => statSync(runner.baselinePath(name)).ino);
  expect(await update('old')).toEqual(['new', 'new']);
  const before = inodes();
  expect([await update('old'), inodes()]).toEqual([['unchanged', 'unchanged'], before]);
  expect(await update('new')).toEqual(['updated', 'updated']);
  expect([await runner.readBaseline('s.txt'), runner.baselines()]).toEqual(['new\n', NAMES]);
});

for (const [title, options, CI, verdict, baselines] of [
  ['by default, a missing baseline is written and fails', {}, '', { met: false, wroteBaseline: true }, NAMES],
  ['in CI, a missing baseline fails and is not written', {}, 'true', { met: false }, []],
  ['with updates off, a missing baseline fails and is not written', { updateMode: 'none' }, '', { met: false }, []],
  ['an ignored snapshot passes and is not written', { ignoresSnapshots: true }, '', { met: true }, []],
  [
    'the mode "missing" writes a baseline and passes, even in CI',
    { updateMode: 'missing' },
    'true',
    { met: true },
    NAMES,
  ],
]) {
  test(title, async ({ runner }) => {
    process.env.CI = CI;
    const { verdicts } = await snapshotWord(runner, 'a', options);
    expect(verdicts).toEqual(NAMES.map(() => ({ ...verdict, message: expect.any(String) })));
    expect(runner.baselines()).toEqual(baselines);
  });
}

test('the mode "missing" does not replace a baseline that differs', async ({ runner }) => {
  await snapshotWord(runner, 'a', { updateMode: 'missing' });
  expect((await snapshotWord(runner, 'b', { updateMode: 'missing' })).verdicts).toMatchObject([
    { met: false },
    { met: false },
  ]);
  expect(await runner.readBaseline('s.txt')).toBe('a\n');
});

test('the mode "all" rewrites even a baseline that matches', async ({ runner }) => {
  await runner.writeBaseline('s.txt', 'a\r\n');
  expect((await snapshotWord(runner, 'a', { updateMode: 'all' })).verdicts).toMatchObject([
    { met: true },
    { met: true },
  ]);
  expect(await runner.readBaseline('s.txt')).toBe('a\n');
});

test('the mode "all" does not wait for the old baseline to appear', async ({ runner }) => {
  await runner.writeBaseline('s.txt', 'old\n');
  const terminal = await runner.sh('echo new; read');
  const run = runner.startRun({ updateMode: 'all' });
  // With no timeout, a wait for the old baseline would never end.
  expect((await run.expect(terminal).toMatchTextSnapshot('s.txt', { timeout: 0, settle: 20 })).met).toBe(true);
  expect(await runner.readBaseline('s.txt')).toBe('new\n');
});

test('an update gives the old baseline its whole timeout to appear', async ({ runner }) => {
  await runner.writeBaseline('s.txt', 'loading\ndone\n');
  const terminal = await runner.sh('echo loading; sleep 0.3; echo done; read');
  const run = runner.startRun({ updateMode: 'changed' });
  expect((await run.expect(terminal).toMatchTextSnapshot('s.txt', { settle: 10 })).met).toBe(true);
  expect(await runner.readBaseline('s.txt')).toBe('loading\ndone\n');
});

test('a negated snapshot never writes a baseline, even during an update', async ({ runner }) => {
  const terminal = await runner.sh('echo a');
  expect(await runner.startRun({ updateMode: 'all' }).expect(terminal).not.toMatchTextSnapshot('s.txt')).toEqual({
    met: false,
    message: expect.stringContaining('.not never writes one'),
  });
  expect(runner.baselines()).toEqual([]);
});

test('a baseline is not taken from a program that has printed nothing yet', async ({ runner }) => {
  const terminal = await runner.sh('sleep 0.3; echo up; read');
  await runner.startRun({ updateMode: 'changed' }).expect(terminal).toMatchTextSnapshot('s.txt', { settle: 50 });
  expect(await runner.readBaseline('s.txt')).toBe('up\n');
});

const COUNTER = String.raw`while :; do printf '\r\e[K'; printf 'n=%s' $((++n)); sleep 0.01; done`;

test('a baseline is not taken from a screen that keeps moving', async ({ runner }) => {
  const terminal = await runner.sh(COUNTER);
  const run = runner.startRun({ updateMode: 'changed' });
  await run.expect(terminal).toHaveShown('n=2');
  expect(await failure(run.expect(terminal).toMatchTextSnapshot('s.txt', { timeout: 100, settle: 1000 }))).toMatch(
    /it never settled\s+Moving: +row 0, column[\s\S]*with a mask/,
  );
  expect(runner.baselines()).toEqual([]);
});

test('a baseline is taken from a screen whose moving part is masked', async ({ runner }) => {
  const terminal = await runner.sh(COUNTER);
  const mask = [{ match: /\d+/, replace: 'N' }];
  await runner.startRun({ updateMode: 'changed' }).expect(terminal).toHaveScreenshot('s.png', { mask });
  expect(runner.baselines()).toEqual(['s.png']);
});

test('two tests may share a name only if they give it the same content', async ({ runner }) => {
  // The first run writes the baseline, and the second finds that it matches.
  for (let round = 0; round < 2; round++) {
    const run = runner.startRun({ updateMode: 'changed' });
    const snapshot = async (title, word) =>
      run
        .expectIn(title)(await runner.sh(`echo ${word}`))
        .toMatchTextSnapshot('s.txt');
    expect([await snapshot('t0', 'a'), await snapshot('t1', 'a')]).toMatchObject([{ met: true }, { met: true }]);
    expect(await failure(snapshot('t2', 'b'))).toContain('different content in this run, by "a.spec.ts › t0"');
    expect(await runner.readBaseline('s.txt')).toBe('a\n');
  }
});
