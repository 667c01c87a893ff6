import type { SentImage } from '../screen.js';
import { decodeSixel } from './sixel.js';
import { readTiff } from './tiff.js';

function withAlpha(samples: Uint8Array, count: number): Uint8Array {
  if (samples.length === count * 4) return samples;
  const pixels = new Uint8Array(count * 4).fill(255);
  for (let index = 0; index < count * 3; index++) pixels[index + Math.floor(index / 3)] = samples[index] as number;
  return pixels;
}

/**
 * Decodes an image to RGBA pixels. Returns undefined for a PNG, JPEG or GIF, which the caller decodes with a canvas.
 */
export function pixelsOf({ format, bytes, width, height }: SentImage): Uint8Array | undefined {
  if (format === 'sixel') return decodeSixel(bytes, width, height);
  if (format === 'rgb' || format === 'rgba') return withAlpha(bytes, width * height);
  const tiff = format === 'tiff' ? readTiff(bytes) : undefined;
  const pixels = tiff && withAlpha(tiff.samples, width * height);
  if (!tiff?.isPremultiplied) return pixels;
  return pixels?.map((sample, index) =>
    index % 4 === 3 ? sample : Math.min(255, (sample * 255) / (pixels[index | 3] || 255)),
  );
}
