import { readdirSync, renameSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { playwrightCli } from '../support/index.ts';
import { expect, test } from '../support/report.ts';

const openReport = (page, workspace) => page.goto(pathToFileURL(workspace.path('stagelight-report/index.html')).href);
const SAYS = (title) => `test('${title}', async ({ terminal }) => {
  await sh(terminal, 'seq 5000 | tr "\\\\n" "\\\\r"; echo $WORD-${title}');
  await expect(terminal).toHaveScreenshot('s.png');
});`;

test('two shards merge into one report, and --update shows before and after', async ({ project, workspace, page }) => {
  await project.spec(SAYS('first'), 'a.spec.ts');
  await project.spec(SAYS('second'), 'b.spec.ts');
  await project.test(['--update'], { WORD: 'old' });
  await workspace.write({ 'blobs/.keep': '' });
  for (const shard of [1, 2]) {
    await project.node([playwrightCli, 'test', `--shard=${shard}/2`, '--reporter=blob', '--update-snapshots=changed'], {
      WORD: 'new',
    });
    for (const blob of readdirSync(workspace.path('blob-report')))
      renameSync(workspace.path('blob-report', blob), workspace.path('blobs', blob));
  }
  for (const folder of ['test-results', 'stagelight-report']) rmSync(workspace.path(folder), { recursive: true });

  expect(
    (await project.node([playwrightCli, 'merge-reports', '--reporter', 'stagelight/reporter', 'blobs'])).output,
  ).toContain('2 updated');

  await openReport(page, workspace);
  await page.getByRole('link', { name: /^Snapshots/ }).click();
  for (const side of ['Before', 'After'])
    await expect(page.getByAltText(side).last()).toHaveJSProperty('naturalWidth', 736);
  await page.getByRole('link', { name: 'second' }).click();
  await page.getByRole('link', { name: 'toHaveScreenshot' }).click();
  await expect(page.getByRole('figure', { name: 'Terminal screen' })).toHaveText('new-second');
  await expect(page.getByRole('button', { name: 'Before' })).toBeVisible();
});

test('a spec that does not load shows as an error of the run', async ({ project, workspace, page }) => {
  await project.spec(`throw new Error('broken at the top');`);
  await project.test();
  await openReport(page, workspace);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Run failed');
  await expect(page.getByRole('region', { name: 'Error' }).first()).toContainText(/broken at the top.*a\.spec\.ts:3/);
});

test("recording: 'on-failure' keeps only those, and a long run draws and loads on demand", async ({
  project,
  workspace,
  page,
}) => {
  await project.config(`use: { recording: 'on-failure' }`);
  await project.spec(`for (let n = 0; n < 130; n++) test('case ' + n + '.', async ({ terminal }) => {
    await sh(terminal, 'echo hi');
    await expect(terminal).toHaveText(n === 129 ? 'bye' : 'hi');
  });`);
  await project.test();
  const loaded = [];
  page.on('request', (request) => request.url().includes('/data/') && loaded.push(request.url()));
  await openReport(page, workspace);
  await expect(page.locator('.file li')).toHaveCount(100);
  await page.getByRole('button', { name: 'Show more (30 left)' }).click();
  await expect(page.locator('.file li')).toHaveCount(130);
  expect(loaded).toEqual([]);
  await page.getByRole('link', { name: 'case 129.' }).click();
  await expect(page.getByRole('region', { name: 'Player' })).toBeVisible();
  expect(loaded).toHaveLength(1);
  await page.goBack();
  await page.getByRole('link', { name: 'case 0.' }).click();
  await expect(page.getByRole('figure', { name: 'Final screen' })).toBeVisible();
});

test("Playwright's own report gets the final screen and the image slider", async ({ project, workspace, browser }) => {
  await project.spec(SAYS('first'));
  await project.test(['--update'], { WORD: 'old' });
  await project.test(['--reporter', 'html'], { WORD: 'new', PLAYWRIGHT_HTML_OPEN: 'never' });
  // A page of its own, since that report tries to fetch, which our fixture counts as a failure.
  const page = await browser.newPage();
  await page.goto(pathToFileURL(workspace.path('playwright-report/index.html')).href);
  await page.getByRole('link', { name: 'first' }).click();
  await expect(page.getByText('Slider').first()).toBeVisible();
  await expect(page.getByText('final-screen.txt').first()).toBeVisible();
});
