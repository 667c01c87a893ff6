import { type Area, boundsOf, type Region, type Span } from '../area.js';

export type Side = 'leftOf' | 'rightOf' | 'above' | 'below';

const gap = (start: number, length: number, otherStart: number, otherLength: number): number =>
  Math.max(0, otherStart - start - length + 1, start - otherStart - otherLength + 1);

/**
 * Returns how far `a` is from `b` on the given side, or Infinity if it is not on that side. Left and right require a
 * shared row. Above and below allow any column, but regions in line with each other count as nearer.
 */
function distance(a: Region, b: Region, side: Side): number {
  const across = gap(a.col, a.cols, b.col, b.cols);
  const down = gap(a.row, a.rows, b.row, b.rows);
  if (side === 'leftOf') return down === 0 && a.col + a.cols <= b.col ? across : Infinity;
  if (side === 'rightOf') return distance(b, a, 'leftOf');
  if (side === 'above') return a.row + a.rows <= b.row ? down + across * 1000 : Infinity;
  return distance(b, a, 'above');
}

/** Returns the areas that lie on the given side of any of `others`, nearest first. */
export function areasBeside(areas: readonly Area[], others: readonly Area[], side: Side): Area[] {
  const anchors = others.map(boundsOf);
  const nearest = (region: Region): number =>
    anchors.reduce((least, anchor) => Math.min(least, distance(region, anchor, side)), Infinity);
  return areas
    .map((area) => ({ area, far: nearest(boundsOf(area)) }))
    .filter(({ far }) => far < Infinity)
    .sort((a, b) => a.far - b.far)
    .map(({ area }) => area);
}

export function contains(outer: Area, inner: Area): boolean {
  const top = outer.spans[0]?.row ?? 0;
  return inner.spans.every(({ row, start, end }) => {
    const around: Span | undefined = outer.spans[row - top];
    return around !== undefined && around.start <= start && end <= around.end;
  });
}

/** Intersects two lists: wherever an area of one list contains an area of the other, the inner area is returned. */
export function commonAreas(areas: readonly Area[], others: readonly Area[]): Area[] {
  return areas.flatMap((area) =>
    others.some((other) => contains(other, area)) ? [area] : others.filter((other) => contains(area, other)),
  );
}

export function inReadingOrder(areas: readonly Area[]): Area[] {
  const row = (area: Area): number => area.spans[0]?.row ?? 0;
  const col = (area: Area): number => area.spans[0]?.start ?? 0;
  return areas.toSorted((a, b) => row(a) - row(b) || col(a) - col(b));
}

/** A comparator that sorts regions into reading order. */
export const byPosition = (a: Region, b: Region): number => a.row - b.row || a.col - b.col;
