import { constants } from 'node:os';
import { clearInterval, setInterval } from 'node:timers';
import { isMainThread } from 'node:worker_threads';
import type { ExitStatus } from '#recording';
import { libc } from './libc.js';

const WNOHANG = 1;
/** Worker threads get no signals. */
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

/** Collects one of our own children if it has ended, and tells whoever watches it. */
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

/** Call before the spawn, so that the signal of an instant exit is not missed. Only the first call counts. */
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
  // It also keeps this process alive, which a signal's listener does not.
  timer ??= setInterval(reapWatched, POLL_INTERVAL);
}
