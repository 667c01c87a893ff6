// What packages/test/src/snapshots/playwright-result.ts takes from Playwright's untyped matcher results.
import { expect, test } from '../support/index.ts';

test('a missing baseline is written and fails, the test goes on, and no retry calls it flaky', async ({ project }) => {
  await project.spec(`test('t', async ({ terminal }) => {
    await sh(terminal, 'echo hi');
    await expect(terminal).toMatchTextSnapshot('one.txt');
    await expect(terminal).toHaveScreenshot('two.png');
  });`);

  const { exitCode, output } = await project.test(['--retries', '2']);

  expect(exitCode).toBe(1);
  expect(output).toContain('1 failed');
  expect(output).not.toMatch(/flaky|retry #/i);
  expect(output).toMatch(/> 5 \|.*one\.txt/);
  expect(project.snapshots()).toEqual(['a.spec.ts/one.txt', 'a.spec.ts/two.png']);
  expect((await project.test()).exitCode).toBe(0);
});
