import puppeteer from 'puppeteer-core';
import { findProgram } from '../../../scripts/setup.js';
import { expect, reportUrl, test } from '../../support/report.ts';

// This test uses Puppeteer, because Playwright can only drive its own build of Firefox.
test('the report works in Firefox @full', async ({ project, workspace }) => {
  const executablePath = findProgram('firefox-esr');
  test.skip(!executablePath, 'Firefox ESR is not installed');
  await project.spec(`test('one', async ({ terminal }) => {
    await sh(terminal, 'printf "┌first┐\\\\r\\\\e[Klast"');
    await expect(terminal).toHaveText('other');
  });`);
  await project.test();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    userDataDir: workspace.path('profile'),
  });
  try {
    const page = await browser.newPage();
    const screen = () => page.evaluate(() => document.querySelector('[aria-label="Terminal screen"]')?.textContent);
    await page.goto(reportUrl(workspace.dir));
    await page.locator('.file a').click();
    await expect.poll(screen).toBe('last');
    await page.locator('[aria-label="Previous frame"]').click();
    await expect.poll(screen).toBe('┌first┐');
    await page.keyboard.press('Home');
    await page.keyboard.press('End');
    await expect.poll(screen).toBe('last');
  } finally {
    await browser.close();
  }
});
