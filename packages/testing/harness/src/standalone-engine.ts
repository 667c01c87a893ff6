import { createStandaloneEngine, type Services, type TerminalEngine, type TerminalOptions } from '#driver';
import { drawGrid, encodePng, resolveRenderSettings } from '#renderer';
import { makeScratchFolder, removeFolder } from '#sandbox';

const SERVICES: Services = {
  makeScratchFolder,
  removeFolder,
  pause: async (engine) => (await import('#headed')).pauseStandalone(engine),
  async render(grid, theme) {
    return encodePng(drawGrid(grid, resolveRenderSettings({ theme })));
  },
};

export function openStandaloneEngine(options: TerminalOptions, projectFolder = process.cwd()): TerminalEngine {
  return createStandaloneEngine(options, SERVICES, projectFolder);
}
