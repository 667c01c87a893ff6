import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run } from 'stagelight/driver';
import { launchChromium } from './chromium.js';
import { test as base, cli, expect, nestedRunEnv, spec } from './index.ts';
import { MOMENTS_SPEC } from './sample-moments.ts';
import { ODD_TITLES, SAMPLE_SPEC } from './sample-run.ts';
import { scratchProject } from './scratch-project.js';

export { expect, ODD_TITLES };

export const reportUrl = (folder) => pathToFileURL(join(folder, 'stagelight-report/index.html')).href;

export async function openReport(page, folder, title = '') {
  await page.goto(reportUrl(folder));
  if (title) await page.getByRole('link').filter({ hasText: title }).click();
}

export const screen = (page) => page.getByRole('figure', { name: 'Terminal screen' });
export const position = (page) => page.getByLabel('Position');
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Runs the tests with `baselines` in their title to make those, and then all tests with other output. */
const sampleProject = (body, baselines, updateMode) => [
  async ({}, use) => {
    const folder = scratchProject(`projects: [{ name: 'unix' }]`);
    mkdirSync(join(folder, 'tmp'));
    writeFileSync(join(folder, 'a.spec.ts'), spec(body));
    const stagelight = (env, ...args) =>
      run('node', [cli, 'test', ...args], {
        cwd: folder,
        timeout: 0,
        env: { ...nestedRunEnv(join(folder, 'tmp')), TEST_WORKER_INDEX: undefined, CI: undefined, ...env },
      });
    await stagelight({ WORD: 'staging' }, '--update', '--grep', baselines);
    await stagelight({ WORD: 'canary', UNRECORDED: 'not-in-any-file' }, `--update-snapshots=${updateMode}`);
    await use(folder);
  },
  { scope: 'worker', timeout: 180_000 },
];

export const test = base.extend({
  browser: [
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  /** Fails a test whose page asks the network for anything, or throws. */
  page: async ({ browser }, use) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    const trouble = [];
    page.on('request', (request) => /^(file|data|blob):/.test(request.url()) || trouble.push(request.url()));
    page.on('pageerror', (error) => trouble.push(error.stack));
    page.on('dialog', (dialog) => trouble.push(dialog.message()));
    await use(page);
    await page.close();
    expect(trouble).toEqual([]);
  },

  /** The folder of a project that has had one run with every kind of result. */
  sample: sampleProject(SAMPLE_SPEC, 'snapshots', 'missing'),
  moments: sampleProject(MOMENTS_SPEC, 'texts', 'none'),

  /** Opens the sample's report from disk, and with a title, that test. */
  open: ({ page, sample }, use) => use((title) => openReport(page, sample, title)),
  openMoment: ({ page, moments }, use) => use((title) => openReport(page, moments, title)),
});
