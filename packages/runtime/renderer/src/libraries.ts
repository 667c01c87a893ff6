// These libraries are loaded at first use, because a screenshot that matches its baseline's cells needs none of them.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
let canvasModule: typeof import('@napi-rs/canvas') | undefined;

export function canvas(): typeof import('@napi-rs/canvas') {
  if (canvasModule) return canvasModule;
  // The library reads this variable once, as it loads. Scanning the machine's fonts takes 40 ms, and screenshots must
  // not use them.
  const { DISABLE_SYSTEM_FONTS_LOAD: before } = process.env;
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  try {
    canvasModule = require('@napi-rs/canvas') as typeof import('@napi-rs/canvas');
    return canvasModule;
  } finally {
    if (before === undefined) delete process.env.DISABLE_SYSTEM_FONTS_LOAD;
    else process.env.DISABLE_SYSTEM_FONTS_LOAD = before;
  }
}

export const pngjs = (): typeof import('pngjs') => require('pngjs');
export const pixelmatch = (): typeof import('pixelmatch').default => require('pixelmatch').default;
export const fontkit = (): { create(font: Buffer): { characterSet?: number[] } } => require('fontkit');
