import { Worker } from 'node:worker_threads';
import { DAEMON_TIMEOUT } from '../protocol.js';

/** This runs in a thread, because a slow RegExp can hold the main one for good. */
const WATCHER = `
  const { parentPort } = require('node:worker_threads');
  const pipe = new (require('node:net').Socket)({ fd: 0, writable: false });
  pipe.on('error', () => {}).on('close', () => {
    parentPort.postMessage('gone');
    setTimeout(() => process.kill(process.pid, 'SIGKILL'), ${DAEMON_TIMEOUT});
  }).resume();
`;

/** Calls back when the process that owns this one's stdin ends, however it ends. If this one does not exit, it is killed. */
export function watchOwner(onGone: () => void): void {
  new Worker(WATCHER, { eval: true }).once('message', onGone).unref();
}
