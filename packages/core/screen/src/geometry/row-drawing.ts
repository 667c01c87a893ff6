import type { Row } from '../row.js';
import type { CursorStyle } from '../screen.js';
import type { Style } from '../style.js';
import { paintOf, type Theme, toHex } from '../theme.js';
import { cursorRect, lineRects, underlineRects } from './decorations.js';
import { glyphShapes } from './glyph-shapes.js';
import type { CellMetrics, Rect } from './shape.js';

export interface RowToDraw {
  line: Row;
  cols: number;
  theme: Theme;
  /** The first column of the character under the cursor, or -1 if the cursor is not on this row. */
  cursorCol: number;
  cursorStyle: CursorStyle;
}

/** A run of characters that can be drawn as one text element. */
export interface TextPiece {
  text: string;
  readonly col: number;
  columns: number;
  readonly style: Style;
  /** The text's colour, or undefined for characters that are concealed or are drawn as shapes. */
  readonly color: string | undefined;
  /** True for ASCII, which is known to fill its columns exactly, so that several characters can share one piece. */
  readonly ascii: boolean;
}

/** The attributes of an SVG path. */
export type PathAttributes = Readonly<Record<string, string | number>>;

/** Collects rectangles into one SVG path for each colour. */
class PathsByColor {
  readonly #paths = new Map<string, string>();

  fill(left: number, { x, y, width, height, opacity = 1 }: Rect, color: string): void {
    const key = color + Math.round(opacity * 255).toString(16);
    this.#paths.set(key, `${this.#paths.get(key) ?? ''}M${left + x} ${y}h${width}v${height}h${-width}z`);
  }

  paths(): PathAttributes[] {
    return [...this.#paths].map(([fill, d]) => ({ d, fill, 'shape-rendering': 'crispEdges' }));
  }
}

/**
 * Converts a row to SVG paths and pieces of text. The paths draw the backgrounds, cursor, underlines, and box and block
 * characters, with the same geometry as in a PNG.
 */
export function rowDrawing(
  { line, cols, theme, cursorCol, cursorStyle }: RowToDraw,
  cell: CellMetrics,
): { paths: PathAttributes[]; pieces: TextPiece[] } {
  const paper = new PathsByColor();
  const cursor = new PathsByColor();
  const lines = new PathsByColor();
  const curves: PathAttributes[] = [];
  const pieces: TextPiece[] = [];
  if (cursorCol >= 0)
    cursor.fill(cursorCol * cell.width, cursorRect(cursorStyle, line.glyphWidth(cursorCol), cell), theme.cursor);
  for (const [col, { text, style }] of line.columns(0, Math.min(line.end, cols)).entries()) {
    const left = col * cell.width;
    const paint = paintOf(style, theme);
    const ink = col === cursorCol && cursorStyle === 'block' ? theme.background : toHex(paint.ink);
    const shapes = style.hidden ? [] : glyphShapes(text, cell);
    const last = pieces.at(-1);
    const color = shapes ? undefined : ink;
    const ascii = /^[ -~]$/.test(text);
    if (last && (text === '' || (ascii && last.ascii && last.style === style && last.color === color))) {
      last.text += text;
      last.columns++;
    } else {
      pieces.push({ text, col, columns: 1, style, color, ascii });
    }
    if (style.bg !== 'default' || style.inverse) paper.fill(left, { x: 0, y: 0, ...cell }, toHex(paint.paper));
    if (style.hidden) continue;
    for (const rect of style.underline ? underlineRects(style.underline, cell) : [])
      lines.fill(left, rect, toHex(paint.underline));
    for (const rect of lineRects(style, cell)) lines.fill(left, rect, ink);
    for (const shape of shapes ?? []) {
      if (!('path' in shape)) lines.fill(left, shape, ink);
      else {
        const { path: d, stroke = 0 } = shape;
        curves.push({
          d,
          transform: `translate(${left})`,
          fill: stroke ? 'none' : ink,
          stroke: ink,
          'stroke-width': stroke,
        });
      }
    }
  }
  return { paths: [...[paper, cursor, lines].flatMap((layer) => layer.paths()), ...curves], pieces };
}
