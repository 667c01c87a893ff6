import { expect, lane, position, press, screen, step, test, time } from '../../support/report.ts';

// The tests run in one worker, so that the sample report is made once.
test.describe.configure({ mode: 'default' });

const screens = (page) => page.locator('.tile figure');

test.describe('one clock', () => {
  test('a step that is no terminal call shows the screens of its moment', async ({ page, openMoment }) => {
    await openMoment('server and client');
    await expect(page.locator('[aria-current=step]')).toContainText('toBe');
    await expect(screens(page)).toHaveText(['listening', 'client']);
    await expect(screen(page)).toHaveText('client');
    await step(page, 'prepare').click();
    await expect(screens(page)).toHaveText(['listening', '']);
    await expect(page.locator('.caption').last()).toContainText('not started yet');
    await step(page, 'Press Enter').click();
    await expect(screens(page)).toHaveText(['listeningserved', 'client']);
    await page.getByLabel('All terminals').uncheck();
    await expect(screens(page)).toHaveText(['listeningserved']);
  });

  test('the timeline has an axis, lasts as long as the test and holds all that happened', async ({
    page,
    openMoment,
  }) => {
    await openMoment('server and client');
    await expect(page.getByRole('list', { name: 'Time axis' })).toContainText(/(^|ms)0 ms\d/);
    expect(Number(await page.getByLabel('Time', { exact: true }).getAttribute('max'))).toBeGreaterThan(300);
    const left = async (name) => (await lane(page, name).getByRole('listitem').first().boundingBox()).x;
    const order = ['Terminal 1: events', 'Runs', 'Requests', 'Stub calls', 'Terminal 2: events'];
    const lefts = await Promise.all(order.map(left));
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
    await press(page, 'Activity');
    await expect(page.locator('.activities summary')).toHaveText([
      /sleep 0.3 \d/,
      /ping \d/,
      /git log \d/,
      /git log \d/,
    ]);
  });

  test('a test with no terminal has a timeline too', async ({ page, openMoment }) => {
    await openMoment('only runs');
    await expect(lane(page, 'Runs').getByRole('listitem')).toHaveAccessibleName(/^echo alone/);
    await expect(page.locator('.activities')).toContainText('echo alone');
  });

  test('After shows what an input did', async ({ page, openMoment }) => {
    await openMoment('editor');
    await step(page, 'Type').click();
    await expect(screen(page)).toContainText(/apples and pears.*-- INSERT --/);
    await step(page, 'Press Escape').click();
    await expect(screen(page)).not.toContainText('INSERT');
    await expect(screen(page)).toContainText('apples and pears');
    await press(page, 'Before');
    await expect(screen(page)).toContainText('-- INSERT --');
  });

  test("a click on the chosen step goes back to it, and adds nothing to the browser's history", async ({
    page,
    openMoment,
  }) => {
    await openMoment('editor');
    await step(page, 'Spawn').click();
    await step(page, 'Type').click();
    await page.keyboard.press('Home');
    await expect(screen(page)).not.toContainText('pears');
    await step(page, 'Type').click();
    await expect(screen(page)).toContainText('pears');
    await page.goBack();
    await expect(page.getByLabel('Search tests')).toBeVisible();
  });

  test('a sweep marks the run that failed, and each run lists its own calls', async ({ page, openMoment }) => {
    await openMoment('swept');
    const tabs = page.getByRole('group', { name: 'Terminal' }).getByRole('button');
    await expect(tabs).toHaveText([/^ ?1\. Ctrl-C at .one/, /^✕ 2\. Ctrl-C at .two/]);
    await expect(tabs.last()).toHaveAttribute('aria-pressed', 'true');
    await press(page, 'Activity');
    await expect(page.locator('.activities summary')).toHaveText([/git two/]);
    await tabs.first().click();
    await expect(page.locator('.activities summary')).toHaveText([/git one/]);
    await expect(screen(page)).toContainText('call 1');
    const scrubber = page.getByLabel('Time', { exact: true });
    await scrubber.fill(await scrubber.getAttribute('max'));
    await expect(screen(page)).toContainText('call 1');
  });
});

