// What packages/frontends/playwright/src/internals.ts takes from Playwright's undocumented ways, on the oldest and the newest that we support.
import { join } from 'node:path';
import { launchChromium } from '../../support/chromium.js';
import { test as base, expect, root } from '../../support/index.ts';
import { installWith, manifestOf, readReport } from '../../support/installed.ts';

const { peerDependencies, devDependencies } = manifestOf(root);
const RUNNERS = {
  [peerDependencies['@playwright/test'].replace('>=', '')]: join(root, 'tests/frontends/playwright/oldest-playwright'),
  [devDependencies['@playwright/test']]: root,
};

base('a reporter of ours that a comma puts out of reach is named', async ({ project }) => {
  const script = `const { runPlaywright } = await import(process.argv[1]); runPlaywright(['--help'], ['/a,b/pruner.js'])`;
  const adapter = new URL('../../../dist/playwright/internals.js', import.meta.url).href;
  const { output } = await project.node(['--input-type=module', '-e', script, adapter]);
  expect(output).toMatch(/cannot load \S+a,b.pruner\.js, which has a comma/);
});

for (const [version, home] of Object.entries(RUNNERS)) {
  const test = base.extend({
    stagelight: async ({ project, workspace }, use) => {
      const installed = installWith(workspace, '@playwright/test', home);
      expect(manifestOf(installed('@playwright/test')).version).toBe(version);
      await use((...args) => project.node([installed('stagelight/bin/stagelight.js'), 'test', ...args]));
    },
  });

  test.describe(`Playwright ${version}`, () => {
    test("UI mode shows each step's screen in its pane", async ({ project, stagelight: _, terminal, workspace }) => {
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
        // The newer one has its trace in a frame.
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

    test("a reporter of the user's is added beside ours", async ({ project, stagelight, workspace }) => {
      await project.spec(`test('t', () => {});`);
      expect((await stagelight('--add-reporter=json')).output).toContain('"suites"');
      expect(await workspace.read('test-results/snapshot-changes.json')).toContain('"changes":[]');
    });

    test('a missing baseline is written and fails, the test goes on, and no retry calls it flaky', async ({
      project,
      stagelight,
    }) => {
      await project.spec(`test('t', async ({ terminal }) => {
        await sh(terminal, 'echo hi');
        await expect(terminal).toMatchTextSnapshot('one.txt');
        await expect(terminal).toMatchTextSnapshot('two.txt');
      });`);

      const { exitCode, output } = await stagelight('--retries', '2');

      expect(exitCode).toBe(1);
      expect(output).toContain('1 failed');
      expect(output).not.toMatch(/flaky|retry #/i);
      expect(output).toMatch(/> 5 \|.*one\.txt/);
      expect(project.snapshots()).toEqual(['a.spec.ts/one.txt', 'a.spec.ts/two.txt']);
    });

    test("attachments bind to their steps, and a matcher's title is told from the user's", async ({
      project,
      stagelight,
      workspace,
    }) => {
      await project.spec(`test('t', async ({ terminal }) => {
        await sh(terminal, 'echo hi');
        await expect(terminal, 'it greets').toContainText('hi');
        await expect(terminal).toContainText('bye');
      });`);

      await stagelight();

      const { steps, notes, files } = readReport(workspace).t.attempts[0];
      expect(steps.map(({ title, trace }) => [title, trace?.terminal])).toEqual([
        ["Spawn bash -c 'echo hi'", 0],
        ['it greets', 0],
        ["expect(terminal).toContainText('bye')", 0],
      ]);
      expect([...notes, ...files].map(({ name }) => name)).toEqual(['workspace']);
    });

    test("errors can be rewritten before Playwright's own reporter prints them", async ({ project, stagelight }) => {
      await project.spec(`test.use({ terminalOptions: { secrets: ['hun' + 'ter2'] } });
        test('t', ({ terminal }) => { throw new Error('got hun' + 'ter2'); });`);

      const { output } = await stagelight();

      expect(output).toContain('got •••••••');
      expect(output).not.toContain('hunter2');
    });

    test('a soft failure is counted as it happens', async ({ project, stagelight }) => {
      await project.spec(`test('t', ({ sweepInterrupts }) => sweepInterrupts({
        start: (terminal) => sh(terminal, 'echo one; read'), stages: ['one'], check: () => expect.soft(1).toBe(2) }));`);

      expect((await stagelight()).output).toContain('A soft assertion failed.');
    });

    test('a call of toMatchSnapshot shows in the steps, wherever it is written', async ({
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
        const body = `await sh(terminal, 'true'); await expect(terminal, 'ours').toHaveExited(); await check();`;
        await project.spec(
          `import { check } from './${name}.ts'; test('t', async ({ terminal }) => { ${body} });`,
          `${name}.spec.ts`,
        );
      }

      expect((await stagelight('--prune')).exitCode).toBe(0);

      expect(project.snapshots()).toEqual(['named.spec.ts/s.txt', 'plain.spec.ts/s.txt', 'soft.spec.ts/s.txt']);
    });

    test('toMatchSnapshot slices what it is given, which is where a terminal refuses', async ({
      project,
      stagelight,
    }) => {
      await project.spec(`test('t', ({ terminal }) => expect(terminal).toMatchSnapshot('s.txt'));`);

      expect((await stagelight('--update')).output).toContain('A terminal is not a string');
      expect(project.snapshots()).toEqual([]);
    });

    test('its command line runs in our process, and takes one more reporter', async ({
      project,
      workspace,
      stagelight,
    }) => {
      await project.spec(`test('t', () => {});`);
      await workspace.write({ 'snapshots/a.spec.ts/unused.txt': '' });

      const { output } = await stagelight('--prune');

      expect(output).toContain('Pruned 1 unused baseline');
      expect(output).toContain('1 passed');
    });
  });
}
