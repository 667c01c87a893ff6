import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { renderImage, screenOf } from 'stagelight/renderer';
import { decodePng, readChunks } from '#renderer';
import { briefly, failure, filesIn } from '../../support/index.ts';
import { expect, ODD_TITLES, position, press, screen, test } from '../../support/report.ts';

// The tests run in one worker, so that the sample report is made once.
test.describe.configure({ mode: 'default' });

test('the run page totals, filters, searches and groups', async ({ page, open }) => {
  await open();
  const tests = page.locator('.file li');
  await expect(page.getByRole('group', { name: 'Status' }).getByRole('button')).toHaveText([
    'all 13',
    'failed 3',
    'flaky 1',
    'passed 8',
    'skipped 1',
  ]);
  await expect(page.getByRole('heading', { level: 2 }).first()).toContainText(/a\.spec\.ts unix.*s$/);
  await expect(tests.first()).toContainText('expect(terminal).toBeRestored() failed');
  await press(page, 'flaky 1');
  await expect(tests).toHaveText([/sometimes/]);
  await press(page, 'all 13');
  await page.getByLabel('Search tests').fill('NO term');
  await page.reload();
  await expect(tests.filter({ hasText: 'no terminal' })).toBeVisible();
  await expect(tests.filter({ hasText: 'drawing' })).toBeHidden();
});

test('a test opens on its failure, with the leak in red', async ({ page, open }) => {
  await open('teardown');
  await expect(page.getByRole('region', { name: 'Error' })).toContainText(/cursor hidden since[\s\S]*a\.spec\.ts:11/);
  await expect(page.locator('[aria-current=step]')).toContainText('toBeRestored()');
  await expect(page.getByLabel('Source of the step')).toContainText('a.spec.ts:11await expect(terminal)');
  await expect(page.getByRole('region', { name: 'Player' })).toContainText('50×8 · was ended by SIGINT');
  await expect(page.getByRole('list', { name: 'Cursor hidden' }).locator('.leaked')).toHaveAccessibleName(
    /still at the exit/,
  );
  await expect(page.locator('.leaked')).toHaveCount(1);
  for (const mark of [/^Spawn/, /^Resize to 50x8/, /^Ctrl-C/, /ended by SIGINT/])
    await expect(page.getByRole('list', { name: 'Events' }).getByRole('listitem', { name: mark })).toBeAttached();
  await expect(page.locator('.film .screen')).toHaveCount(7);
});

test('the keyboard steps through every frame, with its sequences in words and its changes marked', async ({
  page,
  open,
}) => {
  await open('teardown');
  await expect(position(page)).toContainText('Frame 3 of 3');
  await page.keyboard.press('Home');
  await expect(screen(page)).toContainText('flash');
  await page.keyboard.press('ArrowRight');
  await expect(screen(page)).toHaveText('✔ BuiltUploading');
  await expect(page.getByRole('table', { name: 'Escape sequences' }).getByRole('row')).toHaveText([
    'ESC[Kerase to the end of the row',
    'Uploadingtext',
  ]);
  await page.getByLabel('Highlight changes').check();
  await expect(page.locator('mark.changed').first()).toHaveCSS('top', '28px');
  await page.keyboard.press('ArrowLeft');
  await expect(position(page)).toContainText('Frame 1 of 3');
});

test('the player plays at a chosen speed, and can be scrubbed', async ({ page, open }) => {
  await page.clock.install();
  await open('teardown');
  await expect(screen(page)).toContainText('^C');
  await page.getByLabel('Time', { exact: true }).fill('0');
  await expect(screen(page)).toHaveText('');
  await page.getByLabel('Speed').selectOption('0.1');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, 'Play');
  await page.clock.runFor(32);
  await press(page, 'Pause');
  await page.clock.runFor(1000);
  // The 32 ms were two animation frames, which played at a tenth of the speed.
  const played = Number(await page.getByLabel('Time', { exact: true }).inputValue());
  expect(played).toBeGreaterThan(1);
  expect(played).toBeLessThan(3.3);
  await press(page, 'Play');
  await page.clock.resume();
  await expect(screen(page)).toContainText('^C');
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
});

test('a step has a link, shows before and after, and outlines its match', async ({ page, open }) => {
  await open('teardown');
  await page.getByRole('link', { name: "getByText('Uploading')" }).click();
  await page.reload();
  await expect(page.locator('mark.match')).toHaveCSS('width', '81px');
  await page.getByRole('link', { name: 'Resize' }).click();
  await expect(page.getByRole('region', { name: 'Player' })).toContainText('50×8 · running');
  await press(page, 'Before');
  await expect(page.getByRole('region', { name: 'Player' })).toContainText('60×8 · running');
});

