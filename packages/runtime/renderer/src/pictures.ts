import type { CellMetrics, Picture, SentImage } from '#screen';
import { pixelsOf } from '#screen';
import type { Bitmap } from './bitmap.js';
import { canvas } from './libraries.js';

let latest: { readonly image: SentImage; readonly pixels: Uint8Array | Uint8ClampedArray } | undefined;

function decode(image: SentImage): Uint8Array | Uint8ClampedArray {
  const own = pixelsOf(image);
  if (own) return own;
  const { Image, createCanvas } = canvas();
  const context = createCanvas(image.width, image.height).getContext('2d');
  try {
    context.drawImage(Object.assign(new Image(), { src: Buffer.from(image.bytes) }), 0, 0);
  } catch {
    // A damaged image stays transparent, since a real terminal shows nothing for it either.
  }
  return context.getImageData(0, 0, image.width, image.height).data;
}

/**
 * Returns the range of source pixels that one scaled pixel covers, along one axis. The range always has at least one
 * pixel.
 */
function sourceRange(at: number, length: number, start: number, count: number): [from: number, to: number] {
  const from = Math.min(count - 1, Math.floor((at * count) / length));
  return [start + from, start + Math.max(from + 1, Math.floor(((at + 1) * count) / length))];
}

/**
 * Draws an image that a program sent. It is scaled by plain averaging, which gives the same result on every machine.
 */
export function drawPicture(
  bitmap: Bitmap,
  { image, crop, box, spans }: Picture,
  cell: CellMetrics,
  margin: number,
): void {
  if (latest?.image !== image) latest = { image, pixels: decode(image) };
  const { pixels } = latest;
  const left = Math.round(box.col * cell.width);
  const top = Math.round(box.row * cell.height);
  const width = Math.round(box.cols * cell.width);
  const height = Math.round(box.rows * cell.height);
  const drawPixel = (x: number, y: number, [fromY, toY]: readonly [number, number]): void => {
    const [fromX, toX] = sourceRange(x - left, width, crop.x, crop.width);
    let red = 0;
    let green = 0;
    let blue = 0;
    let alpha = 0;
    for (let row = fromY; row < toY; row++) {
      for (let at = (row * image.width + fromX) * 4, end = at + (toX - fromX) * 4; at < end; at += 4) {
        const weight = pixels[at + 3] as number;
        red += (pixels[at] as number) * weight;
        green += (pixels[at + 1] as number) * weight;
        blue += (pixels[at + 2] as number) * weight;
        alpha += weight;
      }
    }
    const rgb = ((red / alpha) << 16) | ((green / alpha) << 8) | (blue / alpha);
    if (alpha > 0) bitmap.blendPixel(margin + x, margin + y, rgb, Math.round(alpha / ((toX - fromX) * (toY - fromY))));
  };
  for (const { row, start, end } of spans) {
    for (let y = Math.max(top, row * cell.height); y < Math.min(top + height, (row + 1) * cell.height); y++) {
      const rows = sourceRange(y - top, height, crop.y, crop.height);
      for (let x = Math.max(left, start * cell.width); x < Math.min(left + width, end * cell.width); x++)
        drawPixel(x, y, rows);
    }
  }
}
