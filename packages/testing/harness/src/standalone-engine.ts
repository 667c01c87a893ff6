import { createStandaloneEngine, type Services, type TerminalEngine, type TerminalOptions } from '#driver';
import { makeScratchFolder, removeFolder } from '#sandbox';

const SERVICES: Services = {
  makeScratchFolder,
  removeFolder,
  pause: async (engine) => (await import('#headed')).pauseStandalone(engine),
  async render(grid, theme) {
    const { drawGrid, encodePng, resolveRenderSettings } = await import('#renderer');
    return encodePng(drawGrid(grid, resolveRenderSettings({ theme })));
  },
};

export function openStandaloneEngine(options: TerminalOptions, projectFolder = process.cwd()): TerminalEngine {
  return createStandaloneEngine(options, SERVICES, projectFolder);
}
