import { readdirSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { addressOf, Channel } from '#console';
import type { Start } from '#flow';
import { prefixOf, privateFolder, socketPath } from './folder.js';
import type { Opening, Reply, Request, SessionSummary } from './protocol.js';

const MAX_SESSIONS = 32;

/** Undefined if nothing listens there. */
function reach<Sent, Received>(path: string): Promise<Channel<Sent, Received> | undefined> {
  return new Promise((resolve, reject) => {
    const socket = connect(addressOf(path), () => resolve(new Channel(socket)));
    socket.once('error', (error: NodeJS.ErrnoException) => {
      if (!['ENOENT', 'ECONNREFUSED', 'ECONNRESET'].includes(error.code ?? '')) return reject(error);
      // A daemon that was killed has left its socket.
      rmSync(path, { force: true });
      resolve(undefined);
    });
  });
}

async function exchange(channel: Channel<Request, Reply>, request: Request): Promise<Reply | undefined> {
  channel.send(request);
  const reply = await channel.next();
  // A daemon that stops closes it by exiting.
  await (request.command === 'stop' ? channel.closed : channel.end());
  return reply;
}

/** The sessions of one project. */
export class Sessions {
  readonly #project: string;

  constructor(project: string) {
    this.#project = project;
  }

  async start(name: string, start: Start, idle: number): Promise<Reply> {
    const path = socketPath(this.#project, name);
    const running = await this.list();
    if (running.some((session) => session.name === name))
      throw new Error(`There is a session ${name} already. Stop it, or choose another name.`);
    if (running.length >= MAX_SESSIONS) throw new Error(`A project can have ${MAX_SESSIONS} sessions. Stop some.`);
    const [{ fork }, { fileURLToPath }] = await Promise.all([import('node:child_process'), import('node:url')]);
    const daemon = fork(fileURLToPath(new URL('../entries/session-daemon.js', import.meta.url)), {
      detached: true,
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    daemon.send({ name, start, idle, path } satisfies Opening);
    return new Promise((resolve, reject) => {
      daemon
        .once('error', reject)
        .once('exit', (code, signal) =>
          reject(new Error(`The session ended as it began, with ${signal ?? `code ${code}`}.`)),
        );
      daemon.once('message', (reply: Reply) => {
        daemon.disconnect();
        daemon.unref();
        resolve(reply);
      });
    });
  }

  async connect<Sent, Received>(name: string): Promise<Channel<Sent, Received>> {
    const channel = await reach<Sent, Received>(socketPath(this.#project, name));
    if (channel) return channel;
    const others = (await this.list()).map((session) => session.name).join(', ');
    throw new Error(
      `There is no session ${name} in ${this.#project}. One ends when it has been idle too long. Start it${others && `, or name one of these: ${others}`}.`,
    );
  }

  async send(name: string, request: Request): Promise<Reply> {
    const reply = await exchange(await this.connect(name), request);
    if (!reply) throw new Error(`The session ${name} ended before it answered.`);
    return reply;
  }

  async list(): Promise<SessionSummary[]> {
    const folder = privateFolder();
    const files = readdirSync(folder).filter((file) => file.startsWith(prefixOf(this.#project)));
    const replies = files.map(async (file) => {
      const channel = await reach<Request, Reply>(join(folder, file));
      return channel && exchange(channel, { command: 'list' });
    });
    return (await Promise.all(replies))
      .flatMap((reply) => reply?.sessions ?? [])
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }
}
