import { Worker } from 'node:worker_threads';
import { DAEMON_TIMEOUT } from '../protocol.js';

/**
 * The code that watches stdin. It runs in a worker thread, because a slow RegExp can block the main thread for good.
 */
const WATCHER = `
  const { parentPort } = require('node:worker_threads');
  const pipe = new (require('node:net').Socket)({ fd: 0, writable: false });
  pipe.on('error', () => {}).on('close', () => {
    parentPort.postMessage('gone');
    setTimeout(() => process.kill(process.pid, 'SIGKILL'), ${DAEMON_TIMEOUT});
  }).resume();
`;

/**
 * Calls `onGone` when the process that holds the other end of the daemon's stdin ends, even if it was killed. If the
 * daemon then does not exit in time, it kills itself.
 */
export function watchOwner(onGone: () => void): void {
  new Worker(WATCHER, { eval: true }).once('message', onGone).unref();
}
