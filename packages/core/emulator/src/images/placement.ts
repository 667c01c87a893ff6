import type { Picture, SentImage } from '#screen';
import { REPORTED_CELL } from '../xterm/queries.js';

/** The most rows or columns that an image may cover. No screen is larger. */
const MAX_CELLS = 1000;
/** The limit on stored image data, the same as kitty's. Beyond it, the oldest images are dropped. */
export const MAX_STORED_BYTES = 320 * 1024 * 1024;

/** An image's size and offset in cells, before it has a place on the screen. `box` is relative to its top left cell. */
export interface ImagePlacement extends Omit<Picture, 'spans'> {
  readonly cols: number;
  readonly rows: number;
}

/** Works out which cells an image covers. The size, and the offset within the first cell, are given in pixels. */
export function place(
  image: SentImage,
  { width, height, x = 0, y = 0 }: { width: number; height: number; x?: number; y?: number },
  crop = { x: 0, y: 0, width: image.width, height: image.height },
  layer = 0,
): ImagePlacement {
  const cell = REPORTED_CELL;
  const box = { row: y / cell.height, col: x / cell.width, rows: height / cell.height, cols: width / cell.width };
  const cells = (length: number): number => Math.max(1, Math.min(MAX_CELLS, Math.ceil(length - 1e-9)));
  return { image, crop, box, layer, cols: cells(box.col + box.cols), rows: cells(box.row + box.rows) };
}

export function pictureAt(
  { image, crop, box, layer }: ImagePlacement,
  row: number,
  col: number,
  spans: Picture['spans'],
): Picture {
  return { image, crop, box: { ...box, row: box.row + row, col: box.col + col }, spans, layer };
}
