import { type Grid, Screen } from '#screen';
import { show } from '#values';
import type { Image } from './bitmap.js';
import { drawGrid } from './draw.js';
import { type RenderOptions, resolveRenderSettings } from './options.js';
import { encodePng } from './png.js';

export function withCursor(grid: Grid, shown: boolean | undefined): Grid {
  return shown === false ? { ...grid, lines: grid.lines, cursor: null } : grid;
}

/** Draws a screen or a frame as pixels, with bundled fonts only. */
export function renderImage(screen: Screen, options: RenderOptions = {}): Image {
  if (!(screen instanceof Screen)) {
    throw new TypeError(`Cannot draw ${show(screen)}. Pass terminal.screen(), a frame, or screenOf(text).`);
  }
  return drawGrid(withCursor(screen, options.cursor), resolveRenderSettings(options));
}

/** Draws a screen or a frame as a PNG. */
export function renderPng(screen: Screen, options: RenderOptions = {}): Buffer {
  return encodePng(renderImage(screen, options));
}
