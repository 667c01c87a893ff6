// Needs nothing but Node, so that it can run on every platform.
import { expect, isAlive, test } from '../support/index.ts';

const node = (script) => [process.execPath, ['-e', script]];

test('a prompt is answered, and the exit is seen', async ({ terminal }) => {
  await terminal.spawn(
    ...node(`require('readline').createInterface(process.stdin, process.stdout).question('Name? ', (name) => {
    console.log('Hello, ' + name, process.stdout.columns);
    process.exit(3);
  })`),
  );
  await expect(terminal.getByText('Name?')).toBeVisible();
  await terminal.submit('Ada');
  await expect(terminal).toHaveExited({ exitCode: 3 });
  await expect(terminal).toHaveShown(['Name?', 'Hello, Ada 80']);
});

test('Ctrl-C reaches the program', async ({ terminal }) => {
  await terminal.spawn(
    ...node(`process.on('SIGINT', () => process.exit(130)); console.log('ready'); setInterval(() => {}, 1000)`),
  );
  await expect(terminal).toContainText('ready');
  await terminal.press('Control+C');
  await expect(terminal).toHaveExited({ exitCode: 130 });
});

test('closing kills the whole tree', async ({ terminal }) => {
  await terminal.spawn(
    ...node(
      `console.log('child', String(require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']).pid), 'started')`,
    ),
  );
  const pid = Number(/\d+/.exec(await terminal.getByText(/child \d+ started/).textContent()));
  expect(isAlive(pid)).toBe(true);
  await terminal.close();
  await expect.poll(() => isAlive(pid)).toBe(false);
});

test('a direct run has pipes', async ({ run }) => {
  expect(await run(...node('process.stdin.pipe(process.stdout)'), { stdin: 'é\r\n' })).toMatchObject({
    stdout: 'é\r\n',
    exitCode: 0,
  });
});
