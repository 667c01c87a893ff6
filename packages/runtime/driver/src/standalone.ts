import { Clock } from '#recording';
import { Secrets } from '#secrets';
import type { TerminalHost } from './host.js';
import { resolveOptions, type TerminalOptions } from './options.js';
import { TerminalEngine } from './terminal-engine.js';

/** The functions that a standalone terminal needs from packages that the driver may not import. */
export interface Services extends Pick<TerminalHost, 'render'> {
  makeScratchFolder(): string;
  removeFolder(folder: string): void;
  pause(engine: TerminalEngine): Promise<void>;
}

/** Creates a terminal for use outside any test runner, with its own temporary home folder. */
export function createStandaloneEngine(
  options: TerminalOptions,
  services: Services,
  projectFolder: string,
): TerminalEngine {
  let scratch: string | undefined;
  const host: TerminalHost = {
    projectFolder,
    clock: new Clock(),
    secrets: new Secrets(),
    scratchFolder() {
      scratch ??= services.makeScratchFolder();
      return scratch;
    },
    firstOnPath: () => [],
    step: (_, body) => body(),
    warn: (message) => console.warn(`Warning: ${message}`),
    render: services.render,
    pause: () => services.pause(engine),
    closed: () => scratch && services.removeFolder(scratch),
  };
  const engine = new TerminalEngine(resolveOptions(options), host);
  return engine;
}
