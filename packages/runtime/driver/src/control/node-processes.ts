import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { clearTimeout, setTimeout } from 'node:timers';
import { platform, processExists } from '#platform';
import { isSuspended } from '#platform/executables';
import { receive, send } from '#platform/json-lines';
import {
  blockedFile,
  exitingFile,
  type Order,
  type PreloadCommand,
  type PreloadReply,
  REGISTRATION,
} from '../preload/protocol.js';

/** A thread of a Node process that has the preload. */
interface NodeThread {
  readonly socket: Socket;
  lastReply: PreloadReply;
}

export interface Answers {
  /** The pids of the processes that had not answered by the timeout. */
  readonly silent: readonly number[];
  /** True if any process had a timer that kept it alive. */
  readonly hadTimers: boolean;
}

const POLL_INTERVAL = 10;

/** The test's end of its connections to the Node processes of one terminal. */
export class NodeProcesses {
  readonly folder: string;
  readonly address: string;
  readonly #server: Server;
  readonly #sockets = new Set<Socket>();
  readonly #threads = new Set<NodeThread>();
  readonly #livingPids: () => readonly number[] | undefined;
  /** The time by which timeouts are measured. */
  readonly #now: () => number;
  /** The latest order of each kind. A thread that connects later gets them too. */
  readonly #commands = new Map<Order['kind'], PreloadCommand>();
  #lastId = 0;
  #endedCount = 0;
  #wake: (() => void)[] = [];

  constructor(folder: string, livingPids: () => readonly number[] | undefined, now: () => number) {
    this.folder = folder;
    this.address = platform.socketPath(folder);
    this.#livingPids = livingPids;
    this.#now = now;
    this.#server = createServer((socket) => this.#accept(socket.unref()))
      .listen(this.address)
      .unref();
  }

  /** The number of Node processes that have started so far. */
  get startedCount(): number {
    return this.#endedCount + this.#registered().length;
  }

  /** Returns the pids of the Node processes that are running. */
  pids(): number[] {
    const connected = new Set([...this.#threads].map(({ lastReply }) => lastReply.pid));
    const registered = this.#registered();
    if (registered.every((pid) => connected.has(pid))) return registered;
    // A process can end before its event loop has ever made the connection, or some time after closing it.
    const living = this.#livingPids() ?? registered.filter(processExists);
    for (const pid of registered) if (!living.includes(pid)) this.#forget(pid);
    return registered.filter((pid) => living.includes(pid));
  }

  /** True if some Node process is running, and is not merely waiting for a child that it gave the terminal to. */
  canAnswer(): boolean {
    // A process that has ended stays in the list until the closing of its socket has been noticed.
    return this.pids().some((pid) => processExists(pid) && !this.#isBlocked(pid, 0));
  }

  /** Sends an order to every thread, and waits until each has carried it out, has ended or is known to be blocked. */
  async order(order: Order, timeout: number): Promise<Answers> {
    const command = { id: ++this.#lastId, order };
    const deadline = this.#now() + timeout;
    const asked = [...this.#threads];
    this.#commands.delete(order.kind);
    this.#commands.set(order.kind, command);
    for (const { socket } of asked) send(socket, command);
    // A suspended process follows the clock when it is continued.
    const findSilent = (): number[] =>
      this.#silentOn(command.id).filter((pid) => order.kind !== 'follow' || !isSuspended(pid));
    let silent = findSilent();
    while (silent.length > 0 && this.#server.listening && this.#now() < deadline) {
      await this.#nextChange();
      silent = findSilent();
    }
    const replies = [...asked, ...this.#threads].map(({ lastReply }) => lastReply);
    return { silent, hadTimers: replies.some(({ id, hadTimers }) => id >= command.id && hadTimers) };
  }

  close(): void {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  #accept(socket: Socket): void {
    let thread: NodeThread | undefined;
    this.#sockets.add(socket);
    receive<PreloadReply>(socket, (reply) => {
      if (!thread) for (const command of this.#commands.values()) send(socket, command);
      thread ??= { socket, lastReply: reply };
      thread.lastReply = reply;
      this.#threads.add(thread);
      this.#notify();
    });
    socket.on('close', () => {
      this.#sockets.delete(socket);
      if (thread) this.#threads.delete(thread);
      // An exiting Node closes its sockets before it writes its coverage, so it counts as running until it is gone.
      if (thread?.lastReply.thread === 0 && !this.#isExiting(thread.lastReply.pid)) this.#forget(thread.lastReply.pid);
      this.#notify();
    });
  }

  #registered(): number[] {
    const names = this.#server.listening ? readdirSync(this.folder) : [];
    return names.filter((name) => REGISTRATION.test(name)).map(Number);
  }

  #forget(pid: number): void {
    const file = join(this.folder, String(pid));
    if (existsSync(file)) this.#endedCount++;
    rmSync(file, { force: true });
  }

  #isExiting(pid: number): boolean {
    return existsSync(join(this.folder, exitingFile(pid)));
  }

  #isBlocked(pid: number, thread: number): boolean {
    return existsSync(join(this.folder, blockedFile(pid, thread)));
  }

  #silentOn(id: number): number[] {
    const pids = this.pids();
    const replies = [...this.#threads].map(({ lastReply }) => lastReply);
    const hasNodeDescendant = (pid: number): boolean =>
      pids.some((other) =>
        readFileSync(join(this.folder, String(other)), 'utf8')
          .split(' ')
          .includes(String(pid)),
      );
    return pids.filter((pid) => {
      const own = replies.filter((reply) => reply.pid === pid);
      const isWorkerSilent = own.some(
        ({ id: last, thread }) => thread !== 0 && last < id && !this.#isBlocked(pid, thread),
      );
      if (own.some((reply) => reply.thread === 0 && reply.id >= id)) return isWorkerSilent;
      return !(this.#isBlocked(pid, 0) && hasNodeDescendant(pid));
    });
  }

  /** A file that appears raises no event, so this also resolves after a short time. */
  #nextChange(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, POLL_INTERVAL);
      this.#wake.push(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  #notify(): void {
    for (const wake of this.#wake.splice(0)) wake();
  }
}