test('search finds text that lived for no time', async ({ page, open }) => {
  await open('teardown');
  await press(page, 'Search');
  await page.getByLabel('Search all frames').fill('FLASH');
  await page.getByRole('button', { name: /flash.*erased by ESC\[K/ }).click();
  await expect(screen(page)).toContainText('flash');
});

test('the screen is text, has the colours and boxes of the PNG, and holds no markup', async ({ page, open }) => {
  await open('drawing');
  await expect(screen(page)).toContainText('link </script><img src=x onerror=alert(1)>');
  await expect(screen(page).locator('a, img')).toHaveCount(0);
  await screen(page).selectText();
  expect(await page.evaluate(() => getSelection().toString())).toContain('20\n┌─┐日本|\n└─┘');
  await page.evaluate(() => getSelection().empty());
  const left = async (locator) => (await locator.boundingBox()).x;
  expect((await left(screen(page).getByText('|'))) - (await left(screen(page)))).toBe(8 + 7 * 9);

  const { x, y } = await screen(page).boundingBox();
  const drawn = decodePng(
    await page.screenshot({ clip: { x: Math.round(x), y: Math.round(y), width: 100, height: 176 } }),
  );
  const png = renderImage(screenOf('\x1b[7H┌─┐\n└─┘\x1b[44m  ', { cols: 60, rows: 8 }), { cursor: false });
  const patch = ({ data, width }, y, columns) =>
    [...Array(20).keys()].map((dy) =>
      data.toString('hex', ((y + dy) * width + 8) * 4, ((y + dy) * width + 8 + 9 * columns) * 4),
    );
  expect([patch(drawn, 128, 3), patch(drawn, 148, 5)]).toEqual([patch(png, 128, 3), patch(png, 148, 5)]);
});

test('cells can be inspected, and the scrollback read', async ({ page, open }) => {
  await open('drawing');
  await screen(page).getByText('日').click();
  await expect(page.getByRole('table', { name: 'Cell' })).toContainText(
    /U\+65E5.*Width2Stylefg=red boldColours #e5626b on +#15171c/,
  );
  await press(page, 'Scrollback');
  await expect(page.getByRole('figure', { name: 'Scrollback' })).toContainText('1234567891011');
});

test('streams, runs, stub calls, requests and other terminals share the page', async ({ page, open }) => {
  await open('surroundings');
  for (const lane of ['Terminal 1: streams', 'Stub calls', 'Requests', 'Runs'])
    await expect(page.getByRole('list', { name: lane, exact: true }).getByRole('listitem').first()).toBeAttached();
  await page.getByRole('button', { name: /^1\. / }).click();
  await press(page, 'Activity');
  await expect(page.locator('.activities summary')).toHaveText([
    /stub git status/,
    /request POST \/chat.*status 200/,
    /run echo 'from the run'/,
  ]);
  await page.getByText('POST /chat').click();
  await expect(page.getByText('{"reply":"from the server"}')).toBeVisible();
  await expect(page.locator('.panel > .detail')).toContainText('from the stub');
  await page.getByRole('button', { name: /^2\. / }).click();
  await expect(screen(page)).toHaveText('second screen');
});

test('snapshots are marked, with changed cells, a slider and a diff', async ({ page, open }) => {
  await open('snapshots differ');
  const card = (name) => page.getByRole('region', { name });
  await expect(page.locator('.snapshot .tag')).toHaveText(['failed', 'failed', 'failed', 'unchanged']);
  await expect(card('word-unix.txt').getByRole('figure')).toHaveText(['Deployto staging now', 'Deployto canary now']);
  await expect(card('word-unix.txt').locator('mark.added:not(.line)')).toHaveCSS('left', '35px');
  await expect(card('word-unix.png')).toContainText('row 1, columns 3');
  await press(page, 'Slider');
  await page.getByLabel('Split').fill('20');
  await expect(page.locator('.stack > div').first()).toHaveCSS('clip-path', 'inset(0px 80% 0px 0px)');
  await press(page, 'Diff');
  await expect(page.getByAltText('Differing pixels')).toHaveJSProperty('naturalWidth', 556);
  await page.getByRole('link', { name: /^Snapshots/ }).click();
  await expect(page.getByRole('group', { name: 'Status' }).getByRole('button')).toHaveText([
    'all 9',
    'failed 3',
    'updated 0',
    'new 6',
  ]);
});

test("a flaky test's attempts play side by side from where they differ", async ({ page, open }) => {
  await open('sometimes');
  await press(page, 'Side by side');
  await expect(position(page)).toContainText('Frame 3 of 4 · they first differ at frame 3');
  await expect(page.getByRole('figure')).toHaveText(['bad!', 'good']);
  await press(page, 'Play');
  await expect(page.getByRole('figure')).toHaveText(['last', 'last']);
});

test('tests with no terminal, no recording or no run still show', async ({ page, open }) => {
  await open('no terminal');
  await expect(page.getByText('printed by the test')).toBeVisible();
  await open('unrecorded');
  await expect(page.getByRole('figure', { name: 'Final screen' })).toHaveText('finally');
  await open('not today');
  await expect(page.getByRole('img', { name: 'skipped' })).toBeVisible();
});

test('odd titles get their snapshots, traces and pages', async ({ page, open }) => {
  for (const title of ODD_TITLES) {
    await open(title);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(title);
    await expect(screen(page)).toHaveText('odd.');
    await expect(page.locator('.snapshot .tag')).toHaveText('new');
  }
});

test('a recording downloads as an asciicast that asciinema plays', async ({ page, open, terminal }, testInfo) => {
  await open('teardown');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download .cast')]);
  expect(download.suggestedFilename()).toBe('teardown.cast');
  await download.saveAs(testInfo.outputPath('a.cast'));
  await terminal.spawn('asciinema', ['play', testInfo.outputPath('a.cast')]);
  await expect(terminal).toHaveShown(['✔ Built', 'flash', 'Uploading']);
  await expect(terminal).toHaveExited({ exitCode: 0 });
});

test('a failure has a Markdown account', async ({ page, open, sample }) => {
  const folder = join(sample, 'stagelight-report/failures');
  const markdown = readFileSync(
    join(
      folder,
      filesIn(folder).find((file) => file.startsWith('teardown')),
    ),
    'utf8',
  );
  expect(markdown).toMatch(
    /^# Failed: ` teardown `[\s\S]*cursor hidden[\s\S]*\*\*Failed:\*\* ` expect\(terminal\).toBeRestored\(\) ` \(line 11\)[\s\S]*## Last screen[\s\S]*Uploading\^C/,
  );
  await open('teardown');
  await page.getByText('This failure as Markdown').click();
  await expect(page.locator('.markdown pre')).toHaveText(markdown);
});

test('neither secrets nor the environment are in anything written', async ({ page, open, sample }) => {
  const files = ['stagelight-report', 'snapshots', 'test-results'].flatMap((folder) =>
    filesIn(join(sample, folder)).map((file) => join(sample, folder, file)),
  );
  // Playwright writes error-context.md itself, so we cannot blank it.
  for (const file of files.filter((name) => !name.endsWith('error-context.md'))) {
    const content = readFileSync(file);
    const cells = file.endsWith('.png') && readChunks(content).find(({ type }) => type === 'stGL');
    expect(
      String(cells ? inflateSync(cells.data) : content).match(/typed-pw|sk-configured|not-in-any-file/)?.[0],
      file,
    ).toBeUndefined();
  }
  await open('hush');
  await page.keyboard.press('End');
  await expect(screen(page)).toHaveText(`key is really ${'•'.repeat(13 + 12 + 12)}`);
  await expect(page.getByRole('link', { name: 'Submit' })).toContainText(`"${'•'.repeat(12)}"`);
});

test('the report fits a phone, and follows the light or dark setting', async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  for (const title of ['', 'teardown', 'snapshots differ', 'surroundings', ODD_TITLES[3]]) {
    await open(title);
    if (title) await expect(screen(page)).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), title).toBe(375);
  }
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(245, 245, 242)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(14, 16, 19)');
});

test("the same expect reports the browser's own failures", async ({ page }) => {
  await page.setContent('<title>T</title><p>hi</p>');
  await expect(page).toHaveTitle('T');
  await expect(page.getByText('bye')).not.toBeVisible();
  expect(await failure(expect(page.locator('p')).toHaveText('bye', briefly))).toContain("locator('p')");
  expect(await failure(expect(page.locator('p')).not.toBeVisible(briefly))).toContain('not.toBeVisible');
});
