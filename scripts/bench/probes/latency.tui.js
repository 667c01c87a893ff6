import { expect, test } from '@microsoft/tui-test';
import { ECHO, keyFor } from './keys.js';
import { report, timeInTurns } from './timing.js';

test.use({ program: { file: 'bash', args: ECHO } });

test('latency', async ({ terminal }) => {
  await expect(terminal.getByText('ready')).toBeVisible();
  const tuiTest = async (round) => {
    terminal.write(keyFor(round).input);
    await expect(terminal.getByText(keyFor(round).text)).toBeVisible();
  };
  report(await timeInTurns(30, { tuiTest }));
});
