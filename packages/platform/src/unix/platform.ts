import { symlinkSync, writeFileSync } from 'node:fs';
import type { Platform } from '../platform.js';
import { UnixChild } from './child.js';
import { isMac } from './libc.js';

const quoteForShell = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

export const unixPlatform: Platform = {
  lineLimit: isMac ? 1023 : 4095,
  locale: isMac ? 'en_US.UTF-8' : 'C.UTF-8',
  executableNames: (command) => [command],
  link(path, target, isScript) {
    if (!isScript) return symlinkSync(target, path);
    const script = `#!/bin/sh\nexec ${quoteForShell(process.execPath)} ${quoteForShell(target)} "$@"\n`;
    writeFileSync(path, script, { mode: 0o755 });
  },
  start: async (launch, events) => new UnixChild(launch, events),
};
