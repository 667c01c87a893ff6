import { expect, test } from 'stagelight';
import { ECHO, keyFor } from './keys.js';
import { race, report } from './timing.js';

test('latency', async ({ terminal }) => {
  await terminal.spawn('bash', ECHO);
  await expect(terminal.getByText('ready')).toBeVisible();
  const viaExpect = async (round) => {
    await terminal.write(keyFor(round).input);
    await expect(terminal.getByText(keyFor(round).text)).toBeVisible();
  };
  const runnerAlone = async () => {
    await test.step('nothing', () => {});
    expect(true).toBe(true);
  };
  // Playwright's own cost for a step grows with the number before it in the test.
  report(await race(150, { viaExpect, runnerAlone }));
});
