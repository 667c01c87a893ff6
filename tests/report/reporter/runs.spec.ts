import { readdirSync, renameSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { playwrightCli } from '../../support/index.ts';
import { expect, openReport, test } from '../../support/report.ts';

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

  await openReport(page, workspace.dir);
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
  await openReport(page, workspace.dir);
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
  await openReport(page, workspace.dir);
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

test('with preserveOutput off, a long recording still plays and its secrets stay blanked', async ({
  project,
  workspace,
  page,
}) => {
  await project.config(`preserveOutput: 'never'`);
  await project.spec(`test('long', async ({ terminal }) => {
    await sh(terminal, 'seq 9000; echo end; read');
    await expect(terminal).toContainText('end');
    await terminal.submit('hunter2', { secret: true });
  });`);
  await project.test();
  await openReport(page, workspace.dir);
  await page.getByRole('link', { name: 'long' }).click();
  await page.getByRole('link', { name: 'Submit' }).click();
  await expect(page.getByRole('figure', { name: 'Terminal screen' })).toContainText('end');
  await expect(page.getByLabel('Source of the step')).toContainText("submit('•••••••'");
});

test('a test opens on the step that failed it, and not on one that was caught or retried', async ({
  project,
  workspace,
  page,
}) => {
  await project.config(`use: { recording: 'never', terminalOptions: { theme: { background: '#102030' } } }`);
  await project.spec(`test('caught', async ({ terminal }) => {
    await sh(terminal, 'echo hi');
    await expect(terminal).toContainText('optional').catch(() => {});
    await test.step('group', () => expect(terminal).toContainText('fatal'));
  });`);
  await project.test();
  await openReport(page, workspace.dir);
  await page.getByRole('link', { name: 'caught' }).click();
  await expect(page.locator('[aria-current=step]')).toContainText("toContainText('fatal')");
  await expect(page.locator('.screen')).toHaveCSS('background-color', 'rgb(16, 32, 48)');
});

test('a test that Ctrl-C on the runner cut short is not written up as a failure', async ({
  project,
  workspace,
  terminal,
}) => {
  await project.spec(`test('endless', () => new Promise(() => console.log('started')));`);
  await terminal.spawn('node', [playwrightCli, 'test'], { cwd: workspace.dir, env: project.env, stdin: { text: '' } });
  await expect(terminal).toContainText('started', { timeout: 60_000 });
  await terminal.press('Control+C');
  await terminal.waitForExit();
  await expect(terminal).toHaveShown('1 interrupted');
  expect(readdirSync(workspace.path('stagelight-report')).sort()).toEqual([
    'data',
    'index.html',
    'snapshot-changes.json',
  ]);
});
