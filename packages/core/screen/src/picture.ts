import { type Area, boundsOf, type Region, type Span } from './area.js';
import type { Picture } from './screen.js';

/** An image on the screen. `row`, `col`, `rows` and `cols` enclose the cells in which any of it shows. */
export interface TerminalImage extends Region {
  readonly protocol: 'sixel' | 'kitty' | 'iterm2';
  /** The width of the image as the program sent it, in pixels. `height` is in pixels too. */
  readonly width: number;
  readonly height: number;
}

export function listImages(pictures: readonly Picture[]): TerminalImage[] {
  const images = pictures.map(({ image: { protocol, width, height }, spans }) => {
    const bounds = boundsOf({ spans, rectangle: false });
    return { protocol, ...bounds, rows: (spans.at(-1)?.row ?? 0) + 1 - bounds.row, width, height };
  });
  return images.sort((a, b) => a.row - b.row || a.col - b.col);
}

/** Splits a span into the runs of consecutive cells for which `keeps` is true. */
function runsOf({ row, start, end }: Span, keeps: (row: number, col: number) => boolean): Span[] {
  const runs: { row: number; start: number; end: number }[] = [];
  for (let col = start; col < end; col++) {
    const last = runs.at(-1);
    if (!keeps(row, col)) continue;
    if (last?.end === col) last.end++;
    else runs.push({ row, start: col, end: col + 1 });
  }
  return runs;
}

/**
 * Clips pictures to an area, leaving out hidden cells. The results are positioned relative to the area's top left
 * corner.
 */
export function cutPictures(
  pictures: readonly Picture[],
  area: Area,
  isHidden: (row: number, col: number) => boolean,
): Picture[] {
  const { row: top, col: left, rows, cols } = boundsOf(area);
  const keeps = (row: number, col: number): boolean =>
    row >= top && row < top + rows && col >= left && col < left + cols && !isHidden(row, col);
  return pictures.flatMap((picture) => {
    const spans = picture.spans
      .flatMap((span) => runsOf(span, keeps))
      .map(({ row, start, end }) => ({ row: row - top, start: start - left, end: end - left }));
    const box = { ...picture.box, row: picture.box.row - top, col: picture.box.col - left };
    return spans.length > 0 ? [{ ...picture, box, spans }] : [];
  });
}
