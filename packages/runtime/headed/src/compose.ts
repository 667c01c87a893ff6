import { PLAIN, Row, type Screen, type Span, type Style } from '#screen';
import type { Size } from './console/console.js';
import type { PaintedScreen } from './paint.js';

const MARKED: Style = { ...PLAIN, fg: 'black', bg: 'brightYellow' };

function marked(line: Row, spans: readonly Span[]): Row {
  if (spans.length === 0) return line;
  const columns = line.columns(0, Math.max(line.end, ...spans.map(({ end }) => end)));
  const isMarked = (col: number): boolean => spans.some(({ start, end }) => start <= col && col < end);
  return Row.from(columns.map((column, col) => (isMarked(col) ? { ...column, style: MARKED } : column)));
}

/**
 * Returns the first row to show when only `room` rows fit. The view is as near the end of the content as it can be with
 * the cursor still visible.
 */
export function firstShownRow({ lines, cursor }: Screen, room: number): number {
  const last = Math.max(
    lines.findLastIndex((line) => line.end > 0),
    cursor.row,
  );
  return Math.max(0, Math.min(last + 1 - room, cursor.visible ? cursor.row : Infinity));
}

export interface ScreenWithBar {
  readonly screen: Screen;
  readonly bar: readonly Row[];
  readonly marks: readonly Span[];
  /** The cursor's column in the bar's last row, while the person is typing there. */
  readonly typingAt: number | undefined;
}

/**
 * Lays out a program's screen with the status bar below it, cropped to the window. `isCut` is true if some content did
 * not fit.
 */
export function compose(
  { screen, bar, marks, typingAt }: ScreenWithBar,
  size: Size,
): PaintedScreen & { top: number; isCut: boolean } {
  const shownBar = bar.slice(-Math.max(1, size.rows - 1));
  const room = Math.max(0, Math.min(screen.rows, size.rows - shownBar.length));
  const top = firstShownRow(screen, room);
  const lines = screen.lines.slice(top, top + room).map((line, y) =>
    marked(
      line,
      marks.filter(({ row }) => row === top + y),
    ),
  );
  const rows = [...lines, ...shownBar];
  const { cursor } = screen;
  return {
    top,
    isCut: screen.lines.some(({ end }, y) => end > (y < top || y >= top + room ? 0 : size.cols)),
    cols: size.cols,
    rows: Array.from({ length: size.rows }, (_, y) => rows[y] ?? Row.BLANK),
    cursor:
      typingAt === undefined
        ? { ...cursor, row: cursor.row - top, visible: cursor.visible && cursor.col < size.cols }
        : { row: rows.length - 1, col: typingAt, visible: true, style: 'block' },
    wantsMouse: screen.modes.mouseTracking !== 'none',
  };
}
