// This is the only file that depends on where node-pty keeps its ConPTY.
// tests/runtime/platform/node-pty-contract.spec.ts checks the place.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/**
 * Returns the path of node-pty's ConPTY, a recent version that passes a program's output through. The DLL starts the
 * `OpenConsole.exe` beside it.
 */
export function bundledConPty(arch: string = process.arch): string {
  const root = dirname(createRequire(import.meta.url).resolve('node-pty/package.json'));
  return join(root, 'prebuilds', `win32-${arch}`, 'conpty', 'conpty.dll');
}
