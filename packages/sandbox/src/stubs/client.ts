// Runs as the stub's process, and does what the handler in the test tells it to.
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { type Order, receive, send } from './protocol.js';

export function serve(socketPath: string, name: string): void {
  const socket = connect(socketPath);
  let written = Promise.resolve();
  process.exitCode = 1;
  socket.on('close', () => written.then(() => process.exit()));
  send(socket, { name, args: process.argv.slice(2), cwd: process.cwd(), env: process.env as Record<string, string> });
  receive<Order>(socket, async (order) => {
    if ('exit' in order) {
      await written;
      process.exit(order.exit);
    } else if ('read' in order) {
      send(socket, { id: order.id, text: await text(process.stdin) });
    } else {
      // Like any program, it ends when its reader has gone.
      const stream = process[order.write].removeAllListeners('error').on('error', () => process.exit(141));
      written = written.then(
        () => new Promise((done) => stream.write(Buffer.from(order.bytes, 'base64'), () => done())),
      );
      await written;
      send(socket, { id: order.id, text: '' });
    }
  });
}
