// Messages between a test and our code in another process, one line of JSON each.
import type { Socket } from 'node:net';

export function send<T>(socket: Socket, message: T): void {
  socket.write(`${JSON.stringify(message)}\n`);
}

export function receive<T>(socket: Socket, listener: (message: T) => void): void {
  // Lines are split by hand. Either side can be killed in the middle of a line, and readline would deliver that part as
  // a whole line.
  let partial = '';
  socket.on('error', () => {});
  socket.setEncoding('utf8').on('data', (text: string) => {
    const lines = text.split('\n');
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? '';
    for (const line of lines) listener(JSON.parse(line));
  });
}
