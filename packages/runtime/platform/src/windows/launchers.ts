// Stubs and bins on Windows are copies of launcher.exe. Windows has no `#!`, and with a batch file cmd.exe would
// reinterpret the arguments.
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { win32 } from 'node:path';
import { scriptCommand } from '../runtime.js';
import { commandLine } from './command-line.js';

/**
 * Writes a copy of launcher.exe, and the `.command` file that tells it what to run. The file's third part, the words as
 * JSON, is read only by `unwrap`.
 */
export function writeLauncher(path: string, words: readonly string[], optionsVariable = ''): string {
  const file = `${path}.exe`;
  // An existing copy is kept, because Windows cannot replace an executable that is running.
  if (!existsSync(file)) copyFileSync(new URL('./launcher.exe', import.meta.url), file);
  writeFileSync(`${file}.command`, [commandLine(words), optionsVariable, JSON.stringify(words)].join('\0'), 'utf16le');
  return file;
}

/**
 * Returns the script that a `.cmd` shim of npm, pnpm or Yarn passes to Node. The path is relative to the shim's folder.
 */
export function scriptOfShim(text: string): string | undefined {
  const runsNode = /"_prog=node"/.test(text) ? '"%_prog%"' : 'node';
  return new RegExp(String.raw`(?:^|[\s@])${runsNode} +"%(?:~dp0|dp0%)\\?([^"%]+)" +%\*`, 'm').exec(text)?.[1];
}

export function unwrap(file: string): readonly string[] | undefined {
  if (existsSync(`${file}.command`)) {
    const [, optionsVariable, words = ''] = readFileSync(`${file}.command`, 'utf16le').split('\0');
    return optionsVariable ? undefined : JSON.parse(words);
  }
  const script = /\\\.bin\\[^\\]+\.cmd$/i.test(file) ? scriptOfShim(readFileSync(file, 'utf8')) : undefined;
  return script === undefined ? undefined : scriptCommand(win32.resolve(win32.dirname(file), script));
}
