import { expect as driverExpect } from 'stagelight/driver';
import { expect, failure, test } from '../../support/index.ts';

test("the driver's expect waits, negates, and fails with the same message", async ({ terminal, sh }) => {
  await sh('echo up; read');
  await driverExpect(terminal.getByText('up')).toBeVisible({ timeout: 0 });
  await driverExpect(terminal).not.toHaveShown('down', { soFar: true });

  const quick = driverExpect.configure({ timeout: 20 });
  const message = await failure(expect(terminal).not.toContainText('up', { timeout: 20 }));
  expect(await failure(quick(terminal, 'why').not.toContainText('up'))).toBe(`why\n\n${message}`);
  const { stack } = await quick(terminal)
    .toHaveExited()
    .catch((error) => error);
  expect(/^ +at .*/m.exec(stack)[0]).toContain('expect.spec.ts');
});

test("the driver's expect refuses bad input", async ({ terminal }) => {
  expect(await failure(driverExpect('text').toContainText('t'))).toContain('works on a terminal');
  expect(await failure(() => driverExpect.configure({ timeOut: 1 }))).toContain('has no option "timeOut"');
  expect(await failure(driverExpect(terminal).toMatchTextSnapshot())).toContain('Give it a name');
});
