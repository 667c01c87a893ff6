// Decodes the data of a sixel image, which follows the `q` of its sequence. Each data character is a column of six
// pixels.

/** The default palette, which is the VT340's, as percentages of red, green and blue. */
const DEFAULT_PALETTE =
  '0,0,0 20,20,80 80,13,13 20,80,20 80,20,80 20,80,80 80,80,20 53,53,53 26,26,26 33,33,60 60,26,26 33,60,33 60,33,60 33,60,60 60,60,33 80,80,80';
export const SIXEL_COLORS = 1024;

const REPEAT = 33;
const RASTER = 34;
const COLOR = 35;
const RETURN = 36;
const NEXT_BAND = 45;
const SEMICOLON = 59;
const FIRST_SIXEL = 63;

/** Converts RGB percentages to an opaque RGBA pixel, packed in a little-endian word. */
function pixelOf(percents: readonly number[]): number {
  return percents
    .slice(0, 3)
    .reduce((word, percent, index) => word | (Math.round(Math.min(100, percent) * 2.55) << (8 * index)), 0xff000000);
}

/** Converts hue, lightness and saturation to RGB percentages. In DEC's colour wheel, hue 0 is blue. */
function fromHls([hue = 0, lightness = 0, saturation = 0]: readonly number[]): number[] {
  const reach = (Math.min(100, saturation) * Math.min(lightness, 100 - lightness)) / 100;
  return [0, 8, 4].map((offset) => {
    const step = (offset + (hue + 240) / 30) % 12;
    return Math.max(0, lightness - reach * Math.max(-1, Math.min(step - 3, 9 - step, 1)));
  });
}

type PaintRun = (x: number, y: number, count: number, bits: number, pixel: number) => void;

/**
 * Parses sixel data, calling `paint` for each run of pixels. Returns the image's declared size, or the extent of its
 * drawing if that is larger.
 */
export function walkSixel(bytes: Uint8Array, paint?: PaintRun): { width: number; height: number } {
  const palette = DEFAULT_PALETTE.split(' ').map((color) => pixelOf(color.split(',').map(Number)));
  let x = 0;
  let y = 0;
  let width = 0;
  let height = 0;
  let count = 1;
  let color = 0;
  let at = 0;
  const readNumbers = (): number[] => {
    const numbers = [0];
    for (let code = bytes[at] ?? 0; code === SEMICOLON || (code >= 48 && code <= 57); code = bytes[++at] ?? 0) {
      if (code === SEMICOLON) numbers.push(0);
      else numbers.push(Math.min(1e9, (numbers.pop() ?? 0) * 10 + code - 48));
    }
    return numbers;
  };
  while (at < bytes.length) {
    const code = bytes[at++] as number;
    if (code >= FIRST_SIXEL && code < 127) {
      const bits = code - FIRST_SIXEL;
      if (bits) paint?.(x, y, count, bits, palette[color] ?? 0xff000000);
      x += count;
      count = 1;
      if (bits) {
        width = Math.max(width, x);
        height = Math.max(height, y + 32 - Math.clz32(bits));
      }
    } else if (code === REPEAT) {
      count = readNumbers()[0] || 1;
    } else if (code === COLOR) {
      const [index = 0, space, ...values] = readNumbers();
      color = index % SIXEL_COLORS;
      if (values.length >= 3) palette[color] = pixelOf(space === 1 ? fromHls(values) : values);
    } else if (code === RASTER) {
      const [, , declaredWidth = 0, declaredHeight = 0] = readNumbers();
      width = Math.max(width, declaredWidth);
      height = Math.max(height, declaredHeight);
    } else if (code === RETURN || code === NEXT_BAND) {
      x = 0;
      if (code === NEXT_BAND) y += 6;
    }
  }
  return { width, height };
}

/** Decodes sixel data to RGBA pixels. Pixels that the data does not set are transparent. */
export function decodeSixel(bytes: Uint8Array, width: number, height: number): Uint8Array {
  const pixels = new Uint32Array(width * height);
  walkSixel(bytes, (x, y, count, bits, pixel) => {
    for (let bit = 0; bit < 6; bit++) {
      const start = (y + bit) * width + x;
      if (bits & (1 << bit)) pixels.fill(pixel, start, start + count);
    }
  });
  return new Uint8Array(pixels.buffer);
}
