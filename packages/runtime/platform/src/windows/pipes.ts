import { WriteQueue } from '../write-queue.js';
import { kernel, systemError, type WindowsHandle } from './kernel.js';

/** The buffer is large because a program that fills it is blocked until our next poll. */
const PIPE_SIZE = 1024 * 1024;
/** Writes are kept this small, because a non-blocking write transfers nothing unless all of it fits. */
const MAX_WRITE = 4096;
const PIPE_NOWAIT = 1;

const buffer = Buffer.allocUnsafeSlow(64 * 1024);
const count = new Uint32Array(1);

export function openPipe(): [read: WindowsHandle, write: WindowsHandle] {
  const ends = new BigInt64Array(2);
  if (!kernel.createPipe(ends, ends.subarray(1), null, PIPE_SIZE)) throw systemError('CreatePipe');
  return [Number(ends[0]), Number(ends[1])];
}

/** Returns a non-blocking write queue for a pipe. The queue owns the handle and closes it. */
export function pipeWriter(handle: WindowsHandle, onWrite = (): void => {}): WriteQueue {
  kernel.setPipeMode(handle, Uint32Array.of(PIPE_NOWAIT), null, null);
  const write = (bytes: Buffer): number | undefined => {
    onWrite();
    return kernel.write(handle, bytes, Math.min(bytes.length, MAX_WRITE), count, null) ? count[0] : undefined;
  };
  return new WriteQueue(write, () => kernel.close(handle));
}

/**
 * Reads a pipe only when `drain` is called, because a pipe that libuv reads cannot be emptied synchronously. The reader
 * owns the handle and closes it.
 */
export class PipeReader {
  open = true;
  readonly #handle: WindowsHandle;
  readonly #onData: (bytes: Buffer) => void;

  constructor(handle: WindowsHandle, onData: (bytes: Buffer) => void) {
    this.#handle = handle;
    this.#onData = onData;
  }

  /** Reads all available data. Returns true if there was any, or if the pipe has just closed. */
  drain(): boolean {
    if (!this.open) return false;
    let total = 0;
    while (this.open && total < PIPE_SIZE) {
      const isIntact = kernel.peek(this.#handle, null, 0, null, count, null);
      if (isIntact && count[0] === 0) break;
      if (!isIntact || !kernel.read(this.#handle, buffer, Math.min(count[0] ?? 0, buffer.length), count, null)) {
        this.close();
        break;
      }
      total += count[0] ?? 0;
      this.#onData(buffer.subarray(0, count[0]));
    }
    return total > 0 || !this.open;
  }

  close(): void {
    if (this.open) kernel.close(this.#handle);
    this.open = false;
  }
}
