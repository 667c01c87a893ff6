import { createRequire } from 'node:module';
import { ECHO } from './keys.js';

const require = createRequire(import.meta.resolve('stagelight/package.json'));

/** Starts the echoing program in a bare pty and emulator, with none of Stagelight's code between them. */
export async function startBareEcho() {
  const emulator = new (require('@xterm/headless').Terminal)({ allowProposedApi: true });
  const pty = require('node-pty').spawn('bash', ECHO);
  let onChange = () => {};
  pty.onData((data) => {
    emulator._core._inputHandler.parse(data);
    onChange();
  });
  const shows = (text) =>
    new Promise((resolve) => {
      onChange = () => emulator.buffer.active.getLine(0).translateToString().includes(text) && resolve();
      onChange();
    });
  await shows('ready');
  return { write: (input) => pty.write(input), shows, close: () => pty.kill() };
}

/** A matcher for either runner, which does nothing but wait for the echo. */
export async function toEcho(echo, text) {
  await echo.shows(text);
  return { pass: true, message: () => '' };
}
