import { createStandaloneEngine, type Services, type TerminalEngine, type TerminalOptions } from '#driver';
import { makeScratchFolder, removeFolder } from '#sandbox';

const SERVICES: Services = {
  makeScratchFolder,
  removeFolder,
  pause: async (engine) => (await import('#headed')).pauseAlone(engine),
  async render(grid, theme) {
    const { drawGrid, encodePng, resolveLook } = await import('#renderer');
    return encodePng(drawGrid(grid, resolveLook({ theme })));
  },
};

export function openStandaloneEngine(options: TerminalOptions, projectFolder = process.cwd()): TerminalEngine {
  return createStandaloneEngine(options, SERVICES, projectFolder);
}
