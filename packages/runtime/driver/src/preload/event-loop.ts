// The real event loop, as the fake timers need it.
import { MessageChannel } from 'node:worker_threads';
import { realTime } from '../clock/timeline.js';

const { setImmediate } = globalThis;
let doorbell: MessageChannel | undefined;

/**
 * Calls back in the next turn of the event loop, unless the process has nothing left to do. An immediate that does not
 * keep the process alive does not wake the loop either, so a message does that.
 */
export function inNextTurn(callback: () => void): void {
  if (!doorbell) {
    doorbell = new MessageChannel();
    doorbell.port2.on('message', () => {}).unref();
  }
  setImmediate(callback).unref();
  doorbell.port1.postMessage(null);
}

/** The kinds of work that end by themselves, and take no time on a fake clock. */
const BRIEF_WORK = /^(Immediate|FSReq|CloseReq|FileHandleCloseReq|WriteWrap|SimpleWriteWrap)/;
/** Work that is still going on after this many real milliseconds, such as a read from a FIFO, is taken to be endless. */
const MAX_BRIEF_WORK = 5000;

/** Tells whether the program is still doing what a timer began, such as a render that waits for `setImmediate`. */
export class BriefWork {
  #endless = 0;
  #since: number | undefined;

  isGoingOn(): boolean {
    const count = process.getActiveResourcesInfo().filter((kind) => BRIEF_WORK.test(kind)).length;
    this.#since ??= realTime();
    if (count > this.#endless && realTime() - this.#since < MAX_BRIEF_WORK) return true;
    this.#endless = count;
    this.#since = undefined;
    return false;
  }
}
