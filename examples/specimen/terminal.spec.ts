import { expect, test } from 'stagelight';
import { SPECIMEN } from './specimen.ts';

test('everything that the renderer draws', async ({ terminal }) => {
  await terminal.spawn('cat', [], { rows: 26, stdin: { text: SPECIMEN } });
  await expect(terminal).toHaveExited({ exitCode: 0 });

  await expect(terminal).toHaveScreenshot('specimen.png', { scale: 2 });
});
