import { createRequire } from 'node:module';
import { createTerminal } from 'stagelight/driver';
import { launchTerminal } from 'tuistory';
import { ECHO, keyFor } from './keys.js';
import { report, timeInTurns } from './timing.js';

const require = createRequire(import.meta.resolve('stagelight/package.json'));
const bare = new (require('@xterm/headless').Terminal)({ allowProposedApi: true });
const pty = require('node-pty').spawn('bash', ECHO);
let onChange = () => {};
pty.onData((data) => {
  bare._core._inputHandler.parse(data);
  onChange();
});
const bareShows = (text) =>
  new Promise((resolve) => {
    onChange = () => bare.buffer.active.getLine(0).translateToString().includes(text) && resolve();
  });
await bareShows('ready');

const terminal = createTerminal();
await terminal.spawn('bash', ECHO);
await terminal.getByText('ready').waitFor();
const figures = await timeInTurns(5000, {
  bare(round) {
    pty.write(keyFor(round).input);
    return bareShows(keyFor(round).text);
  },
  async driver(round) {
    await terminal.write(keyFor(round).input);
    await terminal.getByText(keyFor(round).text).waitFor();
  },
});
await terminal.close();
pty.kill();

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
