import { armsOf } from './box-character-arms.js';
import { boxShapes } from './box-drawing.js';
import { type CellMetrics, rectBetween, type Shape } from './shape.js';

/**
 * Returns the shapes that draw a box, block, braille or Powerline character, or undefined for any other. These must
 * line up with their neighbours, which a font's glyphs do not do at every size.
 */
export function glyphShapes(glyph: string, cell: CellMetrics): Shape[] | undefined {
  if (glyph.length !== 1) return undefined;
  const code = glyph.charCodeAt(0);
  const arms = armsOf(glyph);
  if (arms) return boxShapes(glyph, arms, cell);
  if (code >= 0x2580 && code <= 0x259f) return blockShapes(code, cell);
  if (code >= 0x2800 && code <= 0x28ff) return brailleShapes(code, cell);
  if (code >= 0xe0b0 && code <= 0xe0bf) return powerlineShapes(code, cell);
  return undefined;
}

// The filled quadrants of U+2596 to U+259F. From the lowest, the bits are upper left, upper right, lower left and lower
// right.
const QUADRANTS = [4, 8, 1, 13, 9, 7, 11, 2, 6, 14];

function blockShapes(code: number, { width, height }: CellMetrics): Shape[] {
  const eighths = (left: number, top: number, right: number, bottom: number): Shape => {
    const at = (part: number, size: number): number => Math.round((part * size) / 8);
    return rectBetween(at(left, width), at(top, height), at(right, width), at(bottom, height));
  };
  if (code === 0x2580) return [eighths(0, 0, 8, 4)];
  if (code <= 0x2588) return [eighths(0, 0x2588 - code, 8, 8)];
  if (code <= 0x258f) return [eighths(0, 0, 0x2590 - code, 8)];
  if (code === 0x2590) return [eighths(4, 0, 8, 8)];
  if (code <= 0x2593) return [{ x: 0, y: 0, width, height, opacity: (code - 0x2590) / 4 }];
  if (code === 0x2594) return [eighths(0, 0, 8, 1)];
  if (code === 0x2595) return [eighths(7, 0, 8, 8)];
  const bits = QUADRANTS[code - 0x2596] ?? 0;
  const quadrants = [eighths(0, 0, 4, 4), eighths(4, 0, 8, 4), eighths(0, 4, 4, 8), eighths(4, 4, 8, 8)];
  return quadrants.filter((_, bit) => bits & (1 << bit));
}

const BRAILLE_COLUMNS = [0, 0, 0, 1, 1, 1, 0, 1];
const BRAILLE_ROWS = [0, 1, 2, 0, 1, 2, 3, 3];

function brailleShapes(code: number, { width, height }: CellMetrics): Shape[] {
  const size = Math.max(1, Math.round(width / 4));
  const place = (index: number, count: number, extent: number): number =>
    Math.round(((index + 0.5) * extent) / count - size / 2);
  return BRAILLE_ROWS.flatMap((row, bit) =>
    code & (1 << bit)
      ? [{ x: place(BRAILLE_COLUMNS[bit] ?? 0, 2, width), y: place(row, 4, height), width: size, height: size }]
      : [],
  );
}

/**
 * Draws a Powerline separator. Even code points are solid and odd ones are outlines. A solid shape starts outside the
 * cell, so that antialiasing leaves no seam on its flat side.
 */
function powerlineShapes(code: number, { width: w, height: h, line }: CellMetrics): Shape[] {
  const outlines: readonly (readonly [outline: string, closing: string])[] = [
    [`M0 0L${w} ${h / 2}L0 ${h}`, 'H-1V0'],
    [`M${w} 0L0 ${h / 2}L${w} ${h}`, `H${w + 1}V0`],
    [`M0 0A${w - line / 2} ${h / 2} 0 0 1 0 ${h}`, 'H-1V0'],
    [`M${w} 0A${w - line / 2} ${h / 2} 0 0 0 ${w} ${h}`, `H${w + 1}V0`],
    [`M0 0L${w} ${h}`, 'H0'],
    [`M${w} 0L0 ${h}`, `H${w}`],
    [`M${w} 0L0 ${h}`, 'V0'],
    [`M0 0L${w} ${h}`, 'V0'],
  ];
  const [outline, closing] = outlines[(code - 0xe0b0) >> 1] ?? ['', ''];
  return [code % 2 === 0 ? { path: `${outline}${closing}Z` } : { path: outline, stroke: line }];
}
