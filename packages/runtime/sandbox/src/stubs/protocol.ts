import type { Socket } from 'node:net';

export const SAVED_OPTIONS = 'STAGELIGHT_NODE_OPTIONS';

export interface Invocation {
  readonly name: string;
  readonly args: string[];
  readonly cwd: string;
  readonly env: Record<string, string>;
}

/**
 * A message from the test to the stub's process. The process replies to each message that has an id. Bytes are in
 * base64.
 */
export type StubCommand =
  | { readonly id: number; readonly write: 'stdout' | 'stderr'; readonly bytes: string }
  | { readonly id: number; readonly read: 'stdin' }
  | { readonly exit: number };

export interface StubReply {
  readonly id: number;
  readonly text: string;
}

export function send(socket: Socket, message: Invocation | StubCommand | StubReply): void {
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
