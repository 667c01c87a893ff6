// This script is the stub's process. It does what the handler in the test tells it to.
import { closeSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { receive, send } from '#platform/json-lines';
import { type Invocation, SAVED_OPTIONS, type StubCommand, type StubReply } from './protocol.js';

const [socketPath = '', name = '', ...args] = process.argv.slice(2);
const { [SAVED_OPTIONS]: nodeOptions, NODE_OPTIONS: _, ...env } = process.env as Record<string, string>;

/**
 * Closes the standard streams at exit. Otherwise Node would restore the termios that it started with, and undo what the
 * program has set since.
 */
function leaveTerminalAlone(): void {
  for (const fd of [0, 1, 2]) closeSync(fd);
}
process.on('exit', leaveTerminalAlone);
// Removing the last listener swaps Node's own handler for the default, so the kernel ends the stub at once. A handler
// could lose the race against the hang-up at the program's exit, and the stub would then count as a leftover.
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => {}).removeAllListeners(signal);

const socket = connect(socketPath);
let written = Promise.resolve();
process.exitCode = 1;
socket.on('close', () => written.then(() => process.exit()));
send<Invocation>(socket, {
  name,
  args,
  cwd: process.cwd(),
  env: nodeOptions ? { ...env, NODE_OPTIONS: nodeOptions } : env,
});
receive<StubCommand>(socket, async (command) => {
  if ('exit' in command) {
    await written;
    process.exit(command.exit);
  } else if ('read' in command) {
    send<StubReply>(socket, { id: command.id, text: await text(process.stdin) });
  } else {
    // Like any program, the stub exits when the reader of its output has gone. 141 is a shell's status for SIGPIPE.
    const stream = process[command.write].removeAllListeners('error').on('error', () => process.exit(141));
    written = written.then(
      () => new Promise((done) => stream.write(Buffer.from(command.bytes, 'base64'), () => done())),
    );
    await written;
    send<StubReply>(socket, { id: command.id, text: '' });
  }
});
