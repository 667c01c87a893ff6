// Usage: node steps.js <steps>
// Measures the CPU time of a test that makes a history assertion after every step, at that many steps and at ten times
// as many.
import { createTerminal, expect } from 'stagelight/driver';
import { report } from './timing.js';

const PROGRAM = 'stty -echo; echo ready; while read l; do printf "busy $l.\\r\\033[K"; seq 20; echo "done $l."; done';
const ASSERTIONS = {
  'not.toFlicker': (terminal) => expect(terminal).not.toFlicker({ soFar: true }),
  toHaveNoColor: (terminal) => expect(terminal).toHaveNoColor({ soFar: true }),
  toHaveShown: (terminal, step) => expect(terminal).toHaveShown(['busy', `done ${step}.`]),
  'not.toHaveShown': (terminal, step) => expect(terminal).not.toHaveShown(`failed ${step}.`, { soFar: true }),
  toHaveErased: (terminal, step) => expect(terminal).toHaveErased(`busy ${step}.`),
};

async function cpuTime(assertion, steps) {
  const terminal = createTerminal();
  await terminal.spawn('sh', ['-c', PROGRAM]);
  await expect(terminal).toContainText('ready');
  const before = process.cpuUsage();
  for (let step = 0; step < steps; step++) {
    await terminal.submit(String(step));
    await expect(terminal).toContainText(`done ${step}.`);
    await assertion(terminal, step);
  }
  const { user, system } = process.cpuUsage(before);
  await terminal.close();
  return (user + system) / 1000;
}

const steps = Number(process.argv[2]);
const figures = {};
for (const [name, assertion] of Object.entries(ASSERTIONS)) {
  // The first run only warms up the JIT.
  await cpuTime(assertion, steps);
  figures[name] = [await cpuTime(assertion, steps), await cpuTime(assertion, 10 * steps)];
}
report(figures);
