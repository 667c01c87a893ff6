import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.js';
import { test as base, expect } from './index.ts';
import { MOMENTS_SPEC } from './sample-moments.ts';
import { ODD_TITLES, SAMPLE_SPEC } from './sample-run.ts';
import { TIMES_SPEC } from './sample-times.ts';
import { sharedProject } from './shared-project.ts';

export { expect, ODD_TITLES };

export const reportUrl = (folder) => pathToFileURL(join(folder, 'stagelight-report/index.html')).href;

export async function openReport(page, folder, title = '') {
  await page.goto(reportUrl(folder));
  if (title) await page.getByRole('link').filter({ hasText: title }).click();
}

export const screen = (page) => page.getByRole('figure', { name: 'Terminal screen' });
export const position = (page) => page.getByLabel('Position');
export const step = (page, name) => page.getByRole('list', { name: 'Steps' }).first().getByRole('link', { name });
export const lane = (page, name) =>
  page.getByRole('region', { name: 'Timeline' }).getByRole('list', { name, exact: true });
export const time = async (page) => Number(await page.getByLabel('Time', { exact: true }).inputValue());
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Makes the baselines of the tests that have `baselines` in their title, and then runs all tests with other output. */
const sampleProject = (body, baselines, updateMode) =>
  sharedProject(async (project) => {
    await project.config(`projects: [{ name: 'unix' }]`);
    await project.spec(body);
    await project.test(['--update', '--grep', baselines], { WORD: 'staging' });
    await project.test([`--update-snapshots=${updateMode}`], { WORD: 'canary', UNRECORDED: 'not-in-any-file' });
  });

const sampleRun = sampleProject(SAMPLE_SPEC, 'snapshots', 'missing');
const momentsRun = sampleProject(MOMENTS_SPEC, 'texts', 'none');
const timesRun = sampleProject(TIMES_SPEC, 'baseline', 'none');

export const test = base.extend({
  browser: [
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  /** A page that fails the test if it makes a network request, throws or opens a dialog. */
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
  sample: async ({}, use) => use((await sampleRun()).project.dir),
  /** The folder of a project whose tests have several terminals, attempts or snapshots to compare. */
  moments: async ({}, use) => use((await momentsRun()).project.dir),

  /** Opens the sample's report from the disk. Given a title, it goes on to the page of that test. */
  open: ({ page, sample }, use) => use((title) => openReport(page, sample, title)),
  openMoment: ({ page, moments }, use) => use((title) => openReport(page, moments, title)),
  openTimes: async ({ page }, use) => {
    const { project } = await timesRun();
    await use((title) => openReport(page, project.dir, title));
  },
});
