import { expect, test } from 'stagelight';

test.use({ terminalOptions: { cols: 30, rows: 8 } });

test('a full-screen run that is over in a blink can still be checked step by step', async ({ terminal }) => {
  await terminal.spawn('python3', ['examples/curses/release.py']);
  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).toHaveText('Released');

  await expect(terminal).toHaveShown(['[##......] 25%', '[####....] 50%', '[######..] 75%', '[########] 100%']);
  await expect(terminal.row(3)).toHaveShown(['wait', 'busy', 'done']);
  await expect(terminal).not.toHaveShown(['upload  busy', 'sign    busy']);
  await expect(terminal).not.toFlicker();
  await expect(terminal.getByBox('Release')).toMatchFramesSnapshot('steps.txt');
});
