// Windows has no `#!`, and a batch file would have cmd.exe reinterpret its arguments.
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { win32 } from 'node:path';
import { scriptCommand } from '../runtime.js';
import { commandLine } from './command-line.js';

/** Writes a copy of launcher.c's program, and the file that tells it what to run. Only we read the third part. */
export function writeLauncher(path: string, words: readonly string[], optionsVariable = ''): string {
  const file = `${path}.exe`;
  // One that is running could not be replaced.
  if (!existsSync(file)) copyFileSync(new URL('./launcher.exe', import.meta.url), file);
  writeFileSync(`${file}.command`, [commandLine(words), optionsVariable, JSON.stringify(words)].join('\0'), 'utf16le');
  return file;
}

/** The script that a shim of npm, pnpm or Yarn hands to Node, from the shim's folder. */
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
