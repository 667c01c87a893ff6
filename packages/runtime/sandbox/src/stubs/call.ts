import type { Socket } from 'node:net';
import { send } from '#platform/json-lines';
import { addDetail, type Exchange } from '../exchange-log.js';
import type { Invocation, StubCommand, StubReply } from './protocol.js';

/** One run of a stub. */
export interface StubCall {
  /** The arguments of the call, without the stub's own name. */
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** A signal that is aborted if the stub's process is killed before the handler returns. */
  readonly signal: AbortSignal;
  /** Resolves when `signal` is aborted. A handler can await it to imitate a program that hangs. */
  readonly killed: Promise<void>;
  /** Resolves to all of the stub's input once its stdin closes, or to an empty string if the stub is killed first. */
  stdin(): Promise<string>;
  /** Writes to the stub's stdout. Resolves when the text has been written, or the stub's process has ended. */
  stdout(text: string | Uint8Array): Promise<void>;
  /** Writes to the stub's stderr, as `stdout` does. */
  stderr(text: string | Uint8Array): Promise<void>;
}

/** The test's end of the connection to one stub process. */
export class CallChannel {
  readonly call: StubCall;
  readonly #socket: Socket;
  readonly #waiting = new Map<number, (text: string) => void>();
  #nextId = 0;
  #finished = false;

  constructor(socket: Socket, { args, cwd, env }: Invocation, exchange: Exchange) {
    this.#socket = socket;
    const controller = new AbortController();
    socket.on('close', () => {
      if (!this.#finished) controller.abort();
      for (const resolve of this.#waiting.values()) resolve('');
    });
    const writer = (write: 'stdout' | 'stderr') => async (text: string | Uint8Array) => {
      const bytes = Buffer.from(text);
      addDetail(exchange, write, bytes.toString());
      await this.#ask({ write, bytes: bytes.toString('base64') });
    };
    let input: Promise<string> | undefined;
    this.call = {
      args,
      cwd,
      env,
      signal: controller.signal,
      killed: new Promise((resolve) => controller.signal.addEventListener('abort', () => resolve())),
      stdin: () => {
        input ??= this.#ask({ read: 'stdin' }).then((text) => {
          addDetail(exchange, 'stdin', text);
          return text;
        });
        return input;
      },
      stdout: writer('stdout'),
      stderr: writer('stderr'),
    };
  }

  answered({ id, text }: StubReply): void {
    this.#waiting.get(id)?.(text);
    this.#waiting.delete(id);
  }

  exit(code: number): void {
    this.#finished = true;
    send<StubCommand>(this.#socket, { exit: code });
  }

  #ask(command: { read: 'stdin' } | { write: 'stdout' | 'stderr'; bytes: string }): Promise<string> {
    if (this.#socket.destroyed) return Promise.resolve('');
    const id = this.#nextId++;
    send<StubCommand>(this.#socket, { id, ...command });
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }
}
