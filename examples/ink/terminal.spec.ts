import { expect, test } from 'stagelight';

test.use({ terminalOptions: { cols: 40, rows: 8, cwd: 'examples/ink' } });

const isWindows = process.platform === 'win32';

test.beforeEach(async ({ terminal }) => {
  await terminal.spawn('node', ['cli.js']);
  await expect(terminal.getByBox('Deploy to')).toBeVisible();
  // Ink draws its first frame before it listens for keys, so wait for raw mode. Windows cannot report it.
  if (!isWindows) await expect(terminal).toHaveModes({ raw: true });
});

test('moves the selection', async ({ terminal }) => {
  await terminal.press('ArrowDown');

  await expect(terminal.getByBox('Deploy to').getByStyle({ inverse: true })).toHaveText('canary');
  await expect(terminal).toMatchTextSnapshot('menu.txt');
  await expect(terminal).toHaveScreenshot('menu.png');
});

test('replaces the menu with a spinner, and that with the result', async ({ terminal }) => {
  await terminal.press('Enter');

  await expect(terminal).toHaveShown(['◐ Working', '◓ Working', '◑ Working', '◒ Working', '✔ Live']);
  await expect(terminal).toHaveErased('Deploy to');
  await expect(terminal).toHaveErased('Working');
  await expect(terminal).toMatchFramesSnapshot('deploy.txt', { cycle: true });
  // Ink erases and redraws every row, but inside a synchronized update.
  await expect(terminal).not.toFlicker();
  await expect(terminal).toBeRestored();
});

test('takes Ctrl-C as a key, exits with 0 and leaves the menu', async ({ terminal }) => {
  test.skip(isWindows, 'Before raw mode, Ctrl-C would end the program');
  await terminal.press('Control+C');

  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).toBeRestored();
  await expect(terminal).not.toHaveErased('Deploy to');
});
