import { expect, test } from 'stagelight';

test.use({ terminalOptions: { cols: 40, rows: 6, cwd: 'examples', timezoneId: 'UTC' } });

test.beforeEach(({ terminal }) => terminal.clock.pauseAt('2030-01-31T09:00:00Z'));

test('counts ten minutes down', async ({ terminal }) => {
  await terminal.spawn('node', ['clock/countdown.js']);
  await expect(terminal).toHaveText('10:00 left');

  await terminal.clock.runFor('09:59');
  await expect(terminal).toHaveText('00:01 left');

  await terminal.clock.runFor(1000);
  await expect(terminal).toContainText(/Tea is ready at 9:10:00\sAM/);
  await expect(terminal).toHaveExited({ exitCode: 0 });
});

test("steps through ora's frames", async ({ terminal }) => {
  await terminal.spawn('node', ['ora/cli.js', '100']);
  await expect(terminal).toHaveText('⠋ Building');

  await terminal.clock.runFor(20);
  expect(terminal.screen().text()).toBe('⠙ Building');
  await expect(terminal).toHaveScreenshot('ora.png');

  await terminal.clock.runFor(1000);
  await expect(terminal).toMatchFramesSnapshot('ora.txt');
});

test("films Ink's progress", async ({ terminal }) => {
  await terminal.spawn('node', ['ink/cli.js']);
  await expect(terminal).toHaveModes({ raw: true });
  await terminal.press('Enter');

  await terminal.clock.runFor(1000);

  await expect(terminal).toMatchFramesSnapshot('ink.txt');
});

test("films listr2's tasks", async ({ terminal }) => {
  await terminal.spawn('node', ['listr2/cli.js']);

  await terminal.clock.runFor(1000);

  await expect(terminal).toMatchFramesSnapshot('listr2.txt');
});
