import type { CursorStyle } from '../screen.js';
import type { Style, UnderlineStyle } from '../style.js';
import type { CellMetrics, Rect } from './shape.js';

/** Returns the rectangles that draw the underline of one column. */
export function underlineRects(style: UnderlineStyle, { width, height, baseline, line }: CellMetrics): Rect[] {
  const y = Math.min(baseline + 2 * line, height - 2 * line);
  const piece = (x: number, length: number, top = y): Rect => ({ x, y: top, width: length, height: line });
  switch (style) {
    case 'single':
      return [piece(0, width)];
    case 'double':
      return [piece(0, width, y - line), piece(0, width, y + line)];
    case 'dashed':
      return [piece(0, Math.round(width * 0.65))];
    case 'dotted':
      return [0, 1, 2].map((dot) => piece(Math.round((dot * width) / 3), line));
    case 'curly':
      return Array.from({ length: width }, (_, x) =>
        piece(x, 1, y + Math.round(line * Math.sin(((x + 0.5) / width) * 2 * Math.PI))),
      );
  }
}

/** Returns the rectangles that draw the strikethrough and overline of one column. */
export function lineRects(style: Style, { width, baseline, line }: CellMetrics): Rect[] {
  const tops = [...(style.strike ? [Math.round(baseline * 0.7)] : []), ...(style.overline ? [0] : [])];
  return tops.map((y) => ({ x: 0, y, width, height: line }));
}

export function cursorRect(style: CursorStyle, columns: number, { width, height, line }: CellMetrics): Rect {
  const thickness = 2 * line;
  if (style === 'bar') return { x: 0, y: 0, width: thickness, height };
  const y = style === 'underline' ? height - thickness : 0;
  return { x: 0, y, width: width * columns, height: height - y };
}
