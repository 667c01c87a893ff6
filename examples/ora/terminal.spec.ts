import { expect, masks, test } from 'stagelight';

test.use({ terminalOptions: { cols: 40, rows: 5, cwd: 'examples/ora' } });

const forever = '600000';
const isWindows = process.platform === 'win32';

test('spins through each phase, and leaves only the results', async ({ terminal }) => {
  await terminal.spawn('node', ['cli.js']);

  await expect(terminal).toHaveShown(['Building', '✔ Built 3 files', 'Uploading', '✔ Deployed']);
  await expect(terminal).toHaveErased('Uploading');
  await expect(terminal).toBeRestored();
  await expect(terminal).toMatchFramesSnapshot('phases.txt', { mask: [masks.spinner] });
  await expect(terminal).toMatchTextSnapshot('deployed.txt');
  await expect(terminal).toHaveScreenshot('deployed.png');
});

test('turns through its ten frames in order', async ({ terminal }) => {
  await terminal.spawn('node', ['cli.js', forever]);
  const turn = [...'⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'].map((glyph) => `${glyph} Uploading`);

  await expect(terminal).toHaveShown([...turn, ...turn]);
  await expect(terminal.getByText(/. Uploading/)).toMatchFramesSnapshot('turn.txt', { cycle: true, soFar: true });
  await expect(terminal).toHaveScreenshot('uploading.png', { mask: [masks.spinner] });
});

test('by default swallows Ctrl-C: it turns on raw mode, and never reads', async ({ terminal }) => {
  test.skip(isWindows, 'Windows cannot report raw mode');
  await terminal.spawn('node', ['cli.js', forever]);
  await expect(terminal.getByText('Uploading')).toBeVisible();
  await expect(terminal).toHaveModes({ raw: true });

  await terminal.press('Control+C');

  await expect(terminal).toHaveShown(['⠋ Uploading', '⠏ Uploading', '⠋ Uploading'], { since: terminal.mark() });
  await expect(terminal).not.toHaveExited();
});

test('without discardStdin, Ctrl-C erases the line and shows the cursor again', async ({ terminal }) => {
  test.skip(isWindows, 'On Windows, no program is ended by a signal');
  await terminal.spawn('node', ['cli.js', forever, '--keep-stdin']);
  await expect(terminal.getByText('Uploading')).toBeVisible();

  await terminal.press('Control+C');

  await expect(terminal).toHaveExited({ signal: 'SIGINT' });
  await expect(terminal).toBeRestored();
  await expect(terminal).toHaveErased('Uploading');
});
