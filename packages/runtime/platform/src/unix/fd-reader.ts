import { Socket, type SocketConstructorOpts } from 'node:net';
import { ReadStream } from 'node:tty';
import { errnoName, libc, nonBlocking } from './libc.js';

/**
 * The most bytes that one drain reads, so that it ends even if a process keeps writing. Each limit is larger than the
 * kernel's buffer.
 */
const DRAIN_LIMITS = { tty: 128 * 1024, pipe: 1024 * 1024 };
/** A read of this many bytes was probably cut off by the kernel's buffer, so more data is likely to be waiting. */
const FULL_READ = 2048;

const buffer = Buffer.allocUnsafeSlow(64 * 1024);

/**
 * Reads a descriptor as data arrives, and synchronously when `drain` is called. The reader owns the descriptor and
 * closes it.
 */
export class FdReader {
  open = true;
  readonly #fd: number;
  readonly #limit: number;
  readonly #socket: Socket;
  readonly #onData: (bytes: Buffer) => void;

  constructor(fd: number, kind: 'tty' | 'pipe', onData: (bytes: Buffer) => void, onIdle: () => void) {
    this.#fd = nonBlocking(fd);
    this.#limit = DRAIN_LIMITS[kind];
    this.#onData = onData;
    const callback = (length: number): boolean => {
      onData(buffer.subarray(0, length));
      if (length >= FULL_READ) this.drain();
      onIdle();
      return true;
    };
    const options = { onread: { buffer, callback } } as SocketConstructorOpts;
    this.#socket =
      kind === 'tty' ? new ReadStream(fd, options) : new Socket({ ...options, fd, readable: true, writable: false });
    const ended = (): void => {
      // libuv treats a hang-up after a short read as the end of the file, although more data may be waiting.
      this.drain();
      this.open = false;
      onIdle();
    };
    this.#socket.on('end', ended);
    this.#socket.on('error', ended);
    this.#socket.resume();
  }

  drain(): void {
    for (let total = 0; this.open && !this.#socket.destroyed && total < this.#limit; ) {
      const length = libc.read(this.#fd, buffer, buffer.length);
      if (length < 0 && errnoName() === 'EINTR') continue;
      if (length === 0) this.open = false;
      if (length <= 0) return;
      total += length;
      this.#onData(buffer.subarray(0, length));
    }
  }

  /** True once the descriptor is closed. Its number may then belong to another file. */
  get closed(): boolean {
    return this.#socket.destroyed;
  }

  close(): void {
    this.open = false;
    this.#socket.destroy();
  }
}
