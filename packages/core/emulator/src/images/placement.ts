import type { Picture, SentImage } from '#screen';
import { REPORTED_CELL } from '../xterm/queries.js';

/** No screen is taller. */
const MAX_CELLS = 1000;
/** As kitty keeps. Past it, the oldest images go. */
export const MAX_STORED_BYTES = 320 * 1024 * 1024;

/** How a picture lies on its cells: its box is counted from the first of them. */
export interface ImagePlacement extends Omit<Picture, 'spans'> {
  readonly cols: number;
  readonly rows: number;
}

/** The size and the offset within the first cell are in pixels. */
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
