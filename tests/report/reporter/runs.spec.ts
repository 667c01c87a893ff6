import { readdirSync, renameSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { renderPng, screenOf } from 'stagelight/renderer';
import { playwrightCli } from '../../support/index.ts';
import { expect, openReport, press, test } from '../../support/report.ts';
import { sharedProject } from '../../support/shared-project.ts';

const SAYS = (title) => `test('${title}', async ({ terminal }) => {
  await sh(terminal, 'seq 5000 | tr "\\\\n" "\\\\r"; echo $WORD-${title}');
  await expect(terminal).toHaveScreenshot('s.png');
});`;

const oldPicture = () => renderPng(screenOf('old', { cols: 80, rows: 24 }));

test('two shards merge into one report, and --update shows before and after', async ({ project, workspace, page }) => {
  await project.spec(SAYS('first'), 'a.spec.ts');
  await project.spec(SAYS('second'), 'b.spec.ts');
  await workspace.write({
    'blobs/.keep': '',
    'snapshots/a.spec.ts/s.png': oldPicture(),
    'snapshots/b.spec.ts/s.png': oldPicture(),
  });
  for (const shard of [1, 2]) {
    await project.node([playwrightCli, 'test', `--shard=${shard}/2`, '--reporter=blob', '--update-snapshots=changed'], {
      WORD: 'new',
    });
    for (const blob of readdirSync(workspace.path('blob-report')))
      renameSync(workspace.path('blob-report', blob), workspace.path('blobs', blob));
  }
  rmSync(workspace.path('test-results'), { recursive: true });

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

test("Playwright's own report gets the final screen and the image slider", async ({ project, workspace, browser }) => {
  await project.spec(SAYS('first'));
  await workspace.write({ 'snapshots/a.spec.ts/s.png': oldPicture() });
  await project.test(['--reporter', 'html'], { WORD: 'new', PLAYWRIGHT_HTML_OPEN: 'never' });
  // The `page` fixture would fail this test, because Playwright's report makes network requests.
  const page = await browser.newPage();
  await page.goto(pathToFileURL(workspace.path('playwright-report/index.html')).href);
  await page.getByRole('link', { name: 'first' }).click();
  await expect(page.getByText('Slider').first()).toBeVisible();
  await expect(page.getByText('final-screen.txt').first()).toBeVisible();
  await page.close();
});

test.describe('in a run that keeps no output and stops after two failures', () => {
  // The tests run in one worker, so that the shared run is made once.
  test.describe.configure({ mode: 'default' });

  const sharedRun = sharedProject(async (project) => {
    await project.config(`preserveOutput: 'never'`);
    await project.spec(`test.skip('left out', () => {});
    test('long', async ({ terminal }) => {
      await sh(terminal, 'seq 9000; echo end; read');
      await expect(terminal).toContainText('end');
      await terminal.submit('hunter2', { secret: true });
    });
    test.describe(() => {
      test.use({ recording: 'on-failure' });
      for (const word of ['hi', 'bye']) test('expects ' + word, async ({ terminal }) => {
        await sh(terminal, 'echo hi');
        await expect(terminal).toHaveText(word);
      });
    });
    test.describe(() => {
      test.use({ recording: 'never', terminalOptions: { theme: { background: '#102030' } } });
      test('caught', async ({ terminal }) => {
        await sh(terminal, 'echo hi');
        await expect(terminal).toContainText('optional').catch(() => {});
        await test.step('group', () => expect(terminal).toContainText('fatal'));
      });
    });
    test('never reached', () => {});`);
    await project.test(['--max-failures=2']);
  });
  const open = async (page, title = '') => openReport(page, (await sharedRun()).project.dir, title);

  test('a long recording still plays, and its secrets stay blanked', async ({ page }) => {
    await open(page, 'long');
    await page.getByRole('link', { name: 'Submit' }).click();
    await expect(page.getByRole('figure', { name: 'Terminal screen' })).toContainText('end');
    await expect(page.getByLabel('Source of the step')).toContainText("submit('•••••••'");
  });

  test("recording: 'on-failure' keeps the recording of a failure, and only the final screen of a pass", async ({
    page,
  }) => {
    await open(page, 'expects bye');
    await expect(page.getByRole('region', { name: 'Player' })).toBeVisible();
    await open(page, 'expects hi');
    await expect(page.getByRole('figure', { name: 'Final screen' })).toBeVisible();
  });

  test('a test opens on the step that failed it, and not on one whose error was caught', async ({ page }) => {
    await open(page, 'caught');
    await expect(page.locator('[aria-current=step]')).toContainText("toContainText('fatal')");
    await expect(page.locator('.screen')).toHaveCSS('background-color', 'rgb(16, 32, 48)');
  });

  test('a test that was never reached is reported as not run, and not as skipped', async ({ page }) => {
    await open(page);
    await press(page, 'skipped 1');
    await press(page, 'not run 1');
    await page.getByRole('link', { name: 'never reached' }).click();
    await expect(page.getByText('This test did not run.')).toBeVisible();
  });
});

test('a test that Ctrl-C on the runner cut short gets no failure file', async ({ project, workspace, terminal }) => {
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
