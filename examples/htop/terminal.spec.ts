import { expect, test } from 'stagelight';

test('takes over the terminal, and gives it back', async ({ terminal }) => {
  await terminal.spawn('htop', ['--pid', String(process.pid)]);
  await expect(terminal.row(-1)).toContainText('F10Quit');
  await expect(terminal).toHaveModes({ alternateScreen: true, raw: true });
  await expect(terminal).toHaveCursor({ visible: false });

  await terminal.press('F10');

  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).toBeRestored();
  await expect(terminal).toHaveNoLeftoverProcesses();
});
