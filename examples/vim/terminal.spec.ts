import { expect, test } from 'stagelight';

test.use({ terminalOptions: { cols: 60, rows: 10 } });

test.beforeEach(async ({ terminal, workspace }) => {
  await workspace.write({ 'list.txt': 'apples\nbread\ncoffee\n' });
  await terminal.spawn('vim', ['-u', 'NONE', '-N', '-n', '--cmd', 'set number shortmess+=F', 'list.txt'], {
    cwd: workspace.dir,
  });
  await expect(terminal.getByText('coffee')).toBeVisible();
});

test('edits and saves a file', async ({ terminal, workspace }) => {
  await terminal.type('Godates');
  await expect(terminal.row(3)).toHaveText('  4 dates');
  await expect(terminal.row(-1)).toHaveText('-- INSERT --');
  await expect(terminal.getByText('INSERT')).toHaveStyle({ bold: true });
  await expect(terminal).toMatchTextSnapshot('inserting.txt');
  await expect(terminal).toHaveScreenshot('inserting.png');

  await terminal.press('Escape');
  await terminal.submit(':wq');

  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).toBeRestored();
  expect(await workspace.read('list.txt')).toBe('apples\nbread\ncoffee\ndates\n');
});

test('follows the mouse', async ({ terminal }) => {
  await terminal.submit(':set mouse=a');
  await expect(terminal).not.toHaveModes({ mouseTracking: 'none' });

  await terminal.getByText('bread').click();

  await expect(terminal).toHaveCursor({ row: 1, col: 6 });
});

test('shows each mode and message on its way', async ({ terminal }) => {
  const since = terminal.mark();
  await terminal.type('Otea');
  await expect(terminal.row(0)).toHaveText('  1 tea');
  await terminal.press('Escape');
  await terminal.submit(':w');
  await expect(terminal.row(-1)).toContainText('written');
  await terminal.submit(':q');

  await expect(terminal.row(-1)).toHaveShown(['-- INSERT --', ':w', 'written', ':q'], { since });
  await expect(terminal).not.toHaveShown(/E\d+:/);
});

test('cannot restore the terminal after SIGKILL', async ({ terminal }) => {
  await terminal.kill('SIGKILL');

  await expect(terminal).not.toBeRestored();
  await expect(terminal).toHaveModes({ alternateScreen: true, echo: false });
});
