import { type Arms, DOUBLE, HEAVY } from './box-character-arms.js';
import { type CellMetrics, type Rect, rectBetween, type Shape } from './shape.js';

type Band = readonly [from: number, to: number];

const DASHED: readonly (readonly [characters: string, dashes: number])[] = [
  ['╌╍╎╏', 2],
  ['┄┅┆┇', 3],
  ['┈┉┊┋', 4],
];

export function boxShapes(glyph: string, arms: Arms, cell: CellMetrics): Shape[] {
  const { width, height, line } = cell;
  const rising = { path: `M0 ${height}L${width} 0`, stroke: line };
  const falling = { path: `M0 0L${width} ${height}`, stroke: line };
  if (glyph === '╱') return [rising];
  if (glyph === '╲') return [falling];
  if (glyph === '╳') return [rising, falling];
  if ('╭╮╯╰'.includes(glyph)) return roundedCorner(arms, cell);
  const dashes = DASHED.find(([characters]) => characters.includes(glyph))?.[1];
  const horizontal = axisRects([arms.left, arms.right], [arms.up, arms.down], width, height, line, dashes);
  const vertical = axisRects([arms.up, arms.down], [arms.left, arms.right], height, width, line, dashes);
  return [...horizontal, ...vertical.map(({ x, y, width, height }) => ({ x: y, y: x, width: height, height: width }))];
}

/**
 * Returns the pixel range that a centred line of the given weight covers, across a cell that is `size` pixels thick.
 */
function band(weight: number, size: number, line: number): Band {
  const start = Math.floor((size - line) / 2);
  const extra = weight === DOUBLE ? line : weight === HEAVY ? Math.ceil(line / 2) : 0;
  return [start - extra, start + line + extra];
}

/**
 * Returns the rectangles of the two arms on one axis, as if it were horizontal. The caller transposes them for the
 * vertical axis.
 */
function axisRects(along: Band, across: Band, length: number, breadth: number, line: number, dashes?: number): Rect[] {
  if (dashes) {
    if (along[0] === 0) return [];
    const [top, bottom] = band(along[0], breadth, line);
    const edge = (index: number): number => Math.round((index * length) / dashes);
    const gap = Math.max(1, Math.round(length / dashes / 3));
    return Array.from({ length: dashes }, (_, index) => rectBetween(edge(index), top, edge(index + 1) - gap, bottom));
  }
  const crossing = Math.max(...across);
  const [crossFrom, crossTo] = band(crossing, length, line);
  return along.flatMap((weight, side) => {
    if (weight === 0) return [];
    // An arm reaches across the whole perpendicular line, unless that line is double and the arm stops at its nearer
    // stroke.
    const arm = ([top, bottom]: Band, endsOnNearRail: boolean): Rect =>
      side === 0
        ? rectBetween(0, top, endsOnNearRail ? crossFrom + line : crossTo, bottom)
        : rectBetween(endsOnNearRail ? crossTo - line : crossFrom, top, length, bottom);
    const [top, bottom] = band(weight, breadth, line);
    if (weight !== DOUBLE) return [arm([top, bottom], Math.min(...across) === DOUBLE && along[1 - side] === 0)];
    return [arm([top, top + line], across[0] === DOUBLE), arm([bottom - line, bottom], across[1] === DOUBLE)];
  });
}

function roundedCorner(arms: Arms, { width, height, line }: CellMetrics): Shape[] {
  const [left, right] = band(1, width, line);
  const [top, bottom] = band(1, height, line);
  const radius = Math.max(0, Math.min(left, width - right) - 1);
  const x = left + line / 2;
  const y = top + line / 2;
  const arcX = arms.right ? right + radius : left - radius;
  const arcY = arms.down ? bottom + radius : top - radius;
  return [
    arms.right ? rectBetween(arcX, top, width, bottom) : rectBetween(0, top, arcX, bottom),
    arms.down ? rectBetween(left, arcY, right, height) : rectBetween(left, 0, right, arcY),
    { path: `M${arcX} ${y}Q${x} ${y} ${x} ${arcY}`, stroke: line },
  ];
}
