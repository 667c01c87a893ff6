// The rules of --prune, with a made-up run. playwright-contract.spec.ts prunes after a real one.
import { renderPng, screenOf } from 'stagelight/renderer';
import { Attachment, TRACE_VERSION } from '#recording';
import { readChunks, writeChunks } from '#renderer';
import { Pruner } from '../../../dist/playwright/reporters/pruner.js';
import { expect, printedBy, test } from '../../support/index.ts';

/** Returns a test as Playwright's reporters see it, which used the baselines at `paths`. */
function reportedTest(project, specName, status, paths) {
  const file = project.path(specName);
  const attachments = paths.map((path) => ({
    name: Attachment.snapshot,
    body: Buffer.from(JSON.stringify({ version: TRACE_VERSION, path })),
  }));
  const parent = { type: 'file', location: { file }, project: () => ({ testDir: project.dir }) };
  return { parent, location: { file }, results: [{ status, attachments, steps: [] }] };
}

/** Tells the pruner that these tests have run, and returns what it printed. */
function prune(project, tests, { status = 'passed', ...config } = {}) {
  const pruner = new Pruner();
  const whole = { configFile: project.path('playwright.config.ts'), metadata: {}, grep: /.*/, projects: [] };
  pruner.onBegin({ ...whole, ...config }, { allTests: () => tests });
  return printedBy(() => pruner.onEnd({ status }));
}

/** Returns a PNG with the chunk in which our baselines keep their cells. */
const ourPicture = () =>
  writeChunks(readChunks(renderPng(screenOf('a'))).toSpliced(-1, 0, { type: 'stGL', data: Buffer.alloc(0) }));

test('only our own baselines that no test used are pruned', async ({ project }) => {
  const used = { 'snapshots/a.spec.ts/s.txt': '', 'snapshots/a.spec.ts/s.png': ourPicture() };
  const unused = {
    'snapshots/a.spec.ts/old.txt': '',
    'snapshots/a.spec.ts/old.png': ourPicture(),
    'snapshots/gone.spec.ts/s.txt': '',
  };
  const spared = {
    'snapshots/skips.spec.ts/s.txt': '',
    'snapshots/a.spec.ts/browser.png': 'x',
    'snapshots/a.spec.ts/notes.md': '',
    'snapshots/README.txt': '',
    'snapshots/other.e2e.ts/s.txt': '',
  };
  await project.write({ ...used, ...unused, ...spared, 'more/snapshots/other.e2e.ts': '' });
  const printed = await prune(project, [
    reportedTest(project, 'a.spec.ts', 'passed', Object.keys(used)),
    reportedTest(project, 'skips.spec.ts', 'passed', []),
    reportedTest(project, 'skips.spec.ts', 'skipped', []),
  ]);
  expect(printed).toMatch(/Not pruning for skips.spec.ts.*Pruned 3 unused baselines:\n.*snapshots\/a.spec.ts\/old/s);
  expect(project.snapshots().map((file) => `snapshots/${file}`)).toEqual(Object.keys({ ...used, ...spared }).sort());
});

for (const [reason, run] of Object.entries({
  'the run did not pass': { status: 'failed' },
  'the run was one shard': { shard: { current: 1, total: 2 } },
  'the config filters tests with grep': { grep: /some/ },
  'snapshots were ignored': { projects: [{ grep: /.*/, ignoreSnapshots: true }] },
})) {
  test(`nothing is pruned if ${reason}`, async ({ project }) => {
    await project.write({ 'snapshots/a.spec.ts/old.txt': '' });
    const tests = [reportedTest(project, 'a.spec.ts', 'passed', [])];
    expect(await prune(project, tests, run)).toContain(`Nothing was pruned, because ${reason}`);
    expect(project.snapshots()).toEqual(['a.spec.ts/old.txt']);
  });
}

test('nothing is pruned if the config keeps baselines in folders of its own', async ({ project }) => {
  const moved = 'snapshots/linux/a.spec.ts/s.txt';
  await project.write({ [moved]: '', 'snapshots/a.spec.ts/old.txt': '' });
  expect(await prune(project, [reportedTest(project, 'a.spec.ts', 'passed', [moved])])).toMatch(
    /Not pruning: snapshotPathTemplate.*Pruned 0/s,
  );
  expect(project.snapshots()).toHaveLength(2);
});

test('--prune refuses arguments that may leave tests out', async ({ project }) => {
  for (const filter of [['a.spec'], ['-g', 't'], ['--shard=1/2'], ['--last-failed'], ['--ignore-snapshots']])
    expect((await project.test(['--prune', ...filter])).output).toContain('--prune needs a whole run');
});