test.describe('two attempts', () => {
  for (const [title, row] of [
    ['exit code', 'Endingexited with code 3exited with code 0'],
    ['hidden cursor', 'Modes left oncursor hiddennone'],
    ['piped', /stdout, line 2.b..c./],
    ['scrolled off', /Scrollback, line 1.old..new./],
    ['timing alone', 'only timing differed'],
  ] as const) {
    test(`that differ in ${title} say so`, async ({ page, openMoment }) => {
      await openMoment(title);
      await press(page, 'Side by side');
      await expect(page.getByRole('region', { name: 'Differences' })).toContainText(row);
      await expect(page.getByText('only timing')).toHaveCount(title === 'timing alone' ? 1 : 0);
    });
  }

  test("are aligned past a spinner's extra turns, and have the player's keys and scrubber", async ({
    page,
    openMoment,
  }) => {
    await openMoment('spinner');
    await press(page, 'Side by side');
    await expect(page.getByRole('figure')).toHaveText(['wrong', 'right']);
    await expect(lane(page, 'Frames').getByRole('listitem', { name: 'different' })).toHaveCount(1);
    await page.keyboard.press('End');
    await expect(page.getByRole('figure')).toHaveText(['ended', 'ended']);
    await expect(page.locator('mark')).toHaveCount(0);
    await page.getByLabel('Time', { exact: true }).fill('0');
    await expect(position(page)).toContainText('Frame 1 of 11');
  });
});

test.describe('a snapshot card', () => {
  const card = (page, name) => page.getByRole('region', { name });

  test('marks an added blank line', async ({ page, openMoment }) => {
    await openMoment('texts');
    const [expected, actual] = [0, 1].map((side) => card(page, 'blank').getByRole('figure').nth(side));
    await expect(actual.locator('mark.line.added')).toHaveCSS('top', '28px');
    await expect(expected.locator('mark.line.absent')).toHaveCSS('top', '28px');
  });

  test('marks the changed word alone, brings it into view, and scrolls both panes', async ({ page, openMoment }) => {
    await openMoment('texts');
    const wide = card(page, 'wide');
    await wide.scrollIntoViewIfNeeded();
    const word = wide.locator('mark.added:not(.line)');
    await expect(word).toHaveCSS('width', `${'canary'.length * 9}px`);
    await expect(word).toBeInViewport();
    await wide
      .locator('.screen')
      .first()
      .evaluate((pane) => pane.scrollTo(100, 0));
    await expect(wide.locator('.screen').last()).toHaveJSProperty('scrollLeft', 100);
  });

  test('lists all changes of a picture, at one scale, with a line that can be dragged', async ({
    page,
    openMoment,
  }) => {
    await openMoment('texts');
    const sized = card(page, 'sized');
    await expect(sized.locator('.changes')).toContainText('row 29,');
    const scaleOf = (alt) => sized.getByAltText(alt).evaluate((image) => image.width / image.naturalWidth);
    await expect.poll(() => scaleOf('Actual')).toBeLessThan(0.7);
    expect(await scaleOf('Actual')).toBeCloseTo(await scaleOf('Expected'), 2);
    await press(page, 'Slider');
    await sized.locator('.stack').hover();
    const { x, y, width, height } = await sized.locator('.stack').boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + width / 4, y + height / 2);
    await expect(page.getByLabel('Split')).toHaveValue('25');
  });

  test('says why it failed, where there is nothing to compare', async ({ page, openMoment }) => {
    await openMoment('texts');
    await expect(card(page, 'missing')).toContainText(
      'there is no baseline, and none was written because updates are off',
    );
    await expect(card(page, 'part')).toContainText("getByText('box') matched nothing");
  });
});

