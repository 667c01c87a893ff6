// Checks each undocumented behaviour of Playwright that packages/frontends/playwright/src/internals.ts relies on, with the
// oldest and the newest version that we support.
import { join } from 'node:path';
import { OLDEST_RUNNERS } from '#harness/runner-version';
import { launchChromium } from '../../support/chromium.js';
import { test as base, expect, resultsByTitle, root } from '../../support/index.ts';
import { installWith, manifestOf, readReport } from '../../support/installed.ts';
import { sharedProject } from '../../support/shared-project.ts';

const { devDependencies } = manifestOf(root);
const RUNNERS = {
  [OLDEST_RUNNERS['@playwright/test']]: join(root, 'tests/frontends/playwright/oldest-playwright'),
  [devDependencies['@playwright/test']]: root,
};

base('a reporter of ours that Playwright cannot load, because its path has a comma, is named', async ({ project }) => {
  const script = `const { runPlaywright } = await import(process.argv[1]); runPlaywright(['--help'], ['/a,b/pruner.js'])`;
  const adapter = new URL('../../../dist/playwright/internals.js', import.meta.url).href;
  const { output } = await project.node(['--input-type=module', '-e', script, adapter]);
  expect(output).toMatch(/cannot load \S+a,b.pruner\.js, which has a comma/);
});

/** The scenarios that share one run. A failure that Playwright expects costs no new worker, so they use `test.fail`. */
const SCENARIOS = `test.describe(() => {
  test.describe.configure({ retries: 2 });
  test('missing', async ({ terminal }) => {
    await sh(terminal, 'echo hi');
    await expect(terminal).toMatchTextSnapshot('one.txt');
    await expect(terminal).toMatchTextSnapshot('two.txt');
  });
});
test('steps', async ({ terminal }) => {
  await sh(terminal, 'echo hi');
  await expect(terminal, 'it greets').toContainText('hi');
  await expect(terminal).toContainText('bye');
});
test.fail('soft', ({ sweepInterrupts }) => sweepInterrupts({
  start: (terminal) => sh(terminal, 'echo one; read'), stages: ['one'], check: () => expect.soft(1).toBe(2) }));
test.fail('sliced', ({ terminal }) => expect(terminal).toMatchSnapshot('s.txt'));
test.describe(() => {
  test.use({ terminalOptions: { secrets: ['hun' + 'ter2'] } });
  test('secret', ({ terminal }) => { throw new Error('got hun' + 'ter2'); });
});`;

