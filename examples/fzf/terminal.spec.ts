import { expect, test } from 'stagelight';

test.use({ terminalOptions: { cols: 40, rows: 12, env: { FZF_DEFAULT_OPTS: undefined } } });

test('picks from a pipe, below the cursor, into a pipe', async ({ terminal }) => {
  const text = 'apple\napricot\nbanana\ncherry\n';
  // With --height, fzf asks the terminal where the cursor is and draws nothing until it is told.
  await terminal.spawn('fzf', ['--height', '10', '--reverse', '--no-sort', '--pointer', '>'], {
    stdin: { text },
    stdout: 'pipe',
  });
  await expect(terminal.getByText('4/4')).toBeVisible();

  await terminal.type('ap');
  await expect(terminal.getByText('2/4')).toBeVisible();
  await terminal.press('ArrowDown');

  // Only the selected entry is compared, because the rest of the window differs between versions of fzf.
  const selected = terminal.getByText('> apricot');
  await expect(selected).toMatchTextSnapshot('selected.txt');
  await expect(selected).toHaveScreenshot('selected.png');

  await terminal.press('Enter');
  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal.stdout).toHaveText('apricot\n');
  await expect(terminal).toHaveErased('banana');
});
