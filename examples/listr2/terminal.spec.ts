import { expect, test } from 'stagelight';

test.use({ terminalOptions: { cols: 40, rows: 6, cwd: 'examples/listr2' } });

test('runs its tasks in order, and replaces their titles', async ({ terminal }) => {
  await terminal.spawn('node', ['cli.js']);

  await expect(terminal).toHaveShown([/[⠀-⣿] Linting/, '✔ No problems', /[⠀-⣿] Testing/, '✔ All green']);
  await expect(terminal).toHaveErased('Testing');
  await expect(terminal).toBeRestored();
  await expect(terminal).toMatchTextSnapshot('done.txt');
  await expect(terminal).toHaveScreenshot('done.png');
});

test('flickers: finished rows are erased and drawn again on each turn', async ({ terminal }) => {
  await terminal.spawn('node', ['cli.js', '600000']);

  await expect(terminal).toHaveShown(['⠋ Testing', '⠙ Testing', '⠹ Testing']);
  await expect(terminal).toFlicker({ max: 2 });
});

test('on Ctrl-C, marks the task as failed and exits with 127', async ({ terminal }) => {
  await terminal.spawn('node', ['cli.js', '600000']);
  await expect(terminal.getByText(/[⠀-⣿] Testing/)).toBeVisible();

  await terminal.press('Control+C');

  await expect(terminal).toHaveExited({ exitCode: 127 });
  await expect(terminal).toContainText('✖ Testing');
  await expect(terminal).toBeRestored();
});
