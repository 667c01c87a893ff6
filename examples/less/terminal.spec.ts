import { expect, test } from 'stagelight';

test.use({ terminalOptions: { cols: 40, rows: 8, env: { LESS: undefined, LESSOPEN: undefined } } });

test('scrolls, searches and quits cleanly', async ({ terminal, workspace }) => {
  await workspace.write({ 'log.txt': Array.from({ length: 200 }, (_, index) => `entry ${index + 1}\n`).join('') });
  await terminal.spawn('less', ['log.txt'], { cwd: workspace.dir });
  await expect(terminal.getByStyle({ inverse: true })).toHaveText('log.txt');

  await terminal.press('ArrowDown');
  await expect(terminal.row(0)).toHaveText('entry 2');

  await terminal.submit('/entry 120');
  await expect(terminal.row(0).getByText('entry 120')).toHaveStyle({ inverse: true });
  await expect(terminal).toMatchTextSnapshot('found.txt', { styles: true });
  await expect(terminal).toHaveScreenshot('found.png');

  await terminal.press('q');
  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).toBeRestored();
});
