import { pathToFileURL } from 'node:url';
import { decodePng } from '#renderer';
import { base64, escapes, kitty, sixel } from '../../support/emulators.ts';
import { filesIn } from '../../support/index.ts';
import { writeMadeUpReport } from '../../support/made-up-report.ts';
import { expect, test } from '../../support/report.ts';

const OUTPUT = `^]11;#123456|${sixel()}^[1;5H${kitty('', [0, 255, 0])}\n日本 🚀\x07^]9;Built|^]9;4;1;40|^]52;c;${base64('<b>')}|`;

test('the player draws images, colours, CJK and emoji, and has a lane for bells, notifications and the like', async ({
  project,
  workspace,
  page,
}) => {
  await project.spec(`test.use({ terminalOptions: { profile: 'modern' } });
    test('modern', async ({ terminal, openTerminal }) => {
      await terminal.spawn('printf', ['%s', ${JSON.stringify(escapes(OUTPUT))}]);
      await terminal.waitForExit();
      const plain = await openTerminal({ profile: 'xterm' });
      await plain.spawn('cat');
      await plain.press('Shift+Enter');
    });`);
  await project.test();
  await page.goto(pathToFileURL(workspace.path('stagelight-report/index.html')).href);
  await page.getByRole('link').filter({ hasText: 'modern' }).click();
  await expect(page.getByText("Press Shift+Enter (sent without Shift, in the 'xterm' profile)")).toBeVisible();
  await page.getByText('Wait for the exit').click();
  await page.getByLabel('Size').selectOption('Actual size');
  const screen = page.getByRole('figure', { name: 'Terminal screen' });
  await expect(screen.getByRole('img', { name: /image, 18×40/ })).toHaveCount(2);
  const colorsAlongTheTop = async () => {
    const { data, width } = decodePng(await screen.screenshot());
    return [17, 35, 53].map((x) => data.toString('hex', (20 * width + x) * 4, (20 * width + x) * 4 + 3));
  };
  await expect.poll(colorsAlongTheTop).toEqual(['ff0000', '123456', '00ff00']);
  const marks = page.getByRole('list', { name: 'beside the screen' }).getByRole('listitem');
  expect(await marks.evaluateAll((items) => items.map(({ ariaLabel }) => ariaLabel.replace(/ at .*/, '')))).toEqual([
    'Bell',
    'Notification Built',
    'Progress normal, 40%',
    'Copy <b>',
  ]);
  const loaded = () =>
    page.evaluate(() => [
      ...new Set([...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family)),
    ]);
  await expect.poll(loaded).toEqual(expect.arrayContaining(['Stagelight CJK', 'Stagelight Emoji']));

  // The next report needs neither of these fonts, so their files go.
  await writeMadeUpReport(workspace.dir, [{ title: 'plain ✔' }]);
  expect(filesIn(workspace.path('stagelight-report/data')).filter((file) => !file.endsWith('.js'))).toEqual([]);
});
