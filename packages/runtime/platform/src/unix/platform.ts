import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Platform } from '../platform.js';
import { checkRuntime, scriptCommand } from '../runtime.js';
import { UnixChild } from './child.js';
import { isMac } from './libc.js';

/** The longest path of a Unix socket on macOS, in bytes. Linux allows a little more. */
const MAX_SOCKET_PATH = 103;

export const quoteForShell = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function writeScript(path: string, words: readonly string[], variables = ''): string {
  writeFileSync(path, `#!/bin/sh\n${variables}exec ${words.map(quoteForShell).join(' ')} "$@"\n`, { mode: 0o755 });
  return path;
}

let isChecked = false;

export const unixPlatform: Platform = {
  capabilities: { termios: true, caseSensitiveEnvironment: true, consoleSettings: [] },
  lineLimit: isMac ? 1023 : 4095,
  locale: isMac ? 'en_US.UTF-8' : 'C.UTF-8',
  browserOpener: isMac ? 'open' : 'xdg-open',
  prepareHome: () => ({}),
  executableNames: (command) => [command],
  link(path, target, isScript) {
    if (isScript) writeScript(path, scriptCommand(target));
    else symlinkSync(target, path);
  },
  wrap: (path, words, optionsVariable) => writeScript(path, words, `${optionsVariable}=$NODE_OPTIONS NODE_OPTIONS= `),
  unwrap: () => undefined,
  socketPath(folder) {
    const path = join(folder, 'socket');
    if (Buffer.byteLength(path) <= MAX_SOCKET_PATH) return path;
    throw new Error(`The path of ${folder} is too long for a socket. Set TMPDIR to a shorter one.`);
  },
  async start(launch, events) {
    if (!isChecked) checkRuntime(process, () => readFileSync('/proc/self/maps', 'latin1'));
    isChecked = true;
    return new UnixChild(launch, events);
  },
};
