// Preloaded into examples/conventions/cli.js, to take the time out of it. Its pauses end at once. If HOLD is set, its
// third pause lasts until the end of stdin instead, which gives the checks a stage that they cannot miss.
import { once } from 'node:events';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

const { setTimeout: pause, setImmediate: nextTurn } = timers;
let count = 0;

timers.setTimeout = async (milliseconds) => {
  // The mutants that hang do so with a pause of days.
  if (milliseconds > 1000) return pause(milliseconds);
  count += 1;
  if (process.env.HOLD && count === 3) {
    await once(process.stdin.resume(), 'end').catch(() => {});
    // Node may see the end of stdin before a SIGWINCH that was sent earlier. This makes it read the width again now.
    process.emit('SIGWINCH');
  }
  // Signals and write errors are handled in this turn.
  await nextTurn();
};
syncBuiltinESMExports();
