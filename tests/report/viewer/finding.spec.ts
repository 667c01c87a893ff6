import { cpSync, readdirSync, truncateSync } from 'node:fs';
import { fixture, playwrightCli } from '../../support/index.ts';
import { writeMadeUpReport } from '../../support/made-up-report.ts';
import { expect, openReport, reportUrl, screen, test } from '../../support/report.ts';

const passingTests = (count) => Array.from({ length: count }, (_, n) => ({ title: `good ${n}.` }));

test('failures come first, whole errors are searched, and Back finds the list as it was', async ({
  workspace,
  page,
}) => {
  await writeMadeUpReport(workspace.dir, [
    { title: 'bad a', error: 'first line\nneedle' },
    ...passingTests(130),
    { title: 'bad b', file: 'b.spec.ts', error: 'wrong' },
  ]);
  await openReport(page, workspace.dir);
  const rows = page.locator('.file li');
  await expect(rows.nth(1)).toContainText('bad b');
  await page.getByLabel('Search tests').fill('needle');
  await expect(rows).toHaveText([/bad a/]);

  await page.getByLabel('Search tests').fill('good');
  await page.getByRole('button', { name: 'Show more' }).click();
  const link = page.getByRole('link', { name: 'good 120.' });
  await link.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  await page.goBack();
  await expect(rows).toHaveCount(130);
  await expect(page.getByLabel('Search tests')).toHaveValue('good');
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test("a long list is drawn in parts, and a test's data is loaded only when it is opened", async ({
  workspace,
  page,
}) => {
  await writeMadeUpReport(workspace.dir, passingTests(130));
  const loaded = [];
  page.on('request', (request) => request.url().includes('/data/') && loaded.push(request.url()));
  await openReport(page, workspace.dir);
  await expect(page.locator('.file li')).toHaveCount(100);
  await page.getByRole('button', { name: 'Show more (30 left)' }).click();
  await expect(page.locator('.file li')).toHaveCount(130);
  expect(loaded).toEqual([]);
  await page.getByRole('link', { name: 'good 129.' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('good 129.');
  await expect.poll(() => loaded).toHaveLength(1);
});

test('an unknown test, attempt or step, and a truncated data file, each get a message', async ({
  workspace,
  browser,
}) => {
  await writeMadeUpReport(workspace.dir, [{ title: 'one' }]);
  // The `page` fixture would fail this test, because the truncated script throws.
  const page = await browser.newPage();
  await openReport(page, workspace.dir, 'one');
  const url = page.url();
  for (const [link, what] of [
    [`${reportUrl(workspace.dir)}#?test=x`, 'test'],
    [`${url}&attempt=4`, 'attempt'],
    [`${url}&step=9`, 'step'],
  ]) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(`no such ${what}`);
  }
  for (const file of readdirSync(workspace.path('stagelight-report/data')))
    truncateSync(workspace.path('stagelight-report/data', file), 25);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('is cut short or damaged');
  await page.close();
});

test('a blob report from the first release can be merged and opened', async ({ project, workspace, page }) => {
  cpSync(fixture('released/blob.zip'), workspace.path('blobs/blob.zip'));
  await project.node([playwrightCli, 'merge-reports', '--reporter', 'stagelight/reporter', 'blobs']);
  await openReport(page, workspace.dir, 'two terminals');
  await expect(screen(page)).toHaveText('second');
  await expect(page.getByRole('region', { name: 'missing.txt' })).toContainText("Failed: see the test's error");
  await page.getByRole('link', { name: 'sleep' }).click();
  await expect(page.locator('.tile figure')).toHaveText(['first', '']);
  await page.getByRole('link', { name: 'Press Enter' }).click();
  await expect(screen(page)).toHaveText('firstlater');
});
