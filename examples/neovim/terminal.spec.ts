import { expect, test } from 'stagelight';

test.use({ terminalOptions: { profile: 'modern', cols: 40, rows: 8 } });

test.beforeEach(async ({ terminal, workspace }) => {
  await workspace.write({ 'notes.txt': 'a mispelt word\n' });
  const settings = ['--cmd', 'let g:clipboard = "osc52"', '-c', 'set spell'];
  await terminal.spawn('nvim', ['--clean', '-n', ...settings, 'notes.txt'], { cwd: workspace.dir });
  await expect(terminal.getByText('mispelt')).toBeVisible();
});

test('a spelling mistake gets an undercurl', async ({ terminal }) => {
  // Force a redraw: on a busy machine, Neovim first draws before it has learnt what the terminal can do.
  await terminal.press('Control+L');
  await expect(terminal.getByText('mispelt')).toHaveStyle({ underline: 'curly' });
  await expect(terminal.row(0)).toHaveScreenshot('undercurl.png');
});

test('yank and paste use the clipboard', async ({ terminal }) => {
  await terminal.type('w"+yiw');
  await expect(terminal).toHaveClipboard('mispelt');

  await terminal.clipboard.write('really ');
  await terminal.type('"+P');
  await expect(terminal.row(0)).toHaveText('a really mispelt word');

  // Neovim turns focus reporting on 100 ms after it starts, and leaves it on if it is quitting just then.
  await terminal.waitFor((screen) => screen.modes.focusReporting);
  await terminal.submit(':q!');
  await expect(terminal).toBeRestored();
});
