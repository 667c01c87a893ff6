// Node lacks the clock for a moment as it starts and exits. Each program here prolongs such a moment by staying busy.
import { createTerminal } from 'stagelight/driver';
import { expect, failure, test } from '../../support/index.ts';

const START = '2030-01-31T09:00:00Z';

test.skip(process.platform !== 'linux', 'The processes that draw are known only on Linux.');
test.beforeEach(() => void Object.assign(process.env, { STAGELIGHT_LIBFAKETIME: '' }));
test.afterEach(() => void Reflect.deleteProperty(process.env, 'STAGELIGHT_LIBFAKETIME'));

const files = {
  'moment.cjs': `const before = process.cpuUsage();
    while (process.cpuUsage(before).user < 50_000);
    require('fs').writeSync(1, 'In between\\n');
    while (process.cpuUsage(before).user < 350_000);`,
  // Node closes its sockets, and with them the link to the test, some time before its process is gone.
  'ending.cjs': `const fs = require('fs');
    const isSocket = (fd) => fs.existsSync('/proc/self/fd/' + fd) && fs.fstatSync(Number(fd)).isSocket();
    process.on('exit', () => {
      for (const fd of fs.readdirSync('/proc/self/fd').filter(isSocket)) fs.closeSync(Number(fd));
      require('./moment.cjs');
      process.reallyExit(0);
    });
    setTimeout(() => {}, 20);`,
  'waiting.cjs': `console.log('Waiting'); process.stdin.resume(); setInterval(() => {}, 1000);`,
};

const moments = {
  'Node has not loaded the preload yet': 'NODE_OPTIONS="-r ./moment.cjs $NODE_OPTIONS" node waiting.cjs',
  'Node is ending': 'node ending.cjs; exec node waiting.cjs',
  'a shell is about to start Node': `(echo In between; for ((i = 0; i < 200000; i++)); do :; done; exec node waiting.cjs)`,
};

/** Runs the script after a first Node program, which the clock does reach. */
async function started(workspace, script) {
  await workspace.write(files);
  const terminal = createTerminal({ cwd: workspace.dir });
  await terminal.clock.setFixedTime(START);
  await terminal.spawn('bash', ['-c', `node -p '"First"'; ${script}; true`]);
  return terminal;
}

for (const [moment, script] of Object.entries(moments))
  test(`the close is no error while ${moment}`, async ({ workspace }) => {
    const terminal = await started(workspace, script);
    await expect(terminal).toContainText('In between');
    await terminal.close();
  });

for (const [moment, script] of Object.entries(moments))
  test(`the clock can be moved while ${moment}`, async ({ workspace }) => {
    await workspace.write(files);
    const terminal = createTerminal({ cwd: workspace.dir });
    await terminal.clock.setFixedTime(START);
    // The first move waits for the program to be idle. The second follows no input, and so does not wait.
    const first = `node -e 'const w = fs.watch(".", () => w.close()); console.log("First")'`;
    await terminal.spawn('bash', ['-c', `${first}; ${script}; true`]);
    await expect(terminal).toHaveText('First');
    await terminal.clock.runFor(1);
    await workspace.write({ go: '' });
    await expect(terminal).toContainText('In between');
    await terminal.clock.runFor(1000);
    await expect(terminal).toContainText('Waiting');
    await terminal.close();
  });

test('a Node process that stays without the preload is still an error', async ({ workspace }) => {
  const terminal = await started(workspace, `env -u NODE_OPTIONS '${process.execPath}' waiting.cjs`);
  await expect(terminal).toContainText('Waiting');
  expect(await failure(terminal.close())).toContain('did not load our preload');
});

test('a shell that stays in charge of the screen is still an error', async ({ workspace }) => {
  const terminal = await started(workspace, '(echo Waiting; read)');
  await expect(terminal).toContainText('Waiting');
  expect(await failure(terminal.clock.runFor(1000))).toContain('did not reach bash');
  await terminal.close();
});

test('a busy Node process without the preload is an error, although it soon ends', async ({ workspace }) => {
  const terminal = await started(
    workspace,
    `env -u NODE_OPTIONS '${process.execPath}' -e "console.log('Busy'); while (performance.now() < 8000);"`,
  );
  await expect(terminal).toContainText('Busy');
  expect(await failure(terminal.close())).toContain('did not load our preload');
});
