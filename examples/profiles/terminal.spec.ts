// playwright.config.ts runs this spec once for each terminal profile.
import { expect, test } from 'stagelight';

test('Node colours its output as far as the terminal can', async ({ terminal, terminalOptions }) => {
  const colors = { dumb: 1, xterm: 8, modern: 24 }[terminalOptions.profile ?? 'xterm'];
  await terminal.spawn('node', ['-p', "process.stdout.getColorDepth() + ' bits'"]);

  await expect(terminal).toHaveText(`${colors} bits`);
  await expect(terminal).toBeRestored();
});
