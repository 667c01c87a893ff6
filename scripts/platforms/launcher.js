// Builds the launcher that stands in for stubs and bins on Windows. It is checked in, so that no install needs a compiler.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { root } from '../paths.js';
import { findProgram, installPrograms } from '../setup.js';

export const LAUNCHER_FOLDER = join(root, 'packages/runtime/platform/src/windows');

const COMPILER = 'x86_64-w64-mingw32-gcc';
const FLAGS =
  '-Os -s -nostdlib -fno-ident -fno-asynchronous-unwind-tables -Wall -Werror -Wl,--entry=start,--no-insert-timestamp';

/**
 * The versions of the tools that built the checked-in launcher.exe, as they report them. They are Debian 12's, whose
 * gcc reports only its major version. Other versions can produce other bytes.
 */
export const LAUNCHER_TOOLCHAIN = 'gcc 12.0.0, binutils 2.40, mingw-w64 10.0.0';

/** Returns the installed versions in the form of `LAUNCHER_TOOLCHAIN`, or undefined if the compiler is absent. */
export function installedToolchain() {
  if (!findProgram(COMPILER)) return undefined;
  const ask = (args, input) => execFileSync(COMPILER, args, { input, encoding: 'utf8' }).trim();
  const macros = ask(['-E', '-dM', '-'], '#include <_mingw.h>');
  const version = (...names) => names.map((name) => new RegExp(`#define ${name} (\\d+)`).exec(macros)?.[1]).join('.');
  const gcc = version('__GNUC__', '__GNUC_MINOR__', '__GNUC_PATCHLEVEL__');
  const mingw = version('__MINGW64_VERSION_MAJOR', '__MINGW64_VERSION_MINOR', '__MINGW64_VERSION_BUGFIX');
  const linker = execFileSync(ask(['-print-prog-name=ld']), ['--version'], { encoding: 'utf8' });
  return `gcc ${gcc}, binutils ${/(\S+)\s*$/m.exec(linker)?.[1]}, mingw-w64 ${mingw}`;
}

/** Compiles a C program that needs no C runtime. Installs the compiler first if it is missing. */
export function compileForWindows(source, target, ...flags) {
  installPrograms({ [COMPILER]: 'gcc-mingw-w64-x86-64-win32' });
  execFileSync(COMPILER, [...FLAGS.split(' '), source, '-o', target, '-lkernel32', ...flags], { stdio: 'inherit' });
}

export function buildLauncher(folder) {
  const output = join(folder, 'launcher.exe');
  compileForWindows(join(LAUNCHER_FOLDER, 'launcher.c'), output);
  return output;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  buildLauncher(LAUNCHER_FOLDER);
  const toolchain = installedToolchain();
  if (toolchain !== LAUNCHER_TOOLCHAIN) console.log(`Set LAUNCHER_TOOLCHAIN in this script to '${toolchain}'.`);
}
