import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../tests/support/chromium.js';
import { execute, project, STAGELIGHT } from './bench-folder.js';
import { time, timeInTurns } from './probes/timing.js';

function reportOf(name, body) {
  const folder = project(name, { 'a.spec.ts': `import { test } from 'stagelight'; ${body}` });
  execute(folder, STAGELIGHT, 'test');
  return pathToFileURL(join(folder, 'stagelight-report/index.html')).href;
}

export async function measureReport() {
  const [few, many] = [20, 2000].map((count) =>
    reportOf(
      `report-${count}`,
      `for (let n = 0; n < ${count}; n++) test('test ' + n, ({ terminal }) => terminal.spawn('true'));`,
    ),
  );
  const long = reportOf(
    'report-long',
    `test('long', async ({ terminal }) => {
    await terminal.spawn('seq', ['-s', '\\r\\x1b[K', '100000']);
    await terminal.waitForExit();
  });`,
  );
  const browser = await launchChromium();
  const page = await browser.newPage();
  const open = (url) => async () => {
    await page.goto(url);
    await page.locator('.file li').first().waitFor();
  };
  const opening = await timeInTurns(9, { few: open(few), many: open(many) });
  await open(long)();
  const load = await time(async () => {
    await page.getByRole('link', { name: 'long' }).click();
    await page.getByText('of 100000').waitFor();
  });
  const seek = await page.evaluate(async () => {
    const scrubber = document.querySelector('.scrubber');
    const start = performance.now();
    for (let round = 0; round < 100; round++) {
      scrubber.value = (scrubber.max * ((round * 37) % 100)) / 100;
      scrubber.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
      document.body.getBoundingClientRect();
    }
    return (performance.now() - start) / 100;
  });
  await browser.close();
  return { ...opening, load, seek };
}
