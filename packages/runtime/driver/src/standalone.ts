import { Clock } from '#recording';
import { Secrets } from '#secrets';
import type { Host } from './host.js';
import { resolveOptions, type TerminalOptions } from './options.js';
import { Session } from './session.js';

/** What a terminal on its own needs from packages that this one may not import. */
export interface Services extends Pick<Host, 'render'> {
  makeScratchFolder(): string;
  removeFolder(folder: string): void;
  pause(session: Session): Promise<void>;
}

/** A terminal outside any test runner, with a temporary home of its own. */
export function createStandaloneSession(options: TerminalOptions, services: Services, projectFolder: string): Session {
  let scratch: string | undefined;
  const host: Host = {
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
    pause: () => services.pause(session),
    closed: () => scratch && services.removeFolder(scratch),
  };
  const session = new Session(resolveOptions(options), host);
  return session;
}
