export * from './animation.js';
export * from './baseline.js';
export type { Image } from './bitmap.js';
export * from './draw.js';
export * from './options.js';
export * from './pixel-diff.js';
export * from './png.js';
export * from './render.js';
