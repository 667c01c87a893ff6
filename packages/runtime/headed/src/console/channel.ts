import type { Socket } from 'node:net';

/** Sends and receives messages over a socket, each as one line of JSON. */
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

  /** True if earlier messages are still buffered, because the other end has not read them. */
  get isBehind(): boolean {
    return this.#socket.writableNeedDrain;
  }

  /** Resolves once the message is written, or the write has failed. */
  send(message: Sent): Promise<void> {
    return new Promise((resolve) => this.#socket.write(`${JSON.stringify(message)}\n`, () => resolve()));
  }

  /** Resolves to the next message, or to undefined if the socket closes first. */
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

  /** Closes the socket without waiting for the other end. */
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

/** Returns the address for a socket at this path. On Windows, that is a named pipe. */
export const addressOf = (path: string): string => (process.platform === 'win32' ? `\\\\.\\pipe\\${path}` : path);
