import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { changedTheme, DEFAULT_FONT_SIZE, type Grid, type Span, type Theme } from '#screen';
import { PictureView } from './picture-view.js';
import { CELL, RowView } from './row-view.js';
import { useZoom } from './zoom.js';

const PADDING = 8;
/** The smallest scale at which text can still be read. In a window too narrow for that, the screen scrolls. */
const MIN_SCALE = 0.45;

export interface Overlay {
  readonly kind: 'match' | 'changed' | 'inspected' | 'removed' | 'added' | `line ${'removed' | 'added' | 'absent'}`;
  readonly spans: readonly Span[];
}

interface ScreenProps {
  grid: Grid;
  theme: Theme;
  /** The accessible name. A screen without one is a thumbnail, which assistive technology skips. */
  label?: string;
  overlays?: readonly Overlay[];
  /**
   * The size to reserve, in cells, whatever the grid's own size, so that the layout stays still between frames. Rows
   * below it are cut off.
   */
  size?: { readonly cols: number; readonly rows: number };
  /** The columns that ever hold anything. If the screen is too wide for its place, only these are fitted into it. */
  usedCols?: number;
  /** The height to fit the screen into, in pixels. */
  maxHeight?: number;
  minScale?: number;
  /** The cells to scroll to. */
  reveal?: Span | undefined;
  onCell?(row: number, col: number): void;
}

export function ScreenView({
  grid: { cols, lines: allLines, cursor, colors, pictures = [] },
  theme: firstTheme,
  label,
  overlays = [],
  size = { cols, rows: allLines.length },
  usedCols = size.cols,
  maxHeight = Infinity,
  minScale = MIN_SCALE,
  reveal,
  onCell,
}: ScreenProps): JSX.Element {
  const theme = useMemo(() => changedTheme(firstTheme, colors), [firstTheme, colors]);
  const container = useRef<HTMLDivElement>(null);
  const zoom = useZoom();
  const [availableWidth, setAvailableWidth] = useState(Infinity);
  useLayoutEffect(() => {
    const element = container.current as HTMLDivElement;
    const measure = (): void => setAvailableWidth(element.clientWidth);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const lines = allLines.slice(0, size.rows);
  const widthOf = (columns: number): number => columns * CELL.width + 2 * PADDING;
  const height = size.rows * CELL.height + 2 * PADDING;
  const fitted = Math.min(1, availableWidth / widthOf(usedCols), maxHeight / height);
  const scale = !label ? fitted : zoom === 'fit' ? Math.max(minScale, fitted) : zoom;
  // The columns beyond those in use are blank, so they are cut off where they would make the screen scroll.
  const width = Math.max(widthOf(usedCols) * scale, Math.min(widthOf(size.cols) * scale, availableWidth));
  useLayoutEffect(() => {
    const element = container.current as HTMLDivElement;
    if (!reveal) return;
    const [left, right] = [reveal.start, reveal.end].map((col) => (PADDING + col * CELL.width) * scale) as [
      number,
      number,
    ];
    element.scrollLeft = right <= availableWidth ? 0 : left - availableWidth / 3;
  }, [scale, availableWidth, reveal?.start]);
  const pick = ({ clientX, clientY, currentTarget }: PointerEvent): void => {
    const { left, top } = (currentTarget as HTMLElement).getBoundingClientRect();
    const row = Math.floor(((clientY - top) / scale - PADDING) / CELL.height);
    const col = Math.floor(((clientX - left) / scale - PADDING) / CELL.width);
    if (lines[row] && col >= 0 && col < cols && getSelection()?.isCollapsed) onCell?.(row, col);
  };
  return (
    <div
      ref={container}
      class={label ? 'screen' : 'screen thumbnail'}
      style={{ background: theme.background }}
      aria-hidden={!label}
    >
      <div style={{ width: `${width}px`, height: `${height * scale}px` }}>
        <figure
          aria-label={label}
          onPointerUp={pick}
          style={{
            width: `${widthOf(cols)}px`,
            padding: `${PADDING}px`,
            fontSize: `${DEFAULT_FONT_SIZE}px`,
            lineHeight: `${CELL.height}px`,
            transform: `scale(${scale})`,
          }}
        >
          {lines.map((line, row) => (
            <RowView
              key={row}
              line={line}
              cols={cols}
              theme={theme}
              cursorCol={cursor?.visible && cursor.row === row ? line.glyphStart(cursor.col) : -1}
              cursorStyle={cursor?.style ?? 'block'}
            />
          ))}
          {pictures.map((picture, index) => (
            <PictureView key={index} picture={picture} padding={PADDING} />
          ))}
          {overlays.flatMap(({ kind, spans }) =>
            spans.map(({ row, start, end }) => (
              <mark
                key={`${kind} ${row} ${start}`}
                class={kind}
                style={{
                  left: `${PADDING + start * CELL.width}px`,
                  top: `${PADDING + row * CELL.height}px`,
                  width: `${(end - start) * CELL.width}px`,
                }}
              />
            )),
          )}
        </figure>
      </div>
    </div>
  );
}
