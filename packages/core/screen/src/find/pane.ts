import { type Area, boundsOf, type Region, rectangle, type Span } from '../area.js';
import { isHorizontal, isVertical, VERTICAL } from '../geometry/borders.js';
import type { Screen } from '../screen.js';
import { backgroundKey } from '../style.js';
import { byPosition } from './relations.js';
import { styledSpans } from './style.js';
import { findText } from './text.js';
import type { TextPattern } from './text-pattern.js';

/**
 * The smallest pane that a background colour can mark. A narrower strip is a gutter, and a shorter one is a highlighted
 * row.
 */
const MIN_COLS = 6;
const MIN_ROWS = 2;
/**
 * The fraction of rows in which the background must change at a pane's edge, since a highlight may cross the edge. A
 * horizontal divider needs a lower fraction of line characters, since it may carry a title.
 */
const MIN_FRACTION = 0.7;
const RULE = /[\u2500-\u257f=-]/g;

/** Returns a span's background, or undefined if it has more than one. */
function uniformBackground(screen: Screen, span: Span): string | undefined {
  const [first, ...rest] = styledSpans(screen, span).map(({ style }) => backgroundKey(style));
  return rest.every((background) => background === first) ? first : undefined;
}

/**
 * Splits a screen into the panes of a tiling program. A region is cut along a line or background edge that crosses all
 * of it, and each side is then split in the same way.
 */
class PaneSplitter {
  readonly #screen: Screen;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  /**
   * Returns the panes in a region. `hasStatusLines` means that each pane there ends in a status bar, as Vim's windows
   * do.
   */
  panes(region: Region, hasStatusLines = false): Region[] {
    const { row, col, rows, cols } = region;
    if (rows <= 0 || cols <= 0) return [];
    const down = this.#verticalSplit(region);
    if (down) {
      const left = { ...region, cols: down.at - col };
      const right = { ...region, col: down.next, cols: col + cols - down.next };
      return [...this.panes(left, hasStatusLines), ...this.panes(right, hasStatusLines)];
    }
    const across = this.#horizontalSplit(region, hasStatusLines);
    if (!across) return [region];
    const above = { ...region, rows: across.at - row };
    const below = { ...region, row: across.next, rows: row + rows - across.next };
    return [...this.panes(above, hasStatusLines || across.isStatusLine), ...this.panes(below, hasStatusLines)];
  }

  #verticalSplit({ row, col, rows, cols }: Region): { at: number; next: number } | undefined {
    const screen = this.#screen;
    if (rows < MIN_ROWS) return undefined;
    for (const at of screen.line(row).columnsMatching(VERTICAL, col, col + cols)) {
      let y = row + 1;
      while (y < row + rows && isVertical(screen.line(y).glyph(at))) y++;
      if (y === row + rows) return { at, next: at + 1 };
    }
    const changesAt = (y: number, at: number): boolean =>
      backgroundKey(screen.line(y).styleAt(at - 1)) !== backgroundKey(screen.line(y).styleAt(at));
    for (const at of this.#edgesOf(row + rows - 1, col + MIN_COLS, col + cols - MIN_COLS)) {
      let misses = 0;
      for (let y = row; y < row + rows && misses <= rows * (1 - MIN_FRACTION); y++) misses += Number(!changesAt(y, at));
      if (misses <= rows * (1 - MIN_FRACTION)) return { at, next: at };
    }
    return undefined;
  }

  /** Returns the columns between `from` and `to` at which a coloured background starts or ends in row `y`. */
  #edgesOf(y: number, from: number, to: number): number[] {
    const edges = this.#screen
      .line(y)
      .runs.flatMap(({ start, end, style }) => (backgroundKey(style) === 'default' ? [] : [start, end]));
    return edges.filter((at) => at >= from && at <= to);
  }

  #horizontalSplit(
    { row, col, rows, cols }: Region,
    hasStatusLines: boolean,
  ): { at: number; next: number; isStatusLine: boolean } | undefined {
    const screen = this.#screen;
    const backgrounds = Array.from({ length: rows }, (_, index) =>
      uniformBackground(screen, { row: row + index, start: col, end: col + cols }),
    );
    const isBar = (index: number): boolean => {
      const line = screen.line(row + index);
      const background = backgroundKey(line.styleAt(col));
      // The bar need not be one colour, since one status line may serve several windows, each in its own colour.
      const isFilled =
        backgrounds[index] !== 'default' &&
        background !== 'default' &&
        backgroundKey(line.styleAt(col + cols - 1)) !== 'default';
      const differs = (other: number): boolean =>
        other < 0 || other >= rows || backgroundKey(screen.line(row + other).styleAt(col)) !== background;
      return isFilled && differs(index - 1) && differs(index + 1) && screen.cursor.row !== row + index;
    };
    for (let index = rows - 1; index >= 0; index--) {
      const at = row + index;
      const line = screen.line(at);
      const endsInLines = [col, col + cols - 1].every(
        (x) => isHorizontal(line.glyph(x)) || /[\u2500-\u257f]/.test(line.glyph(x)),
      );
      if (
        endsInLines &&
        (line.slice(col, col + cols).match(RULE)?.length ?? 0) >= cols * (MIN_FRACTION - 0.2) &&
        !/^[│┃║]/.test(line.glyph(col))
      )
        return { at, next: at + 1, isStatusLine: false };
      // A bar divides panes only where a title or status line is expected. Anywhere else it is a selected entry.
      const isStatusLine = at === screen.rows - 2;
      if ((hasStatusLines || isStatusLine || at === 0 || at === screen.rows - 1) && rows > MIN_ROWS && isBar(index))
        return { at, next: at + 1, isStatusLine };
      const before = backgrounds[index - 1];
      const after = backgrounds[index];
      const lasts = backgrounds[index - MIN_ROWS] === before && backgrounds[index + MIN_ROWS - 1] === after;
      if (before !== undefined && after !== undefined && before !== after && lasts)
        return { at, next: at, isStatusLine: false };
    }
    return undefined;
  }
}

/**
 * Finds the panes that contain a text. Text in a dividing line is the title of the pane below, and text in a status bar
 * belongs to the pane above.
 */
export function findPanes(screen: Screen, scope: Area, text: TextPattern): Area[] {
  const matches = findText(screen, scope, text).flatMap(({ spans }) => spans.slice(0, 1));
  const panes = matches.length > 0 || text.multiline ? new PaneSplitter(screen).panes(boundsOf(scope)) : [];
  const ownerOf = ({ row, start }: Span): Region | undefined => {
    const at = (y: number): Region | undefined =>
      panes.find(
        (pane) => y >= pane.row && y < pane.row + pane.rows && start >= pane.col && start < pane.col + pane.cols,
      );
    const isInBar =
      backgroundKey(screen.line(row).styleAt(start)) !== 'default' && !/[\u2500-\u257f]/.test(screen.line(row).text);
    return at(row) ?? (isInBar ? (at(row - 1) ?? at(row + 1)) : (at(row + 1) ?? at(row - 1)));
  };
  // A multi-line pattern is searched for pane by pane, since its lines are consecutive only within a pane.
  const owners = new Set(
    text.multiline ? panes.filter((pane) => findText(screen, rectangle(pane), text).length > 0) : matches.map(ownerOf),
  );
  return panes
    .filter((pane) => owners.has(pane))
    .sort(byPosition)
    .map(rectangle);
}
