import { createStandaloneSession, type Services, type Session, type TerminalOptions } from '#driver';
import { makeScratchFolder, removeFolder } from '#sandbox';

const SERVICES: Services = {
  makeScratchFolder,
  removeFolder,
  pause: async (session) => (await import('#headed')).pauseAlone(session),
  async render(grid, theme) {
    const { drawGrid, encodePng, resolveLook } = await import('#renderer');
    return encodePng(drawGrid(grid, resolveLook({ theme })));
  },
};

export function openStandaloneSession(options: TerminalOptions, projectFolder = process.cwd()): Session {
  return createStandaloneSession(options, SERVICES, projectFolder);
}
