import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellMetrics, DEFAULT_FONT_SIZE, type RowToDraw, rowDrawing } from '#screen';

export const CELL = cellMetrics(DEFAULT_FONT_SIZE);

/**
 * Draws a row. Characters that are drawn as SVG shapes are also included as transparent text, so that they can be
 * selected and searched.
 */
function drawRow(props: RowToDraw): JSX.Element {
  const { paths, pieces } = rowDrawing(props, CELL);
  return (
    <div class="row">
      {paths.length > 0 && (
        <svg width={props.cols * CELL.width} height={CELL.height} aria-hidden="true">
          {paths.map((attributes, index) => (
            <path key={index} {...attributes} />
          ))}
        </svg>
      )}
      {pieces.map(({ text, columns, style, color = 'transparent', ascii }, index) => (
        <span
          key={index}
          class={ascii ? undefined : columns === 2 && /\p{Emoji}/u.test(text) ? 'glyph emoji' : 'glyph'}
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

export function RowView(props: RowToDraw): JSX.Element {
  // Frames share their unchanged rows, so most rows are not drawn again.
  return useMemo(() => drawRow(props), Object.values(props));
}
