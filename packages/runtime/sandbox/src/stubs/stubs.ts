import { mkdirSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { platform, scriptCommand } from '#platform';
import { receive } from '#platform/json-lines';
import type { ExchangeLog, UseOptions } from '../exchange-log.js';
import { asHandler } from '../handler-context.js';
import { CallChannel, type StubCall } from './call.js';
import { type Invocation, SAVED_OPTIONS, type StubReply } from './protocol.js';

/** Handles each call of a stub, in the test's process. It returns the exit code, and returning nothing means 0. */
// biome-ignore lint/suspicious/noConfusingVoidType: a handler with no return statement has to fit
export type StubHandler = (call: StubCall) => number | void | Promise<number | void>;

/** A stand-in for an executable. */
export interface Stub {
  readonly name: string;
  /** The absolute path of the executable. */
  readonly path: string;
  /** The stub's calls so far, in the order in which they started. */
  readonly calls: readonly StubCall[];
}

/** Executables that come first on the PATH of a test's programs, and whose handlers run in the test. */
export class Stubs {
  /** @internal */
  readonly folder: string;
  readonly #root: string;
  readonly #exchangeLog: ExchangeLog;
  readonly #stubs = new Map<string, { calls: StubCall[]; handler: StubHandler; used: () => void }>();
  readonly #sockets = new Set<Socket>();
  #server: Server | undefined;
  #socketPath: string | undefined;

  /** @internal */
  constructor(root: string, exchangeLog: ExchangeLog) {
    this.#root = root;
    this.#exchangeLog = exchangeLog;
    this.folder = join(root, 'stubs');
  }

  /** Adds a stub, or replaces the handler of the one with that name. */
  add(name: string, handler: StubHandler, options: UseOptions = {}): Stub {
    if (typeof name !== 'string' || !/^(?!\.\.?$)[^/\0]{1,200}$/.test(name) || basename(name) !== name) {
      throw new TypeError(
        `A stub cannot be named ${JSON.stringify(name)}. Use the bare name of a command, such as "git".`,
      );
    }
    if (typeof handler !== 'function')
      throw new TypeError(`The stub "${name}" needs a handler, such as async (call) => 0.`);
    this.#socketPath ??= this.#listen();
    const used = this.#exchangeLog.expectUse(options, `The stub "${name}" was never called.`, this.add);
    // The stub starts Node by its absolute path, which no other stub can shadow. NODE_OPTIONS is set aside, because it
    // was meant for the program's own Node.
    const client = fileURLToPath(new URL('./stub-client.js', import.meta.url));
    const path = platform.wrap(
      join(this.folder, name),
      [...scriptCommand(client), this.#socketPath, name],
      SAVED_OPTIONS,
    );
    const calls = this.#stubs.get(name)?.calls ?? [];
    this.#stubs.set(name, { calls, handler, used });
    return { name, path, calls };
  }

  /** @internal */
  close(): void {
    this.#server?.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Starts the server that stub processes connect to, and returns its address. */
  #listen(): string {
    const socketPath = platform.socketPath(this.#root);
    mkdirSync(this.folder, { recursive: true });
    this.#server = createServer((socket) => {
      let channel: CallChannel | undefined;
      this.#sockets.add(socket);
      socket.on('close', () => this.#sockets.delete(socket));
      receive<Invocation | StubReply>(socket, (message) => {
        if ('id' in message) channel?.answered(message);
        else channel = this.#start(socket, message);
      });
    }).listen(socketPath);
    return socketPath;
  }

  #start(socket: Socket, invocation: Invocation): CallChannel {
    const { name, args } = invocation;
    const exchangeLog = this.#exchangeLog;
    const stub = this.#stubs.get(name);
    const exchange = exchangeLog.begin('stub', [name, ...args].join(' '));
    const channel = new CallChannel(socket, invocation, exchange);
    const { call } = channel;
    stub?.used();
    stub?.calls.push(call);
    void call.killed.then(() => exchangeLog.end(exchange, 'killed'));
    const handle = async (): Promise<number> => {
      const code = (await asHandler(() => stub?.handler(call))) ?? 0;
      if (Number.isInteger(code) && code >= 0 && code <= 255) return code;
      throw new RangeError(`it returned ${JSON.stringify(code)}, and an exit code is a whole number from 0 to 255.`);
    };
    void handle()
      .catch((error: unknown) => {
        // A call that the handler passed `signal` to rejects with an AbortError once the stub is killed. That is not a
        // failure of the handler.
        if (call.signal.aborted && (error as Error | undefined)?.name === 'AbortError') return 1;
        exchangeLog.fail(`The handler of the stub "${name}" failed`, error ?? 'it threw nothing');
        void call.stderr(`The handler of the stub "${name}" failed.\n`);
        return 1;
      })
      .then((code) => {
        exchangeLog.end(exchange, `exit code ${code}`);
        channel.exit(code);
      });
    return channel;
  }
}
