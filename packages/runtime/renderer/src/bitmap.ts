import type { Rect } from '#screen';
import type { GlyphMask } from './glyph-atlas.js';

/** An image with four bytes for each pixel: red, green, blue and alpha. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly data: Buffer;
}

/** The size limit for an image, in pixels. It amounts to 256 MB. */
export const MAX_PIXELS = 64_000_000;

/** Converts 0xrrggbb to an opaque RGBA pixel in a little-endian word. */
const toPixel = (rgb: number): number => 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);

function mix(ink: number, paper: number, alpha: number): number {
  const weight = alpha + (alpha >> 7);
  const redBlue = (((ink & 0xff00ff) * weight + (paper & 0xff00ff) * (256 - weight)) >>> 8) & 0xff00ff;
  const green = (((ink & 0xff00) * weight + (paper & 0xff00) * (256 - weight)) >>> 8) & 0xff00;
  return 0xff000000 | redBlue | green;
}

export class Bitmap implements Image {
  readonly width: number;
  readonly height: number;
  readonly data: Buffer;
  readonly #pixels: Int32Array;

  constructor(width: number, height: number, rgb: number) {
    if (width * height > MAX_PIXELS) {
      throw new RangeError(
        `The picture would be ${width}×${height}, over ${MAX_PIXELS} pixels. Lower scale or fontSize, or draw a part.`,
      );
    }
    this.width = width;
    this.height = height;
    this.data = Buffer.allocUnsafeSlow(width * height * 4);
    this.#pixels = new Int32Array(this.data.buffer).fill(toPixel(rgb));
  }

  fill({ x, y, width, height }: Rect, left: number, top: number, rgb: number): void {
    const pixel = toPixel(rgb);
    const end = Math.min(this.width, left + x + width);
    for (let row = top + y; row < top + y + height; row++) {
      this.#pixels.fill(pixel, row * this.width + left + x, row * this.width + end);
    }
  }

  /** Draws a glyph's mask in a colour, clipped to the pixel columns from `from` up to `to`. */
  blend(mask: GlyphMask, left: number, top: number, rgb: number, from = 0, to = this.width): void {
    const pixels = this.#pixels;
    const ink = toPixel(rgb);
    for (let index = 0; index < mask.length; index += 3) {
      const x = left + (mask[index] as number);
      if (x < from || x >= to) continue;
      const at = (top + (mask[index + 1] as number)) * this.width + x;
      pixels[at] = mix(ink, pixels[at] as number, mask[index + 2] as number);
    }
  }

  /** Blends a colour into one pixel, with an opacity from 0 to 255. */
  blendPixel(x: number, y: number, rgb: number, alpha: number): void {
    const at = y * this.width + x;
    if (x >= 0 && x < this.width) this.#pixels[at] = mix(toPixel(rgb), this.#pixels[at] as number, alpha);
  }
}
