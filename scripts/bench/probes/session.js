import { execFileSync } from 'node:child_process';
import { report, timeInTurns } from './timing.js';

// Loading extra certificates would slow down every start of Node, and so flatter the ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const node = (...args) => execFileSync(process.execPath, args);
const session = (...args) => node(process.argv[2], 'session', ...args);

session('start', '--', 'bash', '-c', 'echo ready; stty raw -echo; cat');
try {
  report(
    await timeInTurns(41, {
      bare: () => node('-e', '0'),
      screen: () => session('screen'),
      expect: () => session('expect', 'ready'),
      press: () => session('press', 'a'),
    }),
  );
} finally {
  session('stop');
}
