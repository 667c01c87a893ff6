import { readFileSync, statSync } from 'node:fs';
import { expect, filesIn, playwrightCli, test } from '../../../support/index.ts';

const TEXT = 'snapshots/a.spec.ts/s.txt';
const IMAGE = 'snapshots/a.spec.ts/s.png';
const SAYS = `test('t', async ({ terminal }) => {
  await sh(terminal, 'echo $WORD');
  await expect.soft(terminal).toMatchTextSnapshot('s.txt');
  await expect.soft(terminal).toHaveScreenshot('s.png');
});`;

test('a change fails with its differences, --update accepts it, and a match is never rewritten', async ({
  project,
  workspace,
}) => {
  const inodes = () => [TEXT, IMAGE].map((file) => statSync(workspace.path(file)).ino);
  await project.spec(SAYS);
  expect(await project.test(['--update', 'a.spec'], { WORD: 'old' })).toMatchObject({
    exitCode: 0,
    output: expect.stringContaining('Snapshots: 2 written, 0 updated, 0 failed'),
  });
  const before = inodes();
  expect((await project.test(['--update'], { WORD: 'old' })).exitCode).toBe(0);

  const failed = await project.test([], { WORD: 'new' });
  expect(failed.exitCode).toBe(1);
  expect(failed.output).toMatch(/- old\n +\+ new/);
  expect(failed.output).toContain('row 0, columns 0-2: "old" → "new"');
  expect(failed.output).toMatch(/0 updated, 2 failed\n +To accept them: npx stagelight test --update/);
  expect(filesIn(workspace.path('test-results')).map((file) => file.split('/').pop())).toEqual(
    expect.arrayContaining(['s-expected.png', 's-actual.png', 's-diff.png', 'final-screen.txt']),
  );
  expect(inodes()).toEqual(before);

  expect((await project.test(['--update'], { WORD: 'new' })).output).toContain('0 written, 2 updated');
  expect(await workspace.read(TEXT)).toBe('new\n');
  expect(project.snapshots()).toEqual(['a.spec.ts/s.png', 'a.spec.ts/s.txt']);
});

test('each update mode means what it does in Playwright', async ({ project, workspace }) => {
  const outcome = async (args, env = {}) => [
    (await project.test(args, { WORD: 'a', ...env })).exitCode,
    project.snapshots().length,
  ];
  await project.spec(SAYS);
  expect(await outcome(['--update-snapshots=none'])).toEqual([1, 0]);
  expect(await outcome([], { CI: 'true' })).toEqual([1, 0]);
  expect(await outcome(['--ignore-snapshots'])).toEqual([0, 0]);
  expect(await outcome(['--update-snapshots=missing'], { CI: 'true' })).toEqual([0, 2]);
  expect(await outcome(['--update-snapshots=missing'], { WORD: 'b' })).toEqual([1, 2]);
  await workspace.write({ [TEXT]: 'a\r\n' });
  expect(await outcome(['--update-snapshots', 'all'])).toEqual([0, 2]);
  expect(await workspace.read(TEXT)).toBe('a\n');
});

test('a baseline is taken from neither a starting program nor a moving screen', async ({ project, workspace }) => {
  await project.spec(String.raw`
    test('slow start', async ({ terminal }) => {
      await sh(terminal, 'sleep 0.5; echo up; read');
      await expect(terminal).toMatchTextSnapshot('up.txt', { settle: 100 });
    });
    const counter = 'while :; do printf "\\r\\e[K"; printf "n=%s" $((++n)); sleep 0.01; done';
    test('moving', async ({ terminal }) => {
      await sh(terminal, counter);
      await expect(terminal).toHaveShown('n=2');
      await expect(terminal).toMatchTextSnapshot('moving.txt', { timeout: 100, settle: 2000 });
    });
    test('masked', async ({ terminal }) => {
      await sh(terminal, counter);
      await expect(terminal).toHaveScreenshot('masked.png', { mask: [{ match: /\d+/, replace: 'N' }], timeout: 30000 });
    });`);
  const { output } = await project.test(['--update']);
  expect(output).toMatch(/it never settled\s+Moving: +row 0, column[\s\S]*with a mask/);
  expect(project.snapshots()).toEqual(['a.spec.ts/masked.png', 'a.spec.ts/up.txt']);
  expect(await workspace.read('snapshots/a.spec.ts/up.txt')).toBe('up\n');
});

test('--update gives the old baseline its time to appear', async ({ project, workspace }) => {
  await workspace.write({ [TEXT]: 'loading\ndone\n' });
  await project.spec(`test('t', async ({ terminal }) => {
    await sh(terminal, 'echo loading; sleep 0.5; echo done; read');
    await expect(terminal).toMatchTextSnapshot('s.txt', { settle: 10, timeout: 30000 });
  });`);
  expect((await project.test(['--update'])).exitCode).toBe(0);
  expect(await workspace.read(TEXT)).toBe('loading\ndone\n');
});

test('two tests may share a name only with the same content', async ({ project, workspace }) => {
  await project.spec(`for (const [index, word] of ['a', 'a', 'b'].entries()) test('t' + index, async ({ terminal }) => {
    await sh(terminal, 'echo ' + word);
    await expect(terminal).toMatchTextSnapshot('s.txt');
  });`);
  for (let round = 0; round < 2; round++) {
    expect((await project.test(['--update'])).output).toMatch(
      /different content in this run, by "a.spec.ts › t0"[\s\S]*2 passed/,
    );
    expect(await workspace.read(TEXT)).toBe('a\n');
  }
});

