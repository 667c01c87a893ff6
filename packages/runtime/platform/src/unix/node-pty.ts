// This is the only file that uses node-pty's untyped `native` API. The version is pinned, and
// tests/runtime/platform/node-pty-contract.spec.ts checks the API.
import { createRequire } from 'node:module';

interface Native {
  /** Opens a pty. Its master and its slave are both non-blocking, and neither is close-on-exec. */
  open(cols: number, rows: number): { master: number; slave: number; pty: string };
  resize(fd: number, cols: number, rows: number, pixelWidth: number, pixelHeight: number): void;
}

const require = createRequire(import.meta.url);
let native: Native | undefined;

/**
 * Returns node-pty's native binding. node-pty's public `spawn` is avoided because it loses the end of the output, and
 * reports death by a signal as exit code 0.
 */
export function nativePty(): Native {
  native ??= require('node-pty').native as Native;
  return native;
}
