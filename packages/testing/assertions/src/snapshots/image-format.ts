import {
  cellsOfBaseline,
  decodePng,
  diffImages,
  drawGrid,
  encodeBaseline,
  encodePng,
  type Image,
  type RenderSettings,
} from '#renderer';
import {
  changedTheme,
  describeChanges,
  type Grid,
  listImages,
  picturesKey,
  sameColorsAndImages,
  sameGrid,
  storeGrid,
  type Theme,
} from '#screen';
import { checkInteger, checkNumber } from '#values';
import type { SnapshotFormat } from './format.js';
import type { ScreenshotOptions } from './options.js';

interface Comparison {
  readonly count: number;
  readonly diff: Image;
  readonly resized: string | undefined;
}

const sizeOf = ({ width, height }: Image): string => `${width}×${height}`;

/** Returns the format of screenshots. The grids that it is given must come from `visibleGrid`. */
export function imageFormat(look: RenderSettings, options: ScreenshotOptions): SnapshotFormat<Grid> {
  const threshold = checkNumber('threshold', options.threshold ?? 0, 0, 1);
  const allowed = checkInteger('maxDiffPixels', options.maxDiffPixels ?? 0, 0, Number.MAX_SAFE_INTEGER);
  const tolerant = threshold > 0 || allowed > 0;
  return {
    kind: 'image',
    identify: (grid) => JSON.stringify([storeGrid(grid), picturesKey(grid), look]),
    encode: (grid) => encodeBaseline(grid, look),
    open(stored) {
      const { grid: cells, pictures, isColored } = cellsOfBaseline(stored, look);
      let pixels = cells ? undefined : decodePng(stored);
      const compareAs = (grid: Grid, asFirstRelease: boolean): Comparison => {
        pixels ??= decodePng(stored);
        const actual = drawGrid(grid, look, asFirstRelease);
        const resized = sizeOf(pixels) === sizeOf(actual) ? undefined : `${sizeOf(pixels)} → ${sizeOf(actual)} pixels`;
        return { ...diffImages(pixels, actual, threshold), resized };
      };
      const passes = ({ count, resized }: Comparison): boolean => count <= allowed && !resized;
      const colorChanges = (grid: Grid): string[] =>
        cells && isColored ? describeColorChanges(look.theme, cells, grid) : [];
      let lastMismatch: Grid | undefined;
      return {
        matches(grid) {
          const sameCells = cells !== undefined && sameGrid(cells, grid);
          if (sameCells && colorChanges(grid).length === 0 && picturesKey(grid) === pictures) return true;
          // With the same cells, only pixels can decide: an image with other bytes may look the same, and a changed
          // palette colour may not be in use. Drawing is skipped if the cells differ and there is no tolerance, or if
          // this screen has just failed.
          if (
            (cells && !sameCells && !tolerant) ||
            (lastMismatch && sameGrid(lastMismatch, grid) && sameColorsAndImages(lastMismatch, grid))
          )
            return false;
          const drawings = isColored === undefined ? [false, true] : [!isColored];
          if (drawings.some((asFirstRelease) => passes(compareAs(grid, asFirstRelease)))) return true;
          lastMismatch = grid;
          return false;
        },
        explain(grid) {
          const { count, diff, resized } = compareAs(grid, isColored === false);
          const byPixels = [resized ?? `${count} pixels differ`];
          if (!cells)
            byPixels.push('pixels decided, as the baseline was edited by another tool or drawn with other options');
          const images = picturesKey(grid) === pictures ? [] : [describeImages(pictures, grid)];
          return {
            changes: cells
              ? [...describeChanges(cells, grid), ...colorChanges(grid), ...images, ...(tolerant ? byPixels : [])]
              : byPixels,
            image: encodePng(diff),
          };
        },
      };
    },
  };
}

function describeColorChanges(theme: Theme, before: Grid, after: Grid): string[] {
  if (!before.colors && !after.colors) return [];
  const [old, now] = [before, after].map(({ colors }) => new Map(Object.entries(changedTheme(theme, colors))));
  return [...new Set([...(old?.keys() ?? []), ...(now?.keys() ?? [])])].flatMap((name) =>
    old?.get(name) === now?.get(name)
      ? []
      : [`colour ${name}: ${old?.get(name) ?? 'as usual'} → ${now?.get(name) ?? 'as usual'}`],
  );
}

function describeImages(before: string | undefined, { pictures = [] }: Grid): string {
  const places = listImages(pictures).map(({ protocol, row, col }) => `${protocol} at row ${row}, column ${col}`);
  return `images: ${before ? 'not those of the baseline' : 'the baseline has none'}; now ${places.join('; ') || 'there is none'}`;
}
