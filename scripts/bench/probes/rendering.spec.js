import { renderTerminalToImage } from 'ghostty-opentui/image';
import { expect, test } from 'stagelight';
import { renderPng } from 'stagelight/renderer';
import { launchTerminal } from 'tuistory';
import { report, timeInTurns } from './timing.js';

const row = (n) =>
  `\x1b[3${1 + (n % 6)}m${String(n).padStart(3)}\x1b[0m │ the \x1b[1mquick\x1b[0m brown fox jumps over the \x1b[7mlazy\x1b[0m dog ${'and on '.repeat(4)}`;
const args = ['%s', Array.from({ length: 24 }, (_, n) => row(n)).join('\n')];

test('rendering', async ({ terminal }) => {
  test.setTimeout(0);
  await terminal.spawn('printf', args);
  await expect(terminal).toHaveExited();
  await expect(terminal).toHaveScreenshot('1.png');
  const session = await launchTerminal({
    command: 'bash',
    args: ['-c', 'printf "$@"; read', '-', ...args],
    cols: 80,
    rows: 24,
  });
  await session.waitForText(' 23 │');
  const data = session.getTerminalData();
  session.close();
  const screen = terminal.screen();
  const drawing = await timeInTurns(20, {
    stagelight: () => renderPng(screen),
    tuistory: () => renderTerminalToImage(data, { fontSize: 15 }),
  });
  const asserting = await timeInTurns(100, {
    passing: () => expect(terminal).toHaveScreenshot('1.png'),
    runnerAlone: () => expect(true).toBe(true),
  });
  report({ ...drawing, ...asserting });
});
