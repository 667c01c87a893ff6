import { expect, failure, test } from '../../support/index.ts';

const quick = { for: 300, timeout: 100 };

test('a program that waits for a key is idle, once it has finished its work', async ({ terminal, sh }) => {
  await sh('for n in 1 2 3; do echo $n; sleep 0.1; done; read');
  await expect(terminal).toBeIdle({ for: 300 });
  await expect(terminal).toContainText('3');
  expect(await failure(expect(terminal).not.toBeIdle(quick))).toMatch(/Received: no output and \d+% of a processor/);
});

for (const [name, script, received, options] of [
  [
    'repaints an unchanged screen',
    String.raw`while :; do printf '\rready'; sleep 0.02; done`,
    'that left the text as it was',
  ],
  ['only moves its cursor', String.raw`echo ready; while :; do printf '\e[H'; sleep 0.02; done`, 'Last write: '],
  ['writes to a pipe', 'echo ready; while :; do echo >&2; sleep 0.02; done', 'write', { stderr: 'pipe' }],
  ['spins @linux', 'echo ready; while :; do :; done', 'no output and'],
  ['has a child that spins @linux', 'echo ready; (while :; do :; done) & read', 'no output and'],
  ['keeps starting processes @linux', 'echo ready; while :; do date >/dev/null; done', 'no output and'],
]) {
  test(`a program that ${name} is not idle`, async ({ terminal, sh }) => {
    await sh(script, options);
    await expect(terminal).toContainText('ready');
    expect(await failure(expect(terminal).toBeIdle({ for: 1000, timeout: 100 }))).toContain(received);
    await expect(terminal).not.toBeIdle({ for: 1000 });
  });
}

test('a program that spins is not idle, although it seldom gets a processor @linux', async ({ openTerminal }) => {
  const onOneProcessor = `taskset -pc $(taskset -pc $$ | grep -oE '[0-9]+$') $$ >/dev/null`;
  const [starved, greedy] = [await openTerminal(), await openTerminal()];
  // Linux may share a processor out between sessions first, so the session gives way as well as the process.
  const givingWay = 'renice 12 $$ >/dev/null; echo 12 2>/dev/null >/proc/$$/autogroup';
  await starved.spawn('bash', ['-c', `${onOneProcessor}; ${givingWay}; echo ready; while :; do :; done`]);
  await expect(starved).toHaveText('ready');
  await greedy.spawn('bash', ['-c', `${onOneProcessor}; echo ready; while :; do :; done`]);
  await expect(greedy).toHaveText('ready');
  expect(await failure(expect(starved).toBeIdle({ for: 100, timeout: 1000 }))).toContain('no output and');
});

test('cpu allows a busy program', async ({ terminal, sh }) => {
  await sh('while :; do :; done');
  await expect(terminal).toBeIdle({ for: 200, cpu: 1 });
});

test('a program that has ended, or ends meanwhile, is neither idle nor active', async ({ terminal, sh }) => {
  expect(await failure(expect(terminal).toBeIdle())).toContain('no program has been spawned');
  await sh('sleep 0.05');
  expect(await failure(expect(terminal).toBeIdle({ for: 60_000 }))).toContain('exited with code 0');
  expect(await failure(expect(terminal).not.toBeIdle())).toContain('exited with code 0');
});

test('a percentage in place of a share is refused', async ({ terminal }) => {
  expect(await failure(expect(terminal).toBeIdle({ cpu: 5 }))).toContain('cpu is 5; it must be a number from 0 to 1');
  expect(await failure(expect(terminal).toBeIdle({ for: 10 }))).toContain('for is 10');
});
