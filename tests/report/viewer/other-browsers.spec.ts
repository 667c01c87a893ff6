import { existsSync, readFileSync } from 'node:fs';
import { findProgram } from '../../../scripts/setup.js';
import { OTHER_BROWSERS } from '../../support/other-browsers.ts';
import { expect, reportUrl, test } from '../../support/report.ts';

/** Returns the points at some fractions of an element's width, or null while there is no such element. */
function pointsOn({ selector, fractions }) {
  const element = document.querySelector(selector);
  element?.scrollIntoView({ block: 'center' });
  const box = element?.getBoundingClientRect();
  return box
    ? fractions.map((at) => ({ x: Math.round(box.left + at * box.width), y: Math.round(box.top + box.height / 2) }))
    : null;
}

for (const { name, programs, open } of OTHER_BROWSERS) {
  test(`the report plays, scrubs and downloads in ${name} @full`, async ({ project, workspace, terminal }) => {
    test.skip(!programs.every((program) => findProgram(program)), `This needs ${programs.join(', ')}`);
    await project.spec(`test('one', async ({ terminal }) => {
      await sh(terminal, 'printf "┌first┐"; sleep 1; printf "\\\\r\\\\e[Klast"');
      await terminal.waitForExit();
      await expect(terminal).toHaveText('other');
    });`);
    await project.test();
    const browser = await open({ workspace, terminal });
    const screen = () => browser.evaluate(() => document.querySelector('[aria-label="Terminal screen"]')?.textContent);
    const drag = async (selector, ...fractions) => {
      const points = () => browser.evaluate(pointsOn, { selector, fractions });
      await expect.poll(points).not.toBeNull();
      await browser.drag(...(await points()));
    };
    const click = (selector) => drag(selector, 0.5, 0.5);
    try {
      await browser.goto(reportUrl(workspace.dir));
      await click('.file a');
      await expect.poll(screen).toBe('last');
      await click('[aria-label="Previous frame"]');
      await expect.poll(screen).toBe('┌first┐');
      await browser.press('End');
      await expect.poll(screen).toBe('last');

      // The longest step is the wait for the exit, and in its middle the program sleeps.
      await drag('[aria-label^="Wait for"]', 0.99, 0.5);
      await expect.poll(screen).toBe('┌first┐');
      await drag('[aria-label^="Wait for"]', 0.5, 1.01);
      await expect.poll(screen).toBe('last');

      await click('.inspector > .toolbar > button');
      const download = workspace.path('~/one.cast');
      await expect
        .poll(() => existsSync(download) && readFileSync(download, 'utf8'))
        .toEqual(expect.stringMatching(/^{"version":2.*┌first┐.*last/s));
    } finally {
      await browser.close();
    }
  });
}
