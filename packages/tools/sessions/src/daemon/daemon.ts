import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { ActionRunner, FlowRecorder } from '#codegen';
import { HeadedView, keyOf, keysRow } from '#headed';
import { addressOf, borrowConsole, Channel, type ConsoleEvent, type ConsoleRequest } from '#headed/console';
import { removeDaemonFiles, writeDaemonRecord } from '../daemon-record.js';
import { DAEMON_TIMEOUT, type DaemonOptions, type Handshake, type Reply, type SessionRequest } from '../protocol.js';
import { watchOwner } from './owner.js';
import { Responder } from './responder.js';

type ClientChannel = Channel<Reply | Handshake, SessionRequest>;

/**
 * Asks a client whether it still wants its command to run. A client that stays connected without answering, such as
 * a suspended one, has not cancelled, and must not block the commands behind it.
 */
function isStillWanted(channel: ClientChannel): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, DAEMON_TIMEOUT, true);
    channel.next().then((answer) => {
      clearTimeout(timer);
      resolve(answer !== undefined);
    });
    channel.send({ handshake: true });
  });
}

/** Serves one session over a socket. It runs in a process of its own, and carries out one command at a time. */
class Daemon {
  readonly #options: DaemonOptions;
  readonly #recorder: FlowRecorder;
  readonly #responder: Responder;
  readonly #server = createServer(async (socket) => this.#serve(new Channel(socket)));
  readonly #views = new Set<HeadedView>();
  #queue: Promise<unknown> = Promise.resolve();
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(options: DaemonOptions) {
    this.#options = options;
    this.#recorder = new FlowRecorder(options.start);
    this.#responder = new Responder(this.#recorder);
  }

  async begin(): Promise<Reply> {
    const { name, path } = this.#options;
    await once(this.#server.listen(addressOf(path)), 'listening').catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'EADDRINUSE'
        ? new Error(`There is a session ${name} already. Stop it, or choose another name.`)
        : error;
    });
    // Sessions are listed by their sockets' files. A named pipe on Windows has no file, so an empty one stands in.
    if (addressOf(path) !== path) writeFileSync(path, '');
    writeDaemonRecord(path, { name, pid: process.pid, scratchFolder: this.#recorder.engine.host.scratchFolder() });
    process.on('exit', () => removeDaemonFiles(path));
    if (this.#options.hasOwner) watchOwner(() => this.stop());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => this.stop());
    return this.#enqueue(() => this.#responder.begin());
  }

  async stop(beforeExit?: () => Promise<void>): Promise<void> {
    try {
      await ActionRunner.closeAll();
      await beforeExit?.();
    } finally {
      process.exit();
    }
  }

  /** Runs some work after all that was queued before it. The idle timer runs only while there is no work. */
  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(() => {
      clearTimeout(this.#idleTimer);
      return work();
    });
    this.#queue = done
      .catch(() => {})
      .then(() => {
        this.#idleTimer = setTimeout(() => this.stop(), this.#options.idle * 1000);
        for (const view of this.#views) view.paint();
      });
    return done;
  }

  async #serve(channel: ClientChannel): Promise<void> {
    const request = await channel.next();
    const { name } = this.#options;
    if (request?.command === 'list') {
      const { label = '', exit = null } = this.#recorder.state.program ?? {};
      channel.send({
        status: 'ok',
        text: '',
        sessions: [{ name, command: this.#recorder.state.secrets.blank(label), pid: process.pid, exit }],
      });
    } else if (request?.command === 'stop') {
      await this.stop(() => channel.send({ status: 'ok', text: `Stopped ${name}.` }));
    } else if (request?.command === 'attach') {
      await this.#show(channel as Channel<unknown, unknown> as Channel<ConsoleRequest, ConsoleEvent>);
    } else if (request) {
      // A client cancels its command by closing the connection.
      const cancellation = new AbortController();
      channel.closed.then(() => cancellation.abort());
      const reply = await this.#enqueue(async () => {
        if (request.confirms && !(await isStillWanted(channel))) return undefined;
        return this.#responder.respond(request, cancellation.signal);
      });
      if (reply) channel.send(reply);
    }
  }

  /** Shows the screen to a person who ran `attach`. Their keys are not sent on, or they would end up in the spec. */
  async #show(channel: Channel<ConsoleRequest, ConsoleEvent>): Promise<void> {
    const lent = borrowConsole(channel);
    channel.send({ interruptible: false });
    const console = await lent;
    if (!console) return;
    const view = new HeadedView(console);
    const { state } = this.#recorder;
    console.setInterruptible(false);
    this.#views.add(view);
    view.show(state, () => ({
      heading: this.#responder.code.split('\n').at(-1) ?? '',
      aside: state.ended ? 'ended' : this.#options.name,
      rows: [keysRow({ q: 'stop watching. The session goes on.' })],
    }));
    while (view.isOpen) {
      const input = await view.next();
      if (input && ['q', 'Control+C', 'Control+D'].includes(keyOf(input) ?? '')) await view.close();
    }
    this.#views.delete(view);
  }
}

/** Starts the session, and sends its first screen or its error to the parent process, which then disconnects. */
export async function serveSession(options: DaemonOptions): Promise<void> {
  const answer = (reply: Reply): Promise<void> => new Promise((resolve) => process.send?.(reply, () => resolve()));
  let daemon: Daemon | undefined;
  try {
    daemon = new Daemon(options);
    await answer(await daemon.begin());
  } catch (error) {
    const { message } = error as Error;
    await answer({ status: 'error', text: message, message });
    await daemon?.stop();
  }
}
