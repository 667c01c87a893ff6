import type { Socket } from 'node:net';

/** Messages over a socket, as a line of JSON each. */
export class Channel<Sent, Received> {
  readonly closed: Promise<void>;
  onMessage: (message: Received) => void = () => {};
  readonly #socket: Socket;

  constructor(socket: Socket) {
    this.#socket = socket;
    this.closed = new Promise((resolve) => socket.on('close', () => resolve()));
    let rest = '';
    // An error closes the socket, which is all that either end needs to know.
    socket.on('error', () => {});
    socket.setEncoding('utf8').on('data', (text: string) => {
      const lines = text.split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      for (const line of lines) this.#receive(line);
    });
  }

  /** Whether the other end has yet to take earlier messages. */
  get isBehind(): boolean {
    return this.#socket.writableNeedDrain;
  }

  /** Resolves once it is written, or cannot be. */
  send(message: Sent): Promise<void> {
    return new Promise((resolve) => this.#socket.write(`${JSON.stringify(message)}\n`, () => resolve()));
  }

  /** Undefined if it closes first. */
  next(): Promise<Received | undefined> {
    return new Promise((resolve) => {
      this.onMessage = resolve;
      this.closed.then(() => resolve(undefined));
    });
  }

  end(): Promise<void> {
    this.#socket.end();
    return this.closed;
  }

  /** Closes it without waiting for the other end. */
  destroy(): void {
    this.#socket.destroy();
  }

  #receive(line: string): void {
    let message: Received;
    try {
      message = JSON.parse(line);
    } catch {
      this.#socket.destroy();
      return;
    }
    this.onMessage(message);
  }
}

/** What to listen on, or connect to, for a socket in a private folder. */
export const addressOf = (path: string): string => (process.platform === 'win32' ? `\\\\.\\pipe\\${path}` : path);
