import { createTerminal } from 'stagelight/driver';
import { launchTerminal } from 'tuistory';
import { startBareEcho } from './bare-echo.js';
import { ECHO, keyFor } from './keys.js';
import { report, timeInTurns } from './timing.js';

const bare = await startBareEcho();
const terminal = createTerminal();
await terminal.spawn('bash', ECHO);
await terminal.getByText('ready').waitFor();
const figures = await timeInTurns(5000, {
  bare(round) {
    bare.write(keyFor(round).input);
    return bare.shows(keyFor(round).text);
  },
  async driver(round) {
    await terminal.write(keyFor(round).input);
    await terminal.getByText(keyFor(round).text).waitFor();
  },
});
await terminal.close();
bare.close();

const session = await launchTerminal({ command: 'bash', args: ECHO, cols: 80, rows: 24, idleDelayMs: 0 });
await session.waitForText('ready');
const peer = await timeInTurns(50, {
  tuistory(round) {
    session.writeRaw(keyFor(round).input);
    return session.waitForText(keyFor(round).text);
  },
});
session.close();
report({ ...figures, ...peer });
