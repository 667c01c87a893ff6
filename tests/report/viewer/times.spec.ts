import { expect, lane, openReport, position, press, screen, step, test, time } from '../../support/report.ts';

// The tests run in one worker, so that the sample report is made once.
test.describe.configure({ mode: 'default' });

const citation = (page) => page.getByRole('region', { name: 'Error' }).getByRole('button');
const numberIn = (text) => Number(/(-?\d+) ms/.exec(text)[1]);

/** Checks two readings of one time. A time on the edge between two milliseconds may be rounded either way. */
const expectSameTime = (a, b) => expect(Math.abs(a - b)).toBeLessThanOrEqual(1);

test('a leak has one time in the error and on the timeline, and that time leads to its moment', async ({
  page,
  openTimes,
}) => {
  await openTimes('leak');
  const cited = numberIn(await citation(page).textContent());
  const bar = lane(page, 'Terminal 2: cursor hidden').getByRole('listitem');
  expectSameTime(numberIn(await bar.getAttribute('aria-label')), cited);
  await expect(lane(page, 'Terminal 1: events').getByRole('listitem').first()).toHaveAccessibleName(
    /^Spawn .* at 0 ms/,
  );
  await expect(lane(page, 'Runs').getByRole('listitem').first()).toHaveAccessibleName(/^sleep 0.1, -\d+ ms to/);

  await page.keyboard.press('Home');
  await citation(page).click();
  await expect(screen(page)).toContainText('starting working');
  await expect(page.locator('.focus .caption')).toContainText('running');
  expectSameTime(await time(page), cited);
  expectSameTime(numberIn(await position(page).textContent()), cited);
});

test('a move of the cursor is the answer to a key', async ({ page, openTimes }) => {
  await openTimes('cursor keys');
  await step(page, 'Press ArrowLeft').click();
  await expect(screen(page)).toHaveText('> echo ac');
  // The cursor is drawn in a piece of its own.
  await expect(screen(page).locator('.row').first().locator('span')).toHaveText(['> echo a', 'c']);
});

test('a failed not.toHaveShown opens on the frame with the text', async ({ page, openTimes }) => {
  await openTimes('forbidden');
  await expect(screen(page)).toHaveText('warning: oops');
  await expect(page.getByRole('note')).toHaveText('This is the frame that made the step fail.');
  await citation(page).last().click();
  await expect(screen(page)).toHaveText('finished');
  await citation(page).first().click();
  await expect(screen(page)).toHaveText('warning: oops');
});

test("Play plays a sweep's failed run from its start to its end, on the clock of its error", async ({
  page,
  openTimes,
}) => {
  await page.clock.install();
  await openTimes('sweep');
  const failed = page.getByRole('button', { name: /failed.*Ctrl-C at .one/ });
  await expect(failed).toHaveAttribute('aria-pressed', 'true');
  const bar = lane(page, 'Cursor hidden').getByRole('listitem');
  expectSameTime(numberIn(await bar.getAttribute('aria-label')), numberIn(await citation(page).textContent()));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, 'Play');
  await expect(page.locator('.caption')).toContainText('not started yet');
  await page.clock.runFor(20_000);
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  await expect(failed).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.caption')).toContainText('was ended by SIGINT');
  await expect(screen(page)).not.toContainText('two');
});

test('a search covers every terminal, and says when each hit appeared', async ({ page, openTimes }) => {
  await openTimes('leak');
  await press(page, 'Search');
  await page.getByLabel('Search all frames').fill('serving');
  const hit = page.getByRole('list', { name: 'Sightings' }).getByRole('button');
  await expect(hit).toHaveText(/^servingterminal 1, at \d+ ms, frame 1, row 0$/);
  await hit.click();
  await expect(screen(page)).toHaveText('serving');
  expectSameTime(await time(page), numberIn(await hit.textContent()));
});

test('two marks at one instant can both be seen and read', async ({ page, openTimes }) => {
  await openTimes('two effects');
  const marks = lane(page, 'Beside the screen').getByRole('listitem');
  await expect(marks).toHaveCount(2);
  const [copy, notification] = [await marks.first().boundingBox(), await marks.last().boundingBox()];
  expect(copy.y + copy.height).toBeLessThanOrEqual(notification.y + 0.1);
  await page.mouse.move(copy.x + 1, copy.y + 1);
  await expect(page.getByRole('note')).toHaveText(/^Copy hello at \d+ ms\sNotification Copied at \d+ ms$/);
});

test('attempts whose command lines differ say so', async ({ page, openTimes }) => {
  await openTimes('other flags');
  await press(page, 'Side by side');
  await expect(page.getByRole('row', { name: 'Command line' })).toContainText(/--some-long-option.*true --fast/);
});

