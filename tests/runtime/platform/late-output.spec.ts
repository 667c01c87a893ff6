// Which children of a program that has exited can still write to its terminal, by both ways of listing processes.
import { closeSync, openSync } from 'node:fs';
import { holdsByLsof } from '../../../dist/platform/unix/mac/lsof.js';
import { Holders } from '../../../dist/platform/unix/output-holders.js';
import { findProgram } from '../../../scripts/setup.js';
import { expect, test } from '../../support/index.ts';

/** The child writes only once the file `go` exists, which is after the program's exit. */
const LATE = ': >ready; until [ -e go ]; do sleep 0.01; done; echo ERROR';
const STAYS = ': >ready; exec sleep 77';
const inBackground = (command) => `trap '' HUP; ${command} & until [ -e ready ]; do sleep 0.01; done; echo hi`;

/** Prints the verdict on a line of bash. It is a process of its own, because the way of listing is chosen at start-up. */
const SCRIPT = `import { writeFileSync } from 'node:fs';
  import { createTerminal, expect } from ${JSON.stringify(import.meta.resolve('stagelight/driver'))};
  const terminal = createTerminal();
  await terminal.spawn('bash', ['-c', process.argv[2]], { cwd: process.cwd() });
  await terminal.waitForExit();
  const isWaitedFor = process.argv[3] === 'waits';
  const never = expect(terminal).not.toHaveShown('ERROR', { timeout: isWaitedFor ? 30_000 : 1 });
  if (isWaitedFor) setTimeout(writeFileSync, 0, 'go', '');
  console.log(await never.then(() => 'passed', (error) => error.message));
  await terminal.close();`;

/** As esbuild's service does, the child shares stderr and ends when its stdin closes. */
const SERVICE = `node -e "child_process.spawn('cat', { stdio: ['pipe', 'pipe', 'inherit'] }); process.exit()"`;

for (const [table, env] of Object.entries({
  '/proc': {},
  'the process table of macOS': { STAGELIGHT_SPAWN_HELPER: '1' },
})) {
  for (const [child, script, mode, verdict] of [
    ['in the background is waited for', inBackground(`(${LATE})`), 'waits', 'never shown'],
    ['in a session of its own is waited for', inBackground(`setsid sh -c '${LATE}'`), 'waits', 'never shown'],
    ['that writes to /dev/tty is waited for', inBackground(`(${LATE}) >/dev/tty 2>&1`), 'waits', 'never shown'],
    ['that ends with its input lets the assertion pass', SERVICE, 'waits', 'passed'],
    ['that is a daemon is not waited for', inBackground(`setsid sh -c '${STAYS}' &>/dev/null`), 'at once', 'passed'],
    ['with redirected output is not waited for', inBackground(`sh -c '${STAYS}' &>/dev/null`), 'at once', 'passed'],
  ]) {
    test(`by ${table}, a child ${child}`, async ({ run, workspace }) => {
      test.skip(table !== '/proc' && !findProgram('lsof'), 'lsof is not installed.');
      await workspace.write({ 'script.mjs': SCRIPT });
      const { stdout } = await run('node', ['script.mjs', script, mode], { cwd: workspace.dir, env });
      expect(stdout).toContain(verdict);
    });
  }
}

for (const [where, session, isHeld] of [
  ['in the session may hold the terminal', 7, true],
  ['outside the session counts as a daemon', 8, false],
]) {
  test(`a process whose files cannot be listed ${where}`, () => {
    const holders = new Holders();
    holders.addTerminal('/dev/ttys001');
    holders.update({ session: 7, living: () => [{ pid: 9, session, holds: () => undefined }] });
    expect(holders.has('tty')).toBe(isHeld);
  });
}

test('lsof finds an open file whose name it escapes', ({ workspace }) => {
  test.skip(!findProgram('lsof'), 'lsof is not installed.');
  const path = workspace.path('résumé\n.log');
  const fd = openSync(path, 'w');
  expect(holdsByLsof(process.pid)(path)).toBe(true);
  closeSync(fd);
  expect(holdsByLsof(process.pid)(path)).toBe(false);
});
