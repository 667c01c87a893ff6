import { cpSync, readdirSync, truncateSync } from 'node:fs';
import { fixture, playwrightCli } from '../../support/index.ts';
import { expect, openReport, press, reportUrl, screen, test } from '../../support/report.ts';

test('failures come first, whole errors are searched, and Back finds the list as it was', async ({
  project,
  workspace,
  page,
}) => {
  await project.spec(`test('bad a', () => { throw new Error('first line\\nneedle'); });
    for (let n = 0; n < 130; n++) test('good ' + n + '.', () => {});`);
  await project.spec(`test('bad b', () => expect(1).toBe(2));`, 'b.spec.ts');
  await project.test();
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

test('an unknown test, attempt or step, and a cut data file, get a message', async ({
  project,
  workspace,
  browser,
}) => {
  await project.spec(`test('one', () => {});`);
  await project.test();
  // A page of its own, since a cut script throws.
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

test('tests that did not run are not skipped', async ({ project, workspace, page }) => {
  await project.spec(
    `test.skip('left out', () => {}); test('fails', () => expect(1).toBe(2)); test('never reached', () => {});`,
  );
  await project.test(['--max-failures=1']);
  await openReport(page, workspace.dir);
  await press(page, 'skipped 1');
  await press(page, 'not run 1');
  await page.getByRole('link', { name: 'never reached' }).click();
  await expect(page.getByText('This test did not run.')).toBeVisible();
});

test('a blob of the first release opens', async ({ project, workspace, page }) => {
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