test('a snapshot that fails differently in each retry has one diff, and the command that accepts it', async ({
  page,
  openTimes,
}) => {
  const expectLastDiff = async () => {
    await expect(page.getByRole('figure', { name: 'Actual' })).toHaveText('canary 1');
    await expect(page.getByText('To accept the failed snapshots')).toContainText('npx stagelight accept');
  };
  await openTimes('baseline');
  await expectLastDiff();
  await page.getByRole('link', { name: 'Snapshots' }).click();
  await expectLastDiff();
  await page.getByRole('link', { name: 'baseline' }).click();
  await expect(page.getByRole('button', { name: 'Retry 1' })).toHaveAttribute('aria-pressed', 'true');
  await expectLastDiff();
});

test("the scrollback opens at its end, and keeps the reader's place", async ({ page, openTimes }) => {
  await openTimes('scrolled');
  const row = (text) => page.getByRole('figure', { name: 'Scrollback' }).getByText(text, { exact: true });
  const expectInView = async (text) => {
    await page.locator('.inspector .panel').scrollIntoViewIfNeeded();
    await expect(row(text)).toBeInViewport();
  };
  await press(page, 'Scrollback');
  await expectInView('row 2989.');
  await page.getByRole('button', { name: 'Show earlier rows' }).click();
  await expectInView('row 2492.');
  await page.keyboard.press('ArrowLeft');
  await expect(screen(page)).toContainText(/3000\.b$/);
  await expectInView('row 2492.');
  await press(page, 'Sequences');
  await press(page, 'Scrollback');
  await expectInView('row 2492.');
});

test('the arrow keys scroll a wide source that was clicked, and step through frames otherwise', async ({
  page,
  openTimes,
}) => {
  await openTimes('scrolled');
  const source = page.locator('.error .source');
  await expect(screen(page)).toContainText(/c$/);
  await source.click();
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => source.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('heading', { level: 1 }).click();
  await page.keyboard.press('ArrowLeft');
  await expect(screen(page)).toContainText(/b$/);
});

test("Back returns the keyboard's focus to the test that was opened", async ({ page, openTimes }) => {
  await openTimes('');
  await page.getByRole('link', { name: 'sweep' }).press('Enter');
  await expect(screen(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'sweep' })).toBeFocused();
});

test('the list is searched by tag and by failing line, and its counts follow the search', async ({
  page,
  openTimes,
}) => {
  await openTimes('');
  await page.getByLabel('Search tests').fill('@teardown');
  await expect(page.locator('.file a')).toHaveText([/leak@teardown/]);
  await expect(page.getByRole('group', { name: 'Status' })).toHaveText('all 1failed 1flaky 0passed 0skipped 0');
  await page.getByLabel('Search tests').fill('"expect(retry).toBe(1)"');
  await expect(page.locator('.file a')).toHaveText([/other flags/]);
});

test.describe('on a phone', () => {
  test.beforeEach(({ page }) => page.setViewportSize({ width: 390, height: 800 }));

  test('Fit fits the columns in use, and every control is large enough for a finger', async ({ page, openTimes }) => {
    await openTimes('forbidden');
    await expect(screen(page)).toHaveText('warning: oops');
    expect((await screen(page).locator('.row').first().boundingBox()).height).toBe(20);
    expect(await page.locator('.tile .screen').evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
    const sizes = await page
      .locator('button:visible, select:visible, label:visible, .steps a')
      .evaluateAll((all) => all.map(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(42);
  });

  test('a command wraps between its words', async ({ page, openTimes }) => {
    await openTimes('other flags');
    const word = step(page, 'Spawn').getByText('--some-long-option=/with/a/path-in-it');
    const lineCount = (element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      return range.getClientRects().length;
    };
    expect(await word.evaluate(lineCount)).toBe(1);
  });
});

test("a report of check has the command's counts, and a warning's time leads to its moment", async ({
  page,
  project,
}) => {
  const command = ['printf', 'hi\\n\\033[?2004h'];
  const { stdout } = await project.stagelight(['check', '--only', 'restores,no-color', '--', ...command]);
  expect(stdout).toContain('0 failed, 1 warned, 1 passed, 0 skipped');
  await openReport(page, project.dir);
  await expect(page.getByRole('group', { name: 'Status' })).toHaveText('all 2failed 0warned 1passed 1skipped 0');
  await expect(page.getByRole('heading', { level: 2 }).first()).toContainText(`printf '${command[1]}'`);
  await expect(page.getByRole('link', { name: 'its course' })).toContainText('not judged');
  await page.getByRole('link', { name: /^warned restores/ }).click();
  await page.getByRole('region', { name: 'Warning' }).getByRole('button', { name: 'since' }).click();
  await expect(screen(page)).toHaveText('hi');
});

test('Escape in Vim is answered by its step to the left', async ({ page, openTimes }) => {
  await openTimes('escape');
  await step(page, 'Press Escape').click();
  await expect(screen(page).locator('.row').first().locator('span')).toHaveText(['ab', 'c']);
  await expect(page.getByRole('note')).not.toContainText('The next action');
});
