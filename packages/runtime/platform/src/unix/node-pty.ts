// The only file that uses node-pty's untyped `native`. The version is pinned; tests/runtime/platform/node-pty-contract.spec.ts checks it.
import { createRequire } from 'node:module';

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
