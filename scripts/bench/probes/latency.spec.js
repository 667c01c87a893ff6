import { expect, test } from 'stagelight';
import { startBareEcho, toEcho } from './bare-echo.js';
import { ECHO, keyFor } from './keys.js';
import { median, report, timeInTurns } from './timing.js';

// The keys are spread over many tests of a usual length, because each Playwright step costs more the more steps precede
// it in its test.
const TESTS = 40;
const KEYS = 25;
const viaExpect = [];
const runnerAlone = [];
const bareUnderRunner = [];
const location = { file: import.meta.filename, line: 1, column: 1 };
const expectBare = expect.extend({ toEcho });

for (let count = 0; count < TESTS; count++) {
  test(`keys, and assertions on their echo ${count}`, async ({ terminal }) => {
    await terminal.spawn('bash', ECHO);
    await expect(terminal.getByText('ready')).toBeVisible();
    const key = async (round) => {
      await terminal.write(keyFor(round).input);
      await expect(terminal.getByText(keyFor(round).text)).toBeVisible();
    };
    viaExpect.push((await timeInTurns(KEYS, { key })).key);
  });

  test(`the same with a bare pty and emulator ${count}`, async () => {
    const echo = await startBareEcho();
    const key = async (round) => {
      await test.step('write', () => echo.write(keyFor(round).input), { location });
      await expectBare(echo).toEcho(keyFor(round).text);
    };
    bareUnderRunner.push((await timeInTurns(KEYS, { key })).key);
    echo.close();
  });

  test(`empty steps, and trivial assertions ${count}`, async () => {
    const nothing = async () => {
      await test.step('nothing', () => {}, { location });
      expect(true).toBe(true);
    };
    runnerAlone.push((await timeInTurns(KEYS, { nothing })).nothing);
  });
}

test.afterAll(() =>
  report({
    viaExpect: median(viaExpect),
    cold: viaExpect[0],
    runnerAlone: median(runnerAlone),
    bareUnderRunner: median(bareUnderRunner),
  }),
);
