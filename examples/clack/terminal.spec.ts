import { expect, type Terminal, test } from 'stagelight';

test.use({ terminalOptions: { cols: 50, rows: 16, cwd: 'examples/clack' } });

async function answer(terminal: Terminal) {
  await expect(terminal.getByText('Project name?')).toBeVisible();
  await terminal.submit('lantern');
  await expect(terminal.getByText('● TypeScript')).toBeVisible();
  await terminal.press('ArrowDown');
  await terminal.press('Enter');
  await expect(terminal.getByText('Registry token?')).toBeVisible();
  await terminal.submit('tok-12345', { secret: true });
}

test('walks through the prompts without ever showing the token', async ({ terminal }) => {
  await terminal.spawn('node', ['cli.js']);
  await answer(terminal);

  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).not.toHaveShown('tok-');
  await expect(terminal).toHaveErased('Installing');
  await expect(terminal).toBeRestored();
  await expect(terminal).toMatchTextSnapshot('ready.txt');
  await expect(terminal).toHaveScreenshot('ready.png');
});

test('Ctrl-C at a prompt cancels', async ({ terminal }) => {
  await terminal.spawn('node', ['cli.js']);
  await expect(terminal.getByText('Project name?')).toBeVisible();

  await terminal.press('Control+C');

  await expect(terminal).toHaveExited({ exitCode: 130 });
  await expect(terminal).toContainText('Nothing was created.');
  await expect(terminal).toBeRestored();
});

test('Ctrl-C during the spinner cleans up, but exits with 0', async ({ terminal }) => {
  await terminal.spawn('node', ['cli.js', '600000']);
  await answer(terminal);
  await expect(terminal).toHaveShown(['◒  Installing', '◐  Installing', '◓  Installing', '◑  Installing']);

  await terminal.press('Control+C');

  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).toHaveErased('Installing');
  await expect(terminal).toBeRestored();
});
