// playwright.config.ts runs this spec once for each terminal profile.
import { expect, test } from 'stagelight';

test('Node colours its output as far as the terminal can', async ({ terminal }, { project }) => {
  const colors = { dumb: 1, xterm: 8, modern: 24, vscode: 24 }[project.name];
  test.skip(!colors, 'What Node makes of this terminal depends on its version.');
  await terminal.spawn('node', ['-p', "process.stdout.getColorDepth() + ' bits'"]);

  await expect(terminal).toHaveText(`${colors} bits`);
  await expect(terminal).toBeRestored();
});
