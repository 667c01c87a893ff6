// The only file that uses node-pty's untyped `native`. The version is pinned; tests/contracts/node-pty.spec.ts checks it.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

interface Native {
  /** Both ends are non-blocking, and neither is close-on-exec. */
  open(cols: number, rows: number): { master: number; slave: number; pty: string };
  resize(fd: number, cols: number, rows: number, pixelWidth: number, pixelHeight: number): void;
}

const require = createRequire(import.meta.url);
let native: Native | undefined;

/** Its public `spawn` loses the end of the output, and reports death by signal as exit code 0. */
export function nativePty(): Native {
  native ??= require('node-pty').native as Native;
  return native;
}

/** A program that takes its stdin as its controlling terminal, changes folder and runs the rest of its arguments. */
export function macSpawnHelper(arch: string = process.arch): string {
  return join(dirname(require.resolve('node-pty/package.json')), 'prebuilds', `darwin-${arch}`, 'spawn-helper');
}
