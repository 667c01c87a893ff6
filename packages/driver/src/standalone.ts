import { Clock } from '#log';
import { Secrets } from '#secrets';
import type { Host } from './host.js';
import { resolveOptions, type TerminalOptions } from './options.js';
import { Session } from './session.js';
import { Terminal } from './terminal.js';

/** What a terminal on its own needs from packages that this one may not import. */
interface Services extends Pick<Host, 'render'> {
  makeScratchFolder(): string;
  removeFolder(folder: string): void;
}

/** A terminal outside any test runner, with a temporary home of its own. */
export function createStandaloneTerminal(options: TerminalOptions, services: Services): Terminal {
  let scratch: string | undefined;
  const host: Host = {
    projectFolder: process.cwd(),
    clock: new Clock(),
    secrets: new Secrets(),
    scratchFolder() {
      scratch ??= services.makeScratchFolder();
      return scratch;
    },
    firstOnPath: () => [],
    step: (_, body) => body(),
    render: services.render,
    closed: () => scratch && services.removeFolder(scratch),
  };
  return new Terminal(new Session(resolveOptions(options), host));
}
