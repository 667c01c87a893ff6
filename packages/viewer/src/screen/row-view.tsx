import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  type CursorStyle,
  cellMetrics,
  cursorRect,
  DEFAULT_FONT_SIZE,
  glyphShapes,
  lineRects,
  paintOf,
  type Rect,
  type Row,
  type Style,
  type Theme,
  toHex,
  underlineRects,
} from '#screen';

export const CELL = cellMetrics(DEFAULT_FONT_SIZE);

interface Piece {
  text: string;
  columns: number;
  readonly style: Style;
  readonly color: string;
  /** ASCII is known to fill its columns exactly, so it can run together. */
  readonly ascii: boolean;
}

interface RowProps {
  line: Row;
  cols: number;
  theme: Theme;
  /** -1 if the cursor is not on this row. */
  cursorCol: number;
  cursorStyle: CursorStyle;
}

/** The same geometry as a PNG gets, with selectable text laid over it. */
function drawRow({ line, cols, theme, cursorCol, cursorStyle }: RowProps): JSX.Element {
  const layers = {
    paper: new Map<string, string>(),
    cursor: new Map<string, string>(),
    ink: new Map<string, string>(),
  };
  const curves: JSX.Element[] = [];
  const pieces: Piece[] = [];
  const fill = (
    layer: Map<string, string>,
    col: number,
    { x, y, width, height, opacity = 1 }: Rect,
    color: string,
  ): void => {
    const key = color + Math.round(opacity * 255).toString(16);
    layer.set(key, `${layer.get(key) ?? ''}M${col * CELL.width + x} ${y}h${width}v${height}h${-width}z`);
  };
  const cursorAt = cursorCol > 0 && line.glyphWidth(cursorCol) === 0 ? cursorCol - 1 : cursorCol;
  if (cursorAt >= 0)
    fill(layers.cursor, cursorAt, cursorRect(cursorStyle, line.glyphWidth(cursorAt), CELL), theme.cursor);
  for (const [col, { text, style }] of line.columns(0, Math.min(line.end, cols)).entries()) {
    const paint = paintOf(style, theme);
    const ink = col === cursorAt && cursorStyle === 'block' ? theme.background : toHex(paint.ink);
    if (style.bg !== 'default' || style.inverse) fill(layers.paper, col, { x: 0, y: 0, ...CELL }, toHex(paint.paper));
    const shapes = style.hidden ? [] : glyphShapes(text, CELL);
    if (!style.hidden) {
      for (const rect of style.underline ? underlineRects(style.underline, CELL) : [])
        fill(layers.ink, col, rect, toHex(paint.underline));
      for (const rect of lineRects(style, CELL)) fill(layers.ink, col, rect, ink);
    }
    for (const shape of shapes ?? []) {
      if (!('path' in shape)) fill(layers.ink, col, shape, ink);
      else
        curves.push(
          <path
            d={shape.path}
            transform={`translate(${col * CELL.width})`}
            fill={shape.stroke ? 'none' : ink}
            stroke={ink}
            stroke-width={shape.stroke ?? 0}
          />,
        );
    }
    const last = pieces.at(-1);
    const color = shapes ? 'transparent' : ink;
    const ascii = /^[ -~]$/.test(text);
    if (last && (text === '' || (ascii && last.ascii && last.style === style && last.color === color))) {
      last.text += text;
      last.columns++;
    } else {
      pieces.push({ text, columns: 1, style, color, ascii });
    }
  }
  const rects = Object.values(layers).flatMap((layer) =>
    [...layer].map(([color, d]) => <path key={d} d={d} fill={color} shape-rendering="crispEdges" />),
  );
  return (
    <div class="row">
      {rects.length + curves.length > 0 && (
        <svg width={cols * CELL.width} height={CELL.height} aria-hidden="true">
          {rects}
          {curves}
        </svg>
      )}
      {pieces.map(({ text, columns, style, color, ascii }, index) => (
        <span
          key={index}
          class={ascii ? undefined : 'glyph'}
          title={style.link ?? undefined}
          style={{
            width: `${columns * CELL.width}px`,
            color,
            fontWeight: style.bold ? 700 : 400,
            fontStyle: style.italic ? 'italic' : 'normal',
          }}
        >
          {text}
        </span>
      ))}
      {pieces.length === 0 && <br />}
    </div>
  );
}

export function RowView(props: RowProps): JSX.Element {
  // Frames share their unchanged rows, so most rows are not drawn again.
  return useMemo(() => drawRow(props), Object.values(props));
}
