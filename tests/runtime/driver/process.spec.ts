import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { createTerminal } from 'stagelight/driver';
import { briefly, expect, failure, isAlive, root, test } from '../../support/index.ts';

/** Runs a program with much output again and again, at first with a busy event loop, and checks its last line. */
async function expectNoLostOutput(rounds) {
  const busy = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2), 0);
  try {
    for (let round = 0; round < rounds; round++) {
      if (round === rounds / 2) clearInterval(busy);
      await using terminal = createTerminal({ scrollback: 0 });
      await terminal.spawn('seq', ['30000']);
      await terminal.waitForExit();
      expect(terminal.screen().text().split('\n').at(-1)).toBe('30000');
    }
  } finally {
    clearInterval(busy);
  }
}

test('no output is lost at the exit, even with a busy event loop', () => expectNoLostOutput(60));
test('no output is lost at the exit in 500 runs @full', () => expectNoLostOutput(500));

test('a signal is never an exit code', async ({ terminal, sh }) => {
  await sh('kill -INT $$');
  expect(await terminal.waitForExit()).toEqual({ exitCode: null, signal: 'SIGINT' });
  await sh('exit 130');
  expect(await terminal.waitForExit()).toEqual({ exitCode: 130, signal: null });
});

test('Ctrl-C straight after the spawn arrives every time', async () => {
  for (let round = 0; round < 100; round++) {
    await using terminal = createTerminal();
    await terminal.spawn('cat');
    await terminal.press('Control+C');
    expect((await terminal.waitForExit()).signal).toBe('SIGINT');
  }
});

test('a start that fails names its cause', async ({ terminal, workspace }) => {
  await workspace.write({ plain: 'echo', lost: '#!/no/such/shell\n', dos: '#!/bin/sh\r\n', bare: 'echo\n' });
  for (const name of ['lost', 'dos', 'bare']) chmodSync(workspace.path(name), 0o755);
  const cause = (...args) => failure(terminal.spawn(...args));
  expect(await cause('no-such-command', [], { env: { PATH: '/one:/two' } })).toMatch(
    /"no-such-command".*\nPATH: \/one:\/two/,
  );
  expect(await cause('git status')).toContain('There is no shell');
  expect(await cause('cat', [], { cwd: '/no/such/folder' })).toContain('/no/such/folder');
  expect(await cause(workspace.path('plain'))).toContain('is not executable');
  expect(await cause(workspace.path('lost'))).toContain('the interpreter "/no/such/shell"');
  expect(await cause(workspace.path('dos'))).toContain('carriage return');
  expect(await cause(workspace.path('bare'))).toContain('does not start with #!');
  expect(await cause(workspace.dir)).toContain('is a folder');
  expect(await cause('echo', ['a\0b'])).toContain('NUL');
  expect(await cause('echo', ['x'.repeat(3_000_000)])).toContain('larger than the system allows');
  expect(await cause('echo', { cols: 3 })).toContain('must be an array');
  expect(await cause('cat', [], { stdin: { file: '/no/such/file' } })).toContain('/no/such/file could not be opened');
  await terminal.spawn('cat');
  expect(await cause('cat')).toContain('still running');
});

test('options past their limits, or misspelt, are refused', async ({ openTerminal, terminal }) => {
  expect(await failure(openTerminal({ cols: 1001 }))).toBe('cols is 1001; it must be a whole number from 0 to 1000.');
  expect(await failure(openTerminal({ scrollback: -1 }))).toContain('scrollback is -1');
  expect(await failure(openTerminal({ colums: 3 }))).toContain('no option "colums"');
  expect(await failure(openTerminal({ theme: { red: 'crimson' } }))).toContain('#rrggbb');
  expect(await failure(terminal.resize(80, -1))).toContain('rows is -1');
  expect(await failure(terminal.waitForExit({ timeout: 2 ** 40 }))).toContain('timeout is');
  expect(await failure(terminal.kill('SIGNOPE'))).toContain('"SIGNOPE"');
});

test('nothing survives a close, whatever it does to escape @linux', async ({ terminal, sh }) => {
  await sh(
    `trap '' HUP; sleep 99 & echo $!; setsid sleep 99 & echo $!; (env -i setsid sleep 99 & echo $!); echo ready; wait`,
  );
  await expect(terminal).toContainText('ready');
  const pids = [terminal.pid, ...terminal.screen().text().match(/\d+/g).map(Number)];
  expect(pids.filter(isAlive)).toHaveLength(4);
  await terminal.close();
  expect(pids.filter(isAlive)).toEqual([]);
});

test("closing one terminal spares another's processes", async ({ terminal, openTerminal }) => {
  const other = await openTerminal();
  await Promise.all([terminal.spawn('cat'), other.spawn('cat')]);
  await terminal.close();
  await other.submit('alive');
  await expect(other.getByText('alive')).toHaveCount(2);
});

test('no descriptor leaks, and a child gets none of ours', async ({ terminal, sh }) => {
  await sh('ls /dev/fd/', { stdout: 'pipe' });
  await terminal.waitForExit();
  // Whatever started the tests may have passed down descriptors of its own.
  const inherited = execFileSync('ls', ['/dev/fd/'], { encoding: 'utf8' });
  expect(['0\n1\n2\n3\n', inherited]).toContain(terminal.stdout.text());
  const before = readdirSync('/dev/fd').length;
  for (let round = 0; round < 20; round++) {
    await using other = createTerminal();
    await other.spawn('cat', [], { stdin: 'pipe', stdout: 'pipe', stderr: { file: '/dev/null' } });
    await using broken = createTerminal();
    await failure(broken.spawn('cat', [], { stdin: 'pipe', stdout: { file: '/no/such/file' } }));
  }
  expect(readdirSync('/dev/fd').length).toBeLessThanOrEqual(before);
});

