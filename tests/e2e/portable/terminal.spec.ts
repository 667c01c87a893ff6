import { writeFileSync } from 'node:fs';
import { expect, failure } from '../../support/index.ts';
import { FOREVER, isWine, test, WINE_LIMIT } from '../../support/portable.ts';

test('a prompt is answered, and the exit is seen', async ({ terminal, node }) => {
  await node(`require('readline').createInterface(process.stdin, process.stdout, undefined, false).question('Name? ', (name) => {
    console.log('Hello, ' + name, process.stdout.columns);
    process.exit(3);
  })`);
  expect(terminal.pid).toBeGreaterThan(0);
  await expect(terminal.getByText('Name?')).toBeVisible();
  await terminal.submit('Ada');
  await expect(terminal).toHaveExited({ exitCode: 3 });
  await expect(terminal).toContainText('Hello, Ada 80');
  await expect(terminal).toBeRestored();
  await terminal.resize(70, 20);
});

test('the last of the output is on the screen at the exit', async ({ terminal, node }) => {
  await node(`for (let line = 1; line <= 500; line++) console.log('line ' + line)`);
  await terminal.waitForExit();
  expect(terminal.screen().text()).toMatch(/line 499\nline 500$/);
});

test('each key is a read of its own, though the program is slow to read', async ({ terminal, node }) => {
  await node(`const reads = [];
    process.stdin.setRawMode(true).on('data', (bytes) => {
      if (reads.push(bytes.toString('hex')) === 2) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
      if (!bytes.includes('q')) return;
      console.log(reads.join(' '));
      process.exit();
    });
    console.log('ready');`);
  await expect(terminal).toContainText('ready');
  await terminal.type('abcdq');
  await expect(terminal).toContainText('61 62 63 64 71');
});

test('Ctrl-C reaches the program', async ({ terminal, node }) => {
  test.skip(isWine, WINE_LIMIT);
  await node(`process.on('SIGINT', () => process.exit(130)); console.log('ready'); ${FOREVER}`);
  await expect(terminal).toContainText('ready');
  await terminal.press('Control+C');
  await expect(terminal).toHaveExited({ exitCode: 130 });
});

test('kill ends the program, and is no exit code', async ({ terminal, node }) => {
  await node(FOREVER);
  await terminal.kill('SIGKILL');
  await expect(terminal).toHaveExited({ signal: 'SIGKILL', exitCode: null });
});

test('a resize reaches the program', async ({ terminal, node }) => {
  test.skip(isWine, WINE_LIMIT);
  await node(`console.log('ready');
    setInterval(() => {
      const [cols, rows] = new (require('tty').WriteStream)(1).getWindowSize();
      if (cols !== 80) console.log('size', cols + 'x' + rows), process.exit();
    }, 50)`);
  await expect(terminal).toContainText('ready');
  await terminal.resize(50, 10);
  await expect(terminal).toContainText('size 50x10');
});

test('a hidden cursor is a leak', async ({ terminal, node }) => {
  test.skip(isWine, WINE_LIMIT);
  await node(String.raw`process.stdout.write('\x1b[?25l')`);
  expect(await failure(expect(terminal).toBeRestored())).toContain('cursorVisibility');
});

test('history has what was overwritten, or says why there is none', async ({ terminal, node }) => {
  await node(String.raw`process.stdout.write('busy\rdone')`);
  await expect(terminal).toHaveText('done');
  const claims = [
    () => expect(terminal).toHaveShown(['busy', 'done']),
    () => expect(terminal).not.toHaveShown('error'),
    () => expect(terminal).toHaveErased('busy'),
    () => expect(terminal).not.toFlicker(),
  ];
  for (const claim of claims) {
    if (isWine) expect(await failure(claim)).toContain('repaints the screen');
    else await claim();
  }
});

test('arguments arrive as they are', async ({ terminal, workspace }) => {
  const args = ['%OS%', 'a^b', 'a b', '', '"', 'end\\', 'a\\"b', 'x y\\', '$HOME', '日本', 'a&b|c'];
  await workspace.write({ 'echo.cjs': 'console.log(JSON.stringify(process.argv.slice(2)))' });
  await terminal.spawn('node', [workspace.path('echo.cjs'), ...args], { stdout: 'pipe' });
  await expect(terminal.stdout).toHaveText(`${JSON.stringify(args)}\n`);
});

test('streams are split', async ({ terminal, node, workspace }) => {
  const script = `console.error('tty', [0, 1, 2].map(require('tty').isatty).join()); process.stdin.pipe(process.stdout)`;
  await node(script, { stdin: { text: 'é\r\n' }, stdout: 'pipe' });
  await expect(terminal).toHaveExited({ exitCode: 0 });
  await expect(terminal).toHaveText('tty false,false,true');
  await expect(terminal.stdout).toHaveText('é\r\n');

  await workspace.write({ in: 'from a file' });
  const file = workspace.path('out');
  await node(script, { stdin: { file: workspace.path('in') }, stdout: { file }, stderr: { file } });
  await expect(terminal.stdout).toBePlainText();
  expect(await workspace.read('out')).toBe('tty false,false,false\nfrom a file');
});

test('a file that is no program cannot start', async ({ terminal, workspace }) => {
  test.skip(process.env.TESTED_PLATFORM === 'qemu', 'qemu loses the errno of a failed start');
  writeFileSync(workspace.path('broken.exe'), 'text', { mode: 0o755 });
  expect(await failure(terminal.spawn(workspace.path('broken.exe')))).toContain('is not a program for this machine');
});
