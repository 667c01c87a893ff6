import { readdirSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import type { ProgramStart } from '#codegen';
import { addressOf, Channel } from '#headed/console';
import { readDaemonRecord, removeDaemonFiles } from './daemon-record.js';
import { prefixOf, privateFolder, socketPath } from './folder.js';
import {
  DAEMON_TIMEOUT,
  type DaemonOptions,
  type Handshake,
  type Reply,
  type SessionRequest,
  type SessionSummary,
} from './protocol.js';

const MAX_SESSIONS = 32;

type DaemonChannel = Channel<SessionRequest | Handshake, Reply | Handshake>;

/** Connects to a daemon's socket. It returns undefined if nothing listens there. */
function tryConnect<Sent, Received>(path: string): Promise<Channel<Sent, Received> | undefined> {
  return new Promise((resolve, reject) => {
    const socket = connect(addressOf(path), () => resolve(new Channel(socket)));
    socket.once('error', (error: NodeJS.ErrnoException) => {
      if (!['ENOENT', 'ECONNREFUSED', 'ECONNRESET'].includes(error.code ?? '')) return reject(error);
      // The daemon was killed, and so could not remove its socket and its other files.
      removeDaemonFiles(path);
      resolve(undefined);
    });
  });
}

/** Sends a request and returns its reply, or undefined if the daemon ends or the signal is aborted first. */
async function exchange(
  channel: DaemonChannel,
  request: SessionRequest,
  signal?: AbortSignal,
): Promise<Reply | undefined> {
  signal?.addEventListener('abort', () => channel.destroy());
  if (signal?.aborted) channel.destroy();
  else channel.send({ ...request, confirms: true });
  const reply = await new Promise<Reply | undefined>((resolve) => {
    channel.closed.then(() => resolve(undefined));
    channel.onMessage = (message) => {
      // The answer waits for the rest of this turn of the event loop, in which a cancellation may still be read.
      if ('handshake' in message) setImmediate(() => channel.send(message));
      else resolve(message);
    };
  });
  // After `stop`, wait for the daemon to close the channel, which it does by exiting.
  await (request.command === 'stop' ? channel.closed : channel.end());
  return reply;
}

async function summaryAt(path: string): Promise<readonly SessionSummary[]> {
  const channel: DaemonChannel | undefined = await tryConnect(path);
  const timeout = AbortSignal.timeout(DAEMON_TIMEOUT);
  const reply = channel && (await exchange(channel, { command: 'list' }, timeout));
  const record = !reply && timeout.aborted ? readDaemonRecord(path) : undefined;
  return record
    ? [{ name: record.name, pid: record.pid, command: '', exit: null, busy: true }]
    : (reply?.sessions ?? []);
}

/** The client for the sessions of one project. Each session is a daemon process that listens on a socket. */
export class Sessions {
  readonly #project: string;

  constructor(project: string) {
    this.#project = project;
  }

  async start(
    name: string,
    start: ProgramStart,
    { idle, hasOwner }: Pick<DaemonOptions, 'idle' | 'hasOwner'>,
  ): Promise<Reply> {
    const path = socketPath(this.#project, name);
    const running = await this.list();
    if (running.some((session) => session.name === name))
      throw new Error(`There is a session ${name} already. Stop it, or choose another name.`);
    if (running.length >= MAX_SESSIONS) throw new Error(`A project can have ${MAX_SESSIONS} sessions. Stop some.`);
    const [{ fork }, { fileURLToPath }] = await Promise.all([import('node:child_process'), import('node:url')]);
    const daemon = fork(fileURLToPath(new URL('../entries/session-daemon.js', import.meta.url)), {
      detached: true,
      execArgv: [],
      stdio: [hasOwner ? 'pipe' : 'ignore', 'ignore', 'ignore', 'ipc'],
    });
    daemon.send({ name, start, idle, path, hasOwner } satisfies DaemonOptions);
    return new Promise((resolve, reject) => {
      daemon
        .once('error', reject)
        .once('exit', (code, signal) =>
          reject(new Error(`The session ended as it began, with ${signal ?? `code ${code}`}.`)),
        );
      daemon.once('message', (reply: Reply) => {
        daemon.disconnect();
        daemon.unref();
        (daemon.stdin as Socket | null)?.unref();
        resolve(reply);
      });
    });
  }

  async connect<Sent, Received>(name: string): Promise<Channel<Sent, Received>> {
    const channel = await tryConnect<Sent, Received>(socketPath(this.#project, name));
    if (channel) return channel;
    const others = (await this.list()).map((session) => session.name).join(', ');
    throw new Error(
      `There is no session ${name} in ${this.#project}. One ends when it has been idle too long. Start it${others && `, or name one of these: ${others}`}.`,
    );
  }

  async send(name: string, request: SessionRequest, signal?: AbortSignal): Promise<Reply> {
    const reply = await exchange(await this.connect(name), request, signal);
    signal?.throwIfAborted();
    if (!reply) throw new Error(`The session ${name} ended before it answered.`);
    return reply;
  }

  /** Stops a session. A daemon that does not exit in time is killed, and its watchdog then kills its programs. */
  async stop(name: string): Promise<Reply> {
    const path = socketPath(this.#project, name);
    const channel: DaemonChannel = await this.connect(name);
    // The open connection shows that the daemon is alive, so its pid has not been reused by another process.
    const { pid = 0 } = readDaemonRecord(path) ?? {};
    const timer = setTimeout(() => (pid > 1 ? process.kill(pid, 'SIGKILL') : channel.destroy()), DAEMON_TIMEOUT);
    const reply = await exchange(channel, { command: 'stop' }).finally(() => clearTimeout(timer));
    if (reply) return reply;
    if (pid <= 1)
      throw new Error(`The session ${name} does not answer, and is of an earlier release. Kill its process.`);
    removeDaemonFiles(path);
    return { status: 'ok', text: `Stopped ${name}, which was too busy to answer.` };
  }

  async list(): Promise<SessionSummary[]> {
    const folder = privateFolder();
    const files = readdirSync(folder).filter((file) => file.startsWith(prefixOf(this.#project)));
    const summaries = await Promise.all(files.map((file) => summaryAt(join(folder, file))));
    return summaries.flat().sort((a, b) => (a.name < b.name ? -1 : 1));
  }
}
