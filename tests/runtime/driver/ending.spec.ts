import { readdirSync } from 'node:fs';
import { briefly, expect, failure, isAlive, test } from '../../support/index.ts';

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

test('a program that is reading always ends by the hang-up, and never by the end of its input', async ({
  terminal,
  sh,
}) => {
  for (let round = 0; round < 30; round++) {
    await sh(`echo round ${round}; read`);
    await expect(terminal).toContainText(`round ${round}`);
    await terminal.hangUp();
    await expect(terminal).toHaveExited({ signal: 'SIGHUP' });
  }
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

test.describe('shutdown', () => {
  /** Returns a script that writes a file 50 ms after the signal, so that an early kill or hang-up would lose the file. */
  const flusher = (signal = 'SIGTERM') =>
    `process.on('${signal}', () => setTimeout(() => { fs.writeFileSync('flushed', ''); process.exit(); }, 50));
     setInterval(() => {}, 1000); console.log('u' + 'p')`;
  const launches = {
    directly: (terminal) => terminal.spawn('node', ['-e', flusher()]),
    'under a wrapper': (terminal) => terminal.spawn('bash', ['-c', 'node -e "$0"; touch carried-on', flusher()]),
    'as a daemon': (terminal) => terminal.spawn('bash', ['-c', 'setsid -f node -e "$0"; read', flusher()]),
    async 'under a shell'(terminal) {
      await terminal.shell('bash', { env: { SCRIPT: flusher() } });
      await terminal.submit('node -e "$SCRIPT"');
    },
  };

  for (const [how, launch] of Object.entries(launches)) {
    test(`a program started ${how} can flush`, async ({ openTerminal, workspace }) => {
      const terminal = await openTerminal({ cwd: workspace.dir, shutdown: { grace: 30_000 } });
      await launch(terminal);
      await expect(terminal).toContainText('up');
      await terminal.close();
      expect(readdirSync(workspace.dir)).toEqual(['flushed']);
    });
  }

  test('without the option, a program is killed at once', async ({ openTerminal, workspace }) => {
    const terminal = await openTerminal({ cwd: workspace.dir });
    await launches.directly(terminal);
    await expect(terminal).toContainText('up');
    await terminal.close();
    expect(readdirSync(workspace.dir)).toEqual([]);
  });

  test('a stopped program gets the chosen signal, and may print much', async ({ openTerminal, workspace }) => {
    const terminal = await openTerminal({ cwd: workspace.dir, shutdown: { signal: 'SIGINT', grace: 30_000 } });
    await terminal.spawn('bash', ['-c', `trap 'seq 99999; touch flushed; exit' INT; echo up; read`]);
    await expect(terminal).toContainText('up');
    await terminal.kill('SIGSTOP');
    await terminal.close();
    expect(readdirSync(workspace.dir)).toEqual(['flushed']);
  });

  test('a program that ignores the signal is killed after the grace period', async ({ openTerminal }) => {
    const terminal = await openTerminal({ shutdown: { grace: 20 } });
    await terminal.spawn('bash', ['-c', `trap '' TERM; echo up; read`]);
    await expect(terminal).toContainText('up');
    await terminal.close();
    expect(isAlive(terminal.pid)).toBe(false);
  });

  test('bad settings are refused', async ({ openTerminal }) => {
    expect(await failure(openTerminal({ shutdown: 'SIGINT' }))).toContain('shutdown takes an object');
    expect(await failure(openTerminal({ shutdown: { signal: 'TERM' } }))).toContain('shutdown.signal is "TERM"');
    expect(await failure(openTerminal({ shutdown: { grace: 1e6 } }))).toContain('from 0 to 30000');
  });
});
