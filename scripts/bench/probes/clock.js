// Measures a ten-minute countdown under the clock, and the start of the same program without one.
import { createTerminal, expect } from 'stagelight/driver';
import { report, timeInTurns } from './timing.js';

async function countDown(usesClock) {
  const terminal = createTerminal();
  if (usesClock) await terminal.clock.pauseAt(0);
  await terminal.spawn('node', ['examples/clock/countdown.js']);
  await expect(terminal).toContainText('left');
  if (usesClock) {
    await terminal.clock.runFor('10:00');
    await expect(terminal).toHaveExited({ exitCode: 0 });
  }
  await terminal.close();
}

report(await timeInTurns(15, { start: () => countDown(false), whole: () => countDown(true) }));
