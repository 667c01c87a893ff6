import { Bitmap, type Image } from './bitmap.js';
import { pixelmatch } from './libraries.js';

/** Pads an image with magenta, which no theme is likely to use, so that a change of size shows as a difference. */
function padTo(image: Image, width: number, height: number): Buffer {
  if (image.width === width && image.height === height) return image.data;
  const { data } = new Bitmap(width, height, 0xff00ff);
  for (let y = 0; y < image.height; y++)
    image.data.copy(data, y * width * 4, y * image.width * 4, (y + 1) * image.width * 4);
  return data;
}

/**
 * Counts the pixels that differ, and draws them. Threshold 0 is an exact comparison. pixelmatch's own defaults would
 * miss `O` against `D`, and green against bright green.
 */
export function diffImages(expected: Image, actual: Image, threshold = 0): { count: number; diff: Image } {
  const width = Math.max(expected.width, actual.width);
  const height = Math.max(expected.height, actual.height);
  const diff = new Bitmap(width, height, 0);
  const a = padTo(expected, width, height);
  const b = padTo(actual, width, height);
  return { count: pixelmatch()(a, b, diff.data, width, height, { threshold, includeAA: true, alpha: 0.2 }), diff };
}
