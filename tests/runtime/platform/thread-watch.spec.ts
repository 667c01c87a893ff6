import { ThreadWatch } from '#platform';
import { expect, internalsOf, test } from '../../support/index.ts';

test('a watch sees a program fall asleep, and a child that starts later get busy @linux', async ({ terminal }) => {
  await terminal.spawn('bash', ['-c', 'read; (echo Busy; while :; do :; done) & wait']);
  const watch = new ThreadWatch(internalsOf(terminal).supervisor.child.processTree);
  await expect.poll(() => watch.isBusy()).toBe(false);
  await terminal.press('Enter');
  await expect(terminal).toContainText('Busy');
  expect(watch.isBusy()).toBe(true);
  watch.close();
});
