import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Style } from '#screen';
import { CELL, drawShapes, type InkedColumn, inkColumns, type RowProps } from './row-shapes.js';

interface Piece {
  text: string;
  columns: number;
  readonly style: Style;
  readonly color: string;
  /** ASCII is known to fill its columns exactly, so it can run together. */
  readonly ascii: boolean;
}

/** Text that is drawn as geometry is still there, unseen, to be selected and searched. */
function piecesOf(columns: readonly InkedColumn[]): Piece[] {
  const pieces: Piece[] = [];
  for (const { text, style, ink, shapes } of columns) {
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
  return pieces;
}

function drawRow(props: RowProps): JSX.Element {
  const inked = inkColumns(props);
  const shapes = drawShapes(props, inked);
  const pieces = piecesOf(inked);
  return (
    <div class="row">
      {shapes.length > 0 && (
        <svg width={props.cols * CELL.width} height={CELL.height} aria-hidden="true">
          {shapes}
        </svg>
      )}
      {pieces.map(({ text, columns, style, color, ascii }, index) => (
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

export function RowView(props: RowProps): JSX.Element {
  // Frames share their unchanged rows, so most rows are not drawn again.
  return useMemo(() => drawRow(props), Object.values(props));
}
