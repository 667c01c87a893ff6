import { constants } from 'node:os';
import { clearInterval, setInterval } from 'node:timers';
import { isMainThread } from 'node:worker_threads';
import type { ExitStatus } from '#recording';
import { libc } from './libc.js';

const WNOHANG = 1;
/** How often to poll for exits, in milliseconds. Polling is needed because worker threads do not receive SIGCHLD. */
const POLL_INTERVAL = 25;

const watched = new Map<number, (status: ExitStatus) => void>();
let timer: NodeJS.Timeout | undefined;
let listening = false;

export function decodeWaitStatus(status: number): ExitStatus {
  const number = status & 0x7f;
  if (number === 0) return { exitCode: (status >> 8) & 0xff, signal: null };
  const [name = `SIG${number}`] = Object.entries(constants.signals).find(([, value]) => value === number) ?? [];
  return { exitCode: null, signal: name };
}

/** Reaps a child of this process if it has exited, and calls the listener that `watchExit` registered for it. */
export function reap(pid: number): void {
  const status = new Int32Array(1);
  if (libc.waitpid(pid, status, WNOHANG) !== pid) return;
  const listener = watched.get(pid);
  watched.delete(pid);
  if (watched.size === 0) {
    clearInterval(timer);
    timer = undefined;
  }
  listener?.(decodeWaitStatus(status[0] as number));
}

function reapWatched(): void {
  for (const pid of [...watched.keys()]) reap(pid);
}

/**
 * Calls the listener whenever a child may have exited. Call this before spawning, so that the SIGCHLD of an instant
 * exit is not missed. Later calls do nothing.
 */
export function listenForExits(listener: () => void): void {
  if (listening) return;
  listening = true;
  const onChildEnd = (): void => {
    reapWatched();
    listener();
  };
  if (isMainThread) process.on('SIGCHLD', onChildEnd);
  else setInterval(onChildEnd, POLL_INTERVAL).unref();
}

export function watchExit(pid: number, listener: (status: ExitStatus) => void): void {
  watched.set(pid, listener);
  // The timer also keeps this process alive, which a signal listener does not.
  timer ??= setInterval(reapWatched, POLL_INTERVAL);
}
