import { constants } from 'node:fs';
import type { Termios } from '#recording';
import type { WindowSize } from '../platform.js';
import type { FdReader } from './fd-reader.js';
import { actsAsMac, closeOnExec, duplicate, fileFlagsOf, isMac, isReadable, libc, systemError } from './libc.js';
import { nativePty } from './node-pty.js';
import { describeTermios } from './termios-changes.js';
import { LINUX, MAC } from './termios-layout.js';

const layout = isMac ? MAC : LINUX;
const [INPUT, , , LOCAL] = layout.words;
const { iutf8 = 0 } = layout.flags[0];
const { noflsh = 0, icanon = 0 } = layout.flags[3];

/** The layout of `reading`, in 32-bit words: a `struct termios`, then the window size, then the file status flags. */
const TERMIOS_WORDS = 20;
const SIZE = 20;
const FILE_FLAGS = 22;
const reading = new Uint32Array(FILE_FLAGS + 1);
const windowSize = reading.subarray(SIZE);

function openPty(cols: number, rows: number): { master: number; slave: number; pty: string } {
  const native = nativePty();
  try {
    return native.open(cols, rows);
  } catch (cause) {
    // node-pty does not pass the errno on.
    throw new Error('no pty could be opened. Raise ulimit -n, or keep fewer terminals open.', { cause });
  }
}

/** A pseudo-terminal, and the state that the kernel keeps for it. */
export class Pty {
  readonly master: number;
  readonly device: string;
  readonly reader: FdReader;
  /**
   * The slave descriptor that the program's streams are duplicated from, as under a shell. It therefore shares their
   * status flags, such as O_NONBLOCK.
   */
  readonly shared: number;
  /**
   * Our own slave descriptor. It stays open because the kernel would otherwise hang up at the child's exit, and could
   * lose the last output.
   */
  readonly #slave: number;
  /**
   * The descriptor that termios is read from. On macOS it is a copy of the master: when the session ends, macOS revokes
   * every open slave and ends the reader, but a master still works.
   */
  readonly #settings: number;
  readonly #original = new Uint32Array(TERMIOS_WORDS);
  #size = { cols: 0, rows: 0 };
  #last: { readonly words: Uint32Array; readonly termios: Termios } | undefined;

  constructor(size: WindowSize, read: (master: number) => FdReader) {
    const { master, slave, pty: device } = openPty(size.cols, size.rows);
    this.master = closeOnExec(master);
    this.#slave = closeOnExec(slave);
    this.device = device;
    this.shared = libc.open(device, constants.O_RDWR | constants.O_NOCTTY);
    this.#settings = slave;
    try {
      if (this.shared < 0) throw systemError('Opening the terminal');
      closeOnExec(this.shared);
      if (actsAsMac) this.#settings = duplicate(master);
      this.reader = read(master);
    } catch (error) {
      for (const fd of new Set([master, slave, this.shared, this.#settings])) libc.close(fd);
      throw error;
    }
    const words = this.#original;
    libc.tcgetattr(slave, words);
    words[INPUT] = (words[INPUT] ?? 0) | iutf8;
    // Without NOFLSH, Ctrl-C makes the kernel discard output that has not been read yet.
    words[LOCAL] = (words[LOCAL] ?? 0) | noflsh;
    libc.tcsetattr(slave, 0, words);
    this.resize(size);
  }

  get hasUnreadInput(): boolean {
    return isReadable(this.#slave);
  }

  /**
   * Returns the terminal's settings, or null if they cannot be read. It returns the same object until a setting
   * changes.
   */
  termios(): Termios | null {
    if (libc.tcgetattr(this.#settings, reading) < 0) return null;
    libc.ioctl(this.#settings, layout.getWindowSize, 'void *', windowSize);
    reading[FILE_FLAGS] = Math.max(0, fileFlagsOf(this.shared));
    if (!this.#last?.words.every((word, index) => word === reading[index])) {
      this.#last = { words: reading.slice(), termios: this.#describe() };
    }
    return this.#last.termios;
  }

  /** Empties the input queue, including an unfinished line, and returns the number of bytes that it held. */
  takeUnreadInput(): number {
    const saved = new Uint32Array(TERMIOS_WORDS);
    if (libc.tcgetattr(this.#slave, saved) < 0) return 0;
    libc.tcsetattr(this.#slave, 0, saved.with(LOCAL, (saved[LOCAL] ?? 0) & ~icanon));
    const buffer = Buffer.allocUnsafe(4096);
    let total = 0;
    for (let length = 1; length > 0; total += Math.max(0, length))
      length = libc.read(this.#slave, buffer, buffer.length);
    libc.tcsetattr(this.#slave, 0, saved);
    return total;
  }

  resize({ cols, rows, cell }: WindowSize): void {
    if (this.reader.closed) return;
    this.#size = { cols, rows };
    this.#last = undefined;
    const pixels = (count: number, size: number): number => Math.min(count * size, 0xffff);
    nativePty().resize(this.master, cols, rows, pixels(cols, cell.width), pixels(rows, cell.height));
  }

  close(): void {
    this.reader.close();
    for (const fd of new Set([this.#slave, this.shared, this.#settings])) libc.close(fd);
  }

  #describe(): Termios {
    const [rows = 0, cols = 0] = new Uint16Array(reading.buffer, SIZE * 4, 2);
    const [now, was] = [{ rows, cols }, this.#size].map((size) => `rows ${size.rows} cols ${size.cols}`) as [
      string,
      string,
    ];
    const fileFlags = Object.entries(layout.fileFlags).flatMap(([name, bit]) =>
      (reading[FILE_FLAGS] ?? 0) & bit ? [name] : [],
    );
    return {
      ...describeTermios(layout, reading.subarray(0, TERMIOS_WORDS), this.#original),
      ...(now !== was && { size: [now, was] }),
      ...(fileFlags.length > 0 && { fileFlags }),
    };
  }
}