test('unnamed snapshots work with projects, retries and repeats', async ({ project }) => {
  await project.config(
    `retries: 1, projects: [{ name: 'wide' }, { name: 'narrow', use: { terminalOptions: { cols: 4 } } }]`,
  );
  await project.spec(`test.describe('a/b', () => test('t', async ({ terminal }, { retry }) => {
    await sh(terminal, 'echo abcdef');
    await expect(terminal).toMatchTextSnapshot();
    await expect(terminal).toHaveScreenshot({ cursor: false });
    expect(retry).toBe(1);
  }));`);
  expect((await project.test(['--update', '--repeat-each', '2'])).exitCode).toBe(0);
  expect(project.snapshots()).toEqual(
    ['1-narrow.txt', '1-wide.txt', '2-narrow.png', '2-wide.png'].map((name) => `a.spec.ts/a-b-t-${name}`),
  );
});

test('plain Playwright, with no config of ours, uses the same folder', async ({ project, workspace }) => {
  await workspace.write({ 'playwright.config.ts': `export default { build: { external: ['**/dist/**'] } };` });
  await project.spec(SAYS);
  expect((await project.node([playwrightCli, 'test', '-u'], { WORD: 'a' })).exitCode).toBe(0);
  expect(project.snapshots()).toEqual(['a.spec.ts/s.png', 'a.spec.ts/s.txt']);
});

test('--prune removes only unused baselines of ours, after a green and whole run', async ({ project, workspace }) => {
  await project.spec(SAYS);
  await project.spec(`test('ran', () => {}); test.skip('skipped', () => {});`, 'skips.spec.ts');
  await project.test(['--update'], { WORD: 'a' });
  const ours = readFileSync(workspace.path(IMAGE));
  const unused = {
    'snapshots/a.spec.ts/old.txt': '',
    'snapshots/a.spec.ts/old.png': ours,
    'snapshots/gone.spec.ts/s.txt': '',
  };
  const spared = {
    'snapshots/skips.spec.ts/s.txt': '',
    'snapshots/a.spec.ts/browser.png': 'x',
    'snapshots/a.spec.ts/notes.md': '',
    'snapshots/README.txt': '',
    'snapshots/other.e2e.ts/s.txt': '',
  };
  await workspace.write({ ...unused, ...spared, 'more/snapshots/other.e2e.ts': '' });
  const all = project.snapshots();

  for (const filter of [['a.spec'], ['-g', 't'], ['--shard=1/2'], ['--last-failed'], ['--ignore-snapshots']]) {
    expect((await project.test(['--prune', ...filter])).output).toContain('--prune needs a whole run');
  }
  expect((await project.test(['--prune'], { WORD: 'b' })).output).toContain(
    'Nothing was pruned, because the run did not pass',
  );
  expect(project.snapshots()).toEqual(all);

  expect((await project.test(['--prune', '-j', '1', '-u', 'missing'], { WORD: 'a' })).output).toMatch(
    /Pruned 3 unused baselines:\n +snapshots\/a.spec.ts\/old/,
  );
  expect(project.snapshots()).toEqual(all.filter((file) => !(`snapshots/${file}` in unused)));

  await project.config(`snapshotPathTemplate: 'snapshots/linux/{testFilePath}/{arg}{ext}'`);
  expect((await project.test(['--prune', '--update'], { WORD: 'a' })).output).toMatch(
    /Not pruning: snapshotPathTemplate[\s\S]*Pruned 0/,
  );
});

test('neither canvas nor fonts are loaded, unless something has to be drawn', async ({ project }) => {
  await project.spec(`${SAYS}
    test('loaded', () => console.log('canvas', process.report.getReport().sharedObjects.some((file) => file.includes('skia'))));`);
  expect((await project.test(['--update'], { WORD: 'a' })).output).toContain('canvas true');
  expect((await project.test([], { WORD: 'a' })).output).toContain('canvas false');
});

test("test.use does not unmask the config's secrets, and neither does a plain expect", async ({
  project,
  workspace,
}) => {
  await project.config('use: { terminalOptions: { secrets: [process.env.WORD, process.env.NOT_SET] } }');
  await project.spec(`test.use({ terminalOptions: { cols: 40 } }); ${SAYS}
    test('plain', ({ terminal }) => expect(process.env.WORD).toBe('x'));`);
  const { output } = await project.test(['--update'], { WORD: 'hunter2' });
  expect([output.includes('hunter2'), output.includes('•••••••'), await workspace.read(TEXT)]).toEqual([
    false,
    true,
    '▒▒▒▒▒▒▒\n',
  ]);
});

test('all does not wait for the old baseline', async ({ project, workspace }) => {
  // With no time-out, a wait for the old one would never end.
  await project.spec(`test('t', async ({ terminal }) => {
    await sh(terminal, 'echo new; read');
    await expect(terminal).toMatchTextSnapshot('a.txt', { timeout: 0, settle: 20 });
  });`);
  await workspace.write({ 'snapshots/a.spec.ts/a.txt': 'old\n' });
  const { exitCode, output } = await project.test(['--update-snapshots=all']);
  expect(exitCode, output).toBe(0);
  expect(await workspace.read('snapshots/a.spec.ts/a.txt')).toBe('new\n');
});
