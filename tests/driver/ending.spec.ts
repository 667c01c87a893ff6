import { briefly, expect, failure, test } from '../support/index.ts';

test('a hang-up ends a program and its job, and leaves nothing', async ({ terminal, sh }) => {
  await sh('sleep 77 & echo up; wait');
  await expect(terminal).toContainText('up');
  await terminal.hangUp();
  await expect(terminal).toHaveExited({ signal: 'SIGHUP' });
  await expect(terminal).toHaveNoLeftoverProcesses();
  await expect(terminal).toHaveText('up');
  expect(await failure(expect(terminal).toBeRestored())).toContain('the terminal is gone');
  expect(await failure(terminal.hangUp())).toContain('Cannot hang up: the program was ended by SIGHUP');
  await sh('echo again');
  await expect(terminal).toHaveShown('again');
  await expect(terminal).toBeRestored();
});

test('after a hang-up, input ends and output fails', async ({ terminal, sh }) => {
  await sh(`trap '' HUP; echo up; read || echo ended >&2; echo lost 2>/dev/null || exit 3`, { stderr: 'pipe' });
  await expect(terminal).toContainText('up');
  await terminal.hangUp();
  await expect(terminal).toHaveExited({ exitCode: 3 });
  await expect(terminal.stderr).toContainText('ended');
});

test('a program that outlives its window is left running', async ({ terminal, sh }) => {
  await sh(`trap '' HUP; echo up; exec sleep 77`);
  await expect(terminal).toContainText('up');
  await terminal.hangUp();
  expect(await failure(expect(terminal).toHaveExited(briefly))).toContain('still running');
  expect(await failure(terminal.press('q'))).toContain('hangUp() has closed the window');
  await terminal.kill();
  await expect(terminal).toHaveExited({ signal: 'SIGTERM' });
});

test('a child of a wrapper hears of the hang-up, and one that ignores it is a leftover', async ({ terminal, sh }) => {
  await sh(`(trap '' HUP; echo one; exec sleep 77) & trap : HUP; sh -c 'echo two; exec sleep 76'; exit 5`);
  await expect(terminal).toContainText('one');
  await expect(terminal).toContainText('two');
  await terminal.hangUp();
  await expect(terminal).toHaveExited({ exitCode: 5 });
  expect(await failure(expect(terminal).toHaveNoLeftoverProcesses())).toMatch(/Received: pid \d+: sleep 77\n\n/);
});
