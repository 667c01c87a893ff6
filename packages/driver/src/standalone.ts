import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Secrets } from '#emulator';
import type { Host } from './host.js';
import { resolveOptions, type TerminalOptions } from './options.js';
import { Session } from './session.js';
import { Terminal } from './terminal.js';

/** A terminal outside any test runner, with a temporary home of its own. */
export function createStandaloneTerminal(options: TerminalOptions, render: Host['render']): Terminal {
  let scratch: string | undefined;
  const host: Host = {
    projectFolder: process.cwd(),
    secrets: new Secrets(),
    scratchFolder() {
      scratch ??= realpathSync(mkdtempSync(join(tmpdir(), 'stagelight-')));
      mkdirSync(join(scratch, 'home'), { recursive: true });
      return scratch;
    },
    firstOnPath: () => [],
    step: (_, body) => body(),
    render,
    closed: () => scratch && rmSync(scratch, { recursive: true, force: true }),
  };
  return new Terminal(new Session(resolveOptions(options), host));
}
