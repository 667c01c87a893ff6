import { expect, test } from 'stagelight/vitest';
import { ECHO, keyFor } from './keys.js';
import { median, report, timeInTurns } from './timing.js';

const times = [];
const runnerAlone = [];

expect.extend({ toPass: async () => ({ pass: true, message: () => '' }) });

test.for(Array.from({ length: 40 }))('keys, and assertions on their echo', async (_, { terminal }) => {
  await terminal.spawn('bash', ECHO);
  await expect(terminal.getByText('ready')).toBeVisible();
  const key = async (round) => {
    await terminal.write(keyFor(round).input);
    await expect(terminal.getByText(keyFor(round).text)).toBeVisible();
  };
  times.push((await timeInTurns(25, { key })).key);
});

test.for(Array.from({ length: 40 }))('trivial assertions', async () => {
  runnerAlone.push((await timeInTurns(25, { nothing: () => expect(true).toPass() })).nothing);
});

test.afterAll(() => report({ viaVitest: median(times), vitestAlone: median(runnerAlone) }));
