// Builds the launcher that stands in for stubs and bins on Windows. It is checked in, so that no install needs a compiler.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { root } from '../paths.js';
import { installPrograms } from '../setup.js';

const COMPILER = 'x86_64-w64-mingw32-gcc';
const FLAGS =
  '-Os -s -nostdlib -fno-ident -fno-asynchronous-unwind-tables -Wall -Werror -Wl,--entry=start,--no-insert-timestamp';

/** For a C program that needs no runtime. */
export function compileForWindows(source, target, ...flags) {
  installPrograms({ [COMPILER]: 'gcc-mingw-w64-x86-64-win32' });
  execFileSync(COMPILER, [...FLAGS.split(' '), source, '-o', target, '-lkernel32', ...flags], { stdio: 'inherit' });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = join(root, 'packages/runtime/platform/src/windows');
  compileForWindows(join(folder, 'launcher.c'), join(folder, 'launcher.exe'));
}
