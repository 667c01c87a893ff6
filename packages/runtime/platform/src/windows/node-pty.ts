// The only file that relies on where node-pty keeps its ConPTY. tests/runtime/platform/node-pty-contract.spec.ts checks it.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A recent ConPTY, which passes a program's output through. It starts the `OpenConsole.exe` beside it. */
export function bundledConPty(arch: string = process.arch): string {
  const root = dirname(createRequire(import.meta.url).resolve('node-pty/package.json'));
  return join(root, 'prebuilds', `win32-${arch}`, 'conpty', 'conpty.dll');
}
