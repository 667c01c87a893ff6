import { expect, failure, test } from '../../support/index.ts';

const KINDS =
  'for fd in 0 1 2; do if [ -t $fd ]; then k=tty; elif [ -p /dev/fd/$fd ]; then k=pipe; else k=file; fi; printf "$k " > /dev/tty; done';

test('each stream is the tty, a real pipe or a file, while /dev/tty still opens', async ({
  openTerminal,
  workspace,
}) => {
  await workspace.write({ file: '' });
  const kinds = { tty: 'tty', pipe: 'pipe', file: { file: workspace.path('file') } };
  for (const names of Object.keys(kinds).flatMap((a) =>
    Object.keys(kinds).flatMap((b) => Object.keys(kinds).map((c) => [a, b, c])),
  )) {
    const terminal = await openTerminal();
    await terminal.spawn('bash', ['-c', KINDS], {
      stdin: kinds[names[0]],
      stdout: kinds[names[1]],
      stderr: kinds[names[2]],
    });
    await expect(terminal).toHaveText(names.join(' '));
    await terminal.close();
  }
});

test('Ctrl-C still signals with all three redirected', async ({ terminal }) => {
  await terminal.spawn('cat', [], { stdin: 'pipe', stdout: 'pipe', stderr: 'pipe' });
  await terminal.stdin.write('through\n');
  await expect(terminal.stdout).toHaveText('through\n');
  await terminal.press('Control+C');
  await expect(terminal).toHaveExited({ signal: 'SIGINT' });
});

test('redirected output is complete and exact at the exit', async ({ terminal, sh }) => {
  const text = 'é\r\n'.repeat(500_000);
  await sh(String.raw`cat > /dev/stdout; printf '\xff\0' >&2`, { stdin: { text }, stdout: 'pipe', stderr: 'pipe' });
  await terminal.waitForExit();
  expect(terminal.stdout.text() === text).toBe(true);
  expect([...terminal.stderr.bytes()]).toEqual([255, 0]);
});

test('arguments arrive exactly, and closing stdin ends the input', async ({ terminal, sh }) => {
  const args = ['', 'a b', '"\'$HOME;|&*', '\n'];
  await terminal.spawn('node', ['-p', 'JSON.stringify(process.argv.slice(1))', ...args], { stdout: 'pipe' });
  await terminal.waitForExit();
  expect(JSON.parse(terminal.stdout.text())).toEqual(args);
  await sh('cat', { stdin: 'pipe' });
  await terminal.stdin.end();
  await expect(terminal).toHaveExited({ exitCode: 0 });
});

test('two streams into one file interleave', async ({ terminal, sh, workspace }) => {
  await sh('echo 1; echo 2 >&2; echo 3', { cwd: workspace.dir, stdout: { file: 'log' }, stderr: { file: 'log' } });
  await expect(terminal.stdout).toHaveText('1\n2\n3\n');
});

test('a stream that is not redirected, or is over the cap, is an error', async ({ openTerminal }) => {
  const terminal = await openTerminal({ maxRecordingBytes: 2000 });
  await terminal.spawn('seq', ['9999'], { stdout: 'pipe' });
  await terminal.waitForExit();
  expect(await failure(expect(terminal.stderr).not.toContainText('x'))).toContain('stderr is not redirected');
  expect(await failure(expect(terminal.stdout).toBePlainText())).toContain('truncated');
});