for (const [version, home] of Object.entries(RUNNERS)) {
  /** Installs this version of Playwright in the project, and returns a function that runs the project's tests. */
  const install = (project) => {
    const installed = installWith(project, '@playwright/test', home);
    expect(manifestOf(installed('@playwright/test')).version).toBe(version);
    return (args, env = {}) => project.node([installed('stagelight/bin/stagelight.js'), 'test', ...args], env);
  };
  const test = base.extend({ stagelight: ({ project }, use) => use(install(project)) });
  const scenarios = sharedProject(async (project) => {
    await project.spec(SCENARIOS);
    const run = await install(project)(['--add-reporter=json'], { PLAYWRIGHT_JSON_OUTPUT_NAME: 'results.json' });
    return { run, results: resultsByTitle(project.read('results.json')) };
  });

  test.describe(`Playwright ${version}${home === root ? '' : ' @full'}`, () => {
    // The tests run in one worker, so that the scenarios run once.
    test.describe.configure({ mode: 'default' });

    test("UI mode shows each step's screen in its pane @full", async ({
      project,
      stagelight: _,
      terminal,
      workspace,
    }) => {
      await project.spec(`test('greets', async ({ terminal }) => {
        await sh(terminal, 'read; echo hi');
        await terminal.resize(40, 10);
        await terminal.resize(20, 10);
      });`);
      const args = ['node_modules/stagelight/bin/stagelight.js', 'test', '--ui-host=127.0.0.1', '--ui-port=0'];
      await terminal.spawn('node', args, { cwd: workspace.dir, cols: 300, env: { BROWSER: 'none' } });
      const browser = await launchChromium();
      try {
        const page = await browser.newPage();
        await page.goto(await terminal.getByText(/http:\S+/).textContent());
        page.setDefaultTimeout(60_000);
        const row = page.getByRole('treeitem', { name: 'greets' });
        await row.waitFor();
        await page.getByTitle('Run all').click();
        await row.locator('.codicon-check').waitFor();
        await page.getByText('greets').click();
        // The newer version of Playwright shows the trace in a frame.
        const findTrace = async () => {
          for (const frame of page.frames())
            if (
              await frame
                .getByText('After Hooks')
                .count()
                .catch(() => 0)
            )
              return frame;
        };
        await expect.poll(findTrace).toBeDefined();
        const trace = await findTrace();
        const picture = trace.frameLocator('iframe.snapshot-visible').locator('img');
        for (const cols of [40, 20]) {
          await trace.getByText(`Resize to ${cols}×10`).click();
          await expect
            .poll(async () => Math.round((await picture.evaluate((image) => image.naturalWidth)) / 200))
            .toBe(cols / 20);
        }
      } finally {
        await browser.close();
      }
    });

    test("a reporter of the user's is added beside ours", async () => {
      const { project, results } = await scenarios();
      expect(Object.keys(results).sort()).toEqual(['missing', 'secret', 'sliced', 'soft', 'steps']);
      expect(project.read('test-results/snapshot-changes.json')).toContain('"changes":[]');
    });

    test('a missing baseline is written and fails, the test goes on, and no retry calls it flaky', async () => {
      const { project, run, results } = await scenarios();
      expect([run.exitCode, results.missing.status]).toEqual([1, 'failed']);
      expect(run.output).not.toMatch(/flaky|retry #/i);
      expect(run.output).toMatch(/> +7 \|.*one\.txt/);
      expect(project.snapshots()).toEqual(['a.spec.ts/one.txt', 'a.spec.ts/two.txt']);
    });

    test("attachments bind to their steps, and a matcher's own title is told apart from the user's", async () => {
      const { steps, notes, files } = readReport((await scenarios()).project).steps.attempts[0];
      expect(steps.map(({ title, trace }) => [title, trace?.terminal])).toEqual([
        ["Spawn bash -c 'echo hi'", 0],
        ['it greets', 0],
        ["expect(terminal).toContainText('bye')", 0],
      ]);
      expect([...notes, ...files].map(({ name }) => name)).toEqual(['workspace']);
    });

    test("errors can be rewritten before Playwright's own reporter prints them", async () => {
      const { run } = await scenarios();
      expect(run.output).toContain('got •••••••');
      expect(run.output).not.toContain('hunter2');
    });

    test('a soft failure is counted as it happens', async () => {
      const { errors } = (await scenarios()).results.soft;
      expect(errors.map(({ message }) => message).join()).toContain('A soft assertion failed.');
    });

    test("Playwright's toMatchSnapshot slices what it is given, which lets a terminal refuse it", async () => {
      const { project, results } = await scenarios();
      expect(results.sliced.error.message).toContain('A terminal is not a string');
      expect(project.snapshots()).not.toContain('a.spec.ts/s.txt');
    });

    test('the pruner is added to a run, and sees each call of toMatchSnapshot in the steps', async ({
      project,
      workspace,
      stagelight,
    }) => {
      const calls = {
        plain: `expect('x').toMatchSnapshot('s.txt')`,
        soft: `test.step('in a step', () => expect.soft('x').toMatchSnapshot('s.txt'))`,
        named: `expect('x', 'why').toMatchSnapshot('s.txt')`,
        none: `expect('x').toBe('x')`,
      };
      for (const [name, call] of Object.entries(calls)) {
        await workspace.write({
          [`${name}.ts`]: `import { expect, test } from 'stagelight'; export const check = () => ${call};`,
          [`snapshots/${name}.spec.ts/s.txt`]: 'x',
        });
        const body = `await sh(terminal, 'true'); await expect(terminal, 'ours').toMatchTextSnapshot('used.txt'); await check();`;
        await project.spec(
          `import { check } from './${name}.ts'; test('t', async ({ terminal }) => { ${body} });`,
          `${name}.spec.ts`,
        );
      }

      const { output } = await stagelight(['--prune', '-j', '1', '-u', 'missing']);

      expect(output).toMatch(/Pruned 1 unused baseline:\n +snapshots\/none.spec.ts\/s.txt/);
      expect(output).toContain('4 passed');
      expect(project.snapshots().filter((file) => file.endsWith('/s.txt'))).toEqual([
        'named.spec.ts/s.txt',
        'plain.spec.ts/s.txt',
        'soft.spec.ts/s.txt',
      ]);
      expect(project.snapshots()).toContain('none.spec.ts/used.txt');
    });
  });
}
