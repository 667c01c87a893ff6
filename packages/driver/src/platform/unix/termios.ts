import type { Termios } from '#log';
import { isMac, libc } from './libc.js';

/** Indexes of 32-bit words, and bits. The flags are 64 bits wide on macOS. */
const LAYOUTS = {
  linux: { output: 1, local: 3, ISIG: 0x1, ICANON: 0x2, ECHO: 0x8, NOFLSH: 0x80, ONLCR: 0x4 },
  mac: { output: 2, local: 6, ISIG: 0x80, ICANON: 0x100, ECHO: 0x8, NOFLSH: 0x80000000, ONLCR: 0x2 },
};
const { output, local, ISIG, ICANON, ECHO, NOFLSH, ONLCR } = isMac ? LAYOUTS.mac : LAYOUTS.linux;
const OPOST = 0x1;
const IUTF8 = 0x4000;

const words = new Uint32Array(32);
const has = (word: number, bits: number): boolean => ((words[word] ?? 0) & bits) === bits;

export function readTermios(fd: number): Termios | null {
  if (libc.tcgetattr(fd, words) < 0) return null;
  return {
    echo: has(local, ECHO),
    canonical: has(local, ICANON),
    signals: has(local, ISIG),
    outputProcessing: has(output, OPOST | ONLCR),
  };
}

/** Without NOFLSH, Ctrl-C makes the kernel throw away output that has not been read yet. */
export function prepareTermios(fd: number): void {
  libc.tcgetattr(fd, words);
  words[0] = (words[0] ?? 0) | IUTF8;
  words[local] = (words[local] ?? 0) | NOFLSH;
  libc.tcsetattr(fd, 0, words);
}
