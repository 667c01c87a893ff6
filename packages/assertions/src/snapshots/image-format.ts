import {
  cellsOfBaseline,
  decodePng,
  diffImages,
  drawGrid,
  encodeBaseline,
  encodePng,
  type Image,
  type Look,
} from '#renderer';
import { describeChanges, type Grid, sameGrid, storeGrid } from '#screen';
import { checkInteger, checkNumber } from '#values';
import type { SnapshotFormat } from './format.js';
import type { ScreenshotOptions } from './options.js';

const sizeOf = ({ width, height }: Image): string => `${width}×${height}`;

/** The grids are visible ones: see `visibleGrid`. */
export function imageFormat(look: Look, options: ScreenshotOptions): SnapshotFormat<Grid> {
  const threshold = checkNumber('threshold', options.threshold ?? 0, 0, 1);
  const allowed = checkInteger('maxDiffPixels', options.maxDiffPixels ?? 0, 0, Number.MAX_SAFE_INTEGER);
  const tolerant = threshold > 0 || allowed > 0;
  return {
    kind: 'image',
    identify: (grid) => JSON.stringify([storeGrid(grid), look]),
    encode: (grid) => encodeBaseline(grid, look),
    open(stored) {
      const cells = cellsOfBaseline(stored, look);
      let pixels = cells ? undefined : decodePng(stored);
      const compare = (grid: Grid): { count: number; diff: Image; resized: string | undefined } => {
        pixels ??= decodePng(stored);
        const actual = drawGrid(grid, look);
        const resized = sizeOf(pixels) === sizeOf(actual) ? undefined : `${sizeOf(pixels)} → ${sizeOf(actual)} pixels`;
        return { ...diffImages(pixels, actual, threshold), resized };
      };
      let refused: Grid | undefined;
      return {
        matches(grid) {
          if (cells && sameGrid(cells, grid)) return true;
          if ((cells && !tolerant) || (refused && sameGrid(refused, grid))) return false;
          const { count, resized } = compare(grid);
          if (count <= allowed && !resized) return true;
          refused = grid;
          return false;
        },
        explain(grid) {
          const { count, diff, resized } = compare(grid);
          const byPixels = [resized ?? `${count} pixels differ`];
          if (!cells)
            byPixels.push('pixels decided, as the baseline was edited by another tool or drawn with other options');
          return {
            changes: cells ? [...describeChanges(cells, grid), ...(tolerant ? byPixels : [])] : byPixels,
            image: encodePng(diff),
          };
        },
      };
    },
  };
}
