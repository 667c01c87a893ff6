export { encodeApng, encodeGif } from './animation.js';
export { type AnimationFrame, drawFrame } from './animation-frame.js';
export { cellsOfBaseline, encodeBaseline } from './baseline.js';
export type { Image } from './bitmap.js';
export { drawGrid } from './draw.js';
export {
  RENDER_KEYS,
  RENDER_LIMITS,
  type RenderOptions,
  type RenderSettings,
  resolveRenderSettings,
} from './options.js';
export { checkPictureFile } from './picture-file.js';
export { diffImages } from './pixel-diff.js';
export { decodePng, encodePng, readChunks, writeChunks } from './png.js';
export { renderImage, renderPng, withCursor } from './render.js';
export { encodeSvg } from './svg.js';
