import { once } from 'node:events';
import { createServer } from 'node:net';
import { createTerminal } from 'stagelight/driver';
import { InspectorMessages } from '../../../dist/driver/control/inspector-messages.js';
import { expect, failure, internalsOf, printedBy, test } from '../../support/index.ts';

test("the inspector's messages are removed, wherever a read ends at their line breaks", () => {
  const addresses = [];
  const messages = new InspectorMessages((address) => addresses.push(address));
  const reads = [
    'é',
    'Debugger listening on ws://h:1/a',
    '\r',
    '\nFor help, see: https://nodejs.org/x\r\n',
    '\r\nb',
    'Debugger attached.\r',
    '\nc',
  ];
  expect(reads.map((read) => messages.removeFrom(Buffer.from(read))).join('')).toBe('é\r\nbc');
  expect(addresses).toEqual(['ws://h:1/a']);
});

const watchOf = (terminal) => internalsOf(terminal).supervisor.hooks.debuggerWatch;

test("Node's own debugger attaches, the screen stays clean, and timeouts stand still", async ({
  openTerminal,
  workspace,
}) => {
  await workspace.write({
    'app.js': "console.log('before');\ndebugger;\nconsole.log('after');\nprocess.stdin.resume();",
  });
  const taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  const terminal = await openTerminal({ inspect: taken.address().port, cwd: workspace.dir });
  const printed = await printedBy(async () => {
    await terminal.spawn('node', ['app.js']);
    await expect.poll(() => watchOf(terminal).address && watchOf(terminal).isHolding).toBe(true);
  });
  taken.close();
  expect(printed).toContain(`Attach a debugger to ${watchOf(terminal).address}`);
  const finished = expect(terminal).toHaveText('before\nafter', { timeout: 3000 });

  const debug = await openTerminal();
  await debug.spawn('node', ['inspect', new URL(watchOf(terminal).address).host]);
  await expect(debug).toContainText('app.js:2');
  await expect.poll(() => watchOf(terminal).heldTime).toBeGreaterThan(3500);
  await debug.submit('cont');
  await finished;
  expect(await failure(expect(terminal).toContainText('never', { timeout: 300 }))).toContain('Timeout');
});

/** Stands in for a debugger: the child asks to be traced, and stops until the parent has read a line. */
const TRACER = `import ctypes, os, signal
ptrace = ctypes.CDLL(None).ptrace
child = os.fork()
if child == 0:
    ptrace(0, 0, None, None); os.kill(os.getpid(), signal.SIGSTOP); print("done")
else:
    os.wait(); input(); ptrace(17, child, None, None); os.wait(); input()`;

test('under --debug, timeouts stand still while a native debugger holds the program @linux', async () => {
  const terminal = createTerminal();
  process.env.STAGELIGHT_DEBUG = '1';
  try {
    await terminal
      .spawn('python3', ['-c', TRACER])
      .finally(() => Reflect.deleteProperty(process.env, 'STAGELIGHT_DEBUG'));
    await expect.poll(() => watchOf(terminal).isHolding).toBe(true);
    const finished = expect(terminal).toContainText('done', { timeout: 1000 });
    await expect.poll(() => watchOf(terminal).heldTime).toBeGreaterThan(1500);
    await terminal.press('Enter');
    await finished;
  } finally {
    await terminal.close();
  }
});
