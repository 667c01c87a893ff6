// Times one contender on 50 MB of log. Each contender gets its own process, or our hooks would also slow down the
// xterm.js code that the bare emulator shares.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createTerminal } from 'stagelight/driver';
import { report, time } from './timing.js';

const require = createRequire(import.meta.resolve('stagelight/package.json'));
const line = (n) =>
  `\x1b[2m12:00:00\x1b[0m \x1b[3${1 + (n % 6)}mINFO\x1b[0m request ${n} took \x1b[1m${n % 997} ms\x1b[0m on /api/items\n`;
const block = Array.from({ length: 10_000 }, (_, n) => line(n)).join('');
const log = `${block.repeat(Math.ceil(50e6 / block.length))}THE END\n`;

/** Each contender does its set-up, and returns the work to be timed. */
const CONTENDERS = {
  emulatorAlone() {
    const asSeen = Buffer.from(log.replaceAll('\n', '\r\n')).toString();
    const bare = new (require('@xterm/headless').Terminal)({ scrollback: 10_000 });
    return () => {
      for (let at = 0; at < asSeen.length; at += 4096) bare._core._inputHandler.parse(asSeen.slice(at, at + 4096));
    };
  },
  ptyAlone() {
    writeFileSync('flood.log', log);
    return () => new Promise((resolve) => require('node-pty').spawn('cat', ['flood.log']).onExit(resolve));
  },
  ptyAndEmulator() {
    writeFileSync('flood.log', log);
    const bare = new (require('@xterm/headless').Terminal)({ scrollback: 10_000 });
    return () =>
      new Promise((resolve) => {
        const pty = require('node-pty').spawn('cat', ['flood.log']);
        pty.onData((text) => bare._core._inputHandler.parse(text));
        pty.onExit(resolve);
      });
  },
  stagelight() {
    writeFileSync('flood.log', log);
    return async () => {
      const terminal = createTerminal({ timeout: 0 });
      await terminal.spawn('cat', ['flood.log']);
      await terminal.getByText('THE END').waitFor();
      await terminal.close();
    };
  },
};

report({ took: await time(CONTENDERS[process.argv[2]]()) });
