import { Clock } from '#recording';
import { Secrets } from '#secrets';
import type { TerminalHost } from './host.js';
import { resolveOptions, type TerminalOptions } from './options.js';
import { TerminalEngine } from './terminal-engine.js';

/** What a terminal on its own needs from packages that this one may not import. */
export interface Services extends Pick<TerminalHost, 'render'> {
  makeScratchFolder(): string;
  removeFolder(folder: string): void;
  pause(engine: TerminalEngine): Promise<void>;
}

/** A terminal outside any test runner, with a temporary home of its own. */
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
    render: services.render,
    pause: () => services.pause(engine),
    closed: () => scratch && services.removeFolder(scratch),
  };
  const engine = new TerminalEngine(resolveOptions(options), host);
  return engine;
}
