import { Socket, type SocketConstructorOpts } from 'node:net';
import { ReadStream } from 'node:tty';
import { errnoName, libc, nonBlocking } from './libc.js';

/** More than the kernel holds for a pty or a pipe. It bounds a drain while some process keeps writing. */
const DRAIN_LIMITS = { tty: 128 * 1024, pipe: 1024 * 1024 };
/** A read this large was probably cut off by the kernel's buffer. */
const FULL_READ = 2048;

const buffer = Buffer.allocUnsafeSlow(64 * 1024);

/** Reads a descriptor as data comes, and at once on request. It owns the descriptor. */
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
      // libuv takes a hang-up after a short read for the end, while more may be waiting.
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

  /** Whether the descriptor is gone, and its number perhaps reused. */
  get closed(): boolean {
    return this.#socket.destroyed;
  }

  close(): void {
    this.open = false;
    this.#socket.destroy();
  }
}