test("a closed terminal's unsent paste never reaches the next one", async () => {
  for (let round = 0; round < 10; round++) {
    const first = createTerminal();
    await first.spawn('bash', ['-c', 'stty raw -echo; echo ready; sleep 99']);
    await first.getByText('ready').waitFor();
    const pasting = first.paste('x'.repeat(200_000));
    await failure(first.waitForExit({ timeout: 1 }));
    await first.close();
    await using next = createTerminal();
    await next.spawn('head', ['-1']);
    await pasting;
    await next.submit('mine');
    await next.waitForExit();
    expect(next.screen().text()).toBe('mine\nmine');
  }
});

test('a second spawn continues on the same screen', async ({ terminal, sh }) => {
  await sh('echo one');
  await terminal.waitForExit();
  await sh('stty size', { cols: 30, rows: 6 });
  await terminal.waitForExit();
  expect(terminal.screen().text()).toBe('one\n6 30');
});

test('a wait fails at once after the exit, and otherwise at its time-out', async ({ terminal, sh }) => {
  await sh('read; exit 3');
  expect(await failure(terminal.waitFor(() => false, briefly))).toContain('Timed out after 50 ms');
  expect(await failure(terminal.waitFor(async () => false))).toContain('async');
  await terminal.press('Enter');
  expect(await failure(terminal.waitFor(() => false, { timeout: 0 }))).toContain('the program exited with code 3');
  expect(await failure(terminal.type('late'))).toContain('Cannot send input: the program exited with code 3');
});

test('under a flood the screen stays live, and history says that it is truncated', async ({ openTerminal }) => {
  const terminal = await openTerminal({ maxRecordingBytes: 100_000 });
  await terminal.spawn('bash', ['-c', 'yes | head -c 300000; yes later']);
  await expect(terminal.row(0)).toHaveText('later');
  await terminal.press('Control+C');
  await expect(terminal).toHaveExited({ signal: 'SIGINT' });
  for (const attempt of [
    () => expect(terminal).toHaveShown('y'),
    () => expect(terminal).not.toHaveShown('n'),
    () => expect(terminal).not.toFlicker(),
    () => expect(terminal).toHaveErased('y'),
    () => terminal.frames(),
  ]) {
    expect(await failure(attempt)).toContain('truncated');
  }
  expect(terminal.asciicast().length).toBeLessThan(300_000);
});

test('the driver works under node:test, and in a worker thread', async ({ run }) => {
  expect(await run('node', ['--test', 'examples/node-test/driver.check.js'], { cwd: root })).toMatchObject({
    exitCode: 0,
  });
  const inWorker = `import('stagelight/driver').then(async ({ run }) => console.log((await run('echo', ['hi'])).stdout))`;
  const script = `new (require('node:worker_threads').Worker)(${JSON.stringify(inWorker)}, { eval: true })`;
  expect(await run('node', ['-e', script], { cwd: root })).toMatchObject({ exitCode: 0, stdout: 'hi\n\n' });
});

test('a loop of calls that never have to wait still lets timers run', async ({ terminal, sh }) => {
  await sh('echo hi');
  await terminal.waitForExit();
  for (const call of [
    () => terminal.getByText('hi').count(),
    () => expect(terminal).toContainText('hi'),
    () => terminal.waitForExit(),
  ]) {
    let fired = false;
    setTimeout(() => {
      fired = true;
    });
    for (let calls = 0; !fired && calls < 100_000; calls++) await call();
    expect(fired).toBe(true);
  }
});

test('a daemon that is told to stop really goes, as it would under init', async ({
  terminal,
  sh,
  openTerminal,
  run,
}) => {
  const start = `trap '' HUP; setsid sleep 99 >/dev/null 2>&1 & echo $!`;
  await sh(start);
  await terminal.waitForExit();
  const spared = await run('bash', ['-c', start], { terminateDescendants: false });
  for (const pid of [terminal.screen().text(), spared.stdout.trim()]) {
    const stop = await openTerminal();
    await stop.spawn('bash', ['-c', `kill ${pid} && while kill -0 ${pid}; do sleep 0.01; done`]);
    await expect(stop).toHaveExited({ exitCode: 0 });
  }
});

test('a close removes the temporary home, even with a read-only folder in it', async () => {
  const terminal = createTerminal({ cols: 200 });
  await terminal.spawn('bash', ['-c', 'cd; mkdir -p cache/in; chmod 500 cache; pwd']);
  await terminal.waitForExit();
  const home = terminal.screen().text();
  expect(existsSync(home)).toBe(true);
  await terminal.close();
  expect(existsSync(home)).toBe(false);
});

test("in a worker thread, the driver leaves the main thread's children alone", async ({ run }) => {
  const inWorker = `import('stagelight/driver').then(async ({ run }) => { for (let n = 0; n < 60; n++) await run('true'); })`;
  const script = `let working = true, started = 0, ended = 0;
    new (require('node:worker_threads').Worker)(${JSON.stringify(inWorker)}, { eval: true }).on('exit', () => { working = false; });
    const start = () => {
      started++;
      require('node:child_process').spawn('sleep', ['0.01'], { stdio: 'ignore' }).on('exit', (code) => {
        if (code === 0) ended++;
        // Without setImmediate, children that end faster than they are forked would starve the event loop.
        if (working) setImmediate(start);
      });
    };
    for (let n = 0; n < 8; n++) start();
    process.on('exit', () => console.log(started - ended));`;
  expect(await run('node', ['-e', script], { cwd: root, timeout: 0 })).toMatchObject({
    exitCode: 0,
    stdout: '0\n',
    stderr: '',
  });
});
