import { expect, test } from 'stagelight/vitest';
import { startBareEcho, toEcho } from './bare-echo.js';
import { ECHO, keyFor } from './keys.js';
import { median, report, timeInTurns } from './timing.js';

const times = [];
const bareUnderVitest = [];

expect.extend({ toEcho });

test.for(Array.from({ length: 40 }))('keys, and assertions on their echo', async (_, { terminal }) => {
  await terminal.spawn('bash', ECHO);
  await expect(terminal.getByText('ready')).toBeVisible();
  const key = async (round) => {
    await terminal.write(keyFor(round).input);
    await expect(terminal.getByText(keyFor(round).text)).toBeVisible();
  };
  times.push((await timeInTurns(25, { key })).key);
});

test.for(Array.from({ length: 40 }))('the same with a bare pty and emulator', async () => {
  const echo = await startBareEcho();
  const key = async (round) => {
    echo.write(keyFor(round).input);
    await expect(echo).toEcho(keyFor(round).text);
  };
  bareUnderVitest.push((await timeInTurns(25, { key })).key);
  echo.close();
});

test.afterAll(() => report({ viaVitest: median(times), bareUnderVitest: median(bareUnderVitest) }));