test('a hit in the scrollback opens that line, and a cut list of hits says so', async ({ page, openMoment }) => {
  await openMoment('long list');
  await press(page, 'Search');
  await page.getByLabel('Search all frames').fill('row');
  await expect(page.getByText('3000 found; the first 200 are listed')).toBeVisible();
  await page.getByLabel('Search all frames').fill('row 700.');
  await page.getByRole('button', { name: /row 700.*in the scrollback/ }).click();
  await page.locator('.panel').scrollIntoViewIfNeeded();
  await expect(page.getByRole('figure', { name: 'Scrollback' }).getByText('row 700.')).toBeInViewport();
});

test('Space plays after a click on a button, and presses one that Tab led to', async ({ page, openMoment }) => {
  await page.clock.install();
  await openMoment('editor');
  await press(page, 'Search');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, 'Sequences');
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await press(page, 'Sequences');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(page.getByLabel('Search all frames')).toBeVisible();
});

test.describe('a small window', () => {
  test('of 1366×650 holds the screens, the controls and the lanes together', async ({ page, openMoment }) => {
    await page.setViewportSize({ width: 1366, height: 650 });
    for (const title of ['editor', 'server and client', 'swept']) {
      await openMoment(title);
      const height = async () => {
        const [player, lanes] = await Promise.all(
          ['Player', 'Timeline'].map((name) => page.getByRole('region', { name }).boundingBox()),
        );
        return lanes.y + lanes.height - player.y;
      };
      await expect.poll(height, title).toBeLessThan(650);
      await expect(page.locator('.lane ul:empty')).toHaveCount(0);
    }
    await expect(screen(page).locator('.row')).toHaveCount(4);
  });

  test('lays no label of a lane over another', async ({ page, openMoment }) => {
    await openMoment('crowded');
    const labels = lane(page, 'Events').locator('span');
    await expect(labels).toHaveCount(6);
    for (const width of [1280, 390]) {
      await page.setViewportSize({ width, height: 700 });
      const boxes = await labels.evaluateAll((all) => all.map((label) => label.getBoundingClientRect().toJSON()));
      const shown = boxes.filter((box) => box.width > 0).sort((a, b) => a.left - b.left);
      expect(shown.length).toBeGreaterThan(0);
      expect(shown.filter(({ left }, index) => left < shown[index - 1]?.right)).toEqual([]);
    }
  });

  test('of a phone enlarges text, keeps the screen in view, and moves no control', async ({ page, openMoment }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    await openMoment('server and client');
    await page.getByLabel('Size').selectOption('Actual size');
    await expect.poll(async () => (await screen(page).locator('.row').first().boundingBox()).height).toBe(20);
    const layout = () =>
      page
        .locator('.controls button, .steps a')
        .evaluateAll((all) => all.map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]));
    const before = await layout();
    for (const name of ['Spawn', 'prepare', 'served']) {
      await step(page, name).last().click();
      await expect(screen(page)).toBeInViewport();
      expect(await layout()).toEqual(before);
    }
    const cut = await page
      .locator('.lane > span')
      .evaluateAll((all) => all.filter((name) => name.scrollWidth > name.clientWidth));
    expect(cut).toEqual([]);
    await expect(page.locator('[title]')).toHaveCount(0);
  });

  test('of a phone seeks on a tap, which also reads out a mark, and not on a vertical swipe', async ({
    page,
    openMoment,
  }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    const device = await page.context().newCDPSession(page);
    await device.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    const touch = async (points) => {
      for (const [index, point] of points.entries())
        await device.send('Input.dispatchTouchEvent', {
          type: index ? 'touchMove' : 'touchStart',
          touchPoints: [point],
        });
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await openMoment('server and client');
    const bar = lane(page, 'Runs').getByRole('listitem').first();
    await bar.evaluate((element) => element.scrollIntoView({ block: 'end' }));
    const box = await bar.boundingBox();
    const x = box.x + box.width / 2;
    const y = box.y + 5;
    const start = await time(page);
    await touch([{ x, y }]);
    await expect(page.getByRole('note')).toContainText('sleep 0.3');
    const tapped = await time(page);
    expect(tapped).toBeLessThan(start);
    await touch([0, 20, 40, 60].map((distance) => ({ x: x + 50, y: y - distance })));
    expect(await time(page)).toBe(tapped);
  });
});
