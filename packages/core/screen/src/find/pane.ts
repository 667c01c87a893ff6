import { type Area, boundsOf, type Region, rectangle, type Span } from '../area.js';
import { isHorizontal, isVertical, VERTICAL } from '../geometry/borders.js';
import type { Screen } from '../screen.js';
import { paperOf } from '../style.js';
import { byPosition } from './relations.js';
import { styledSpans } from './style.js';
import { findText } from './text.js';
import type { TextPattern } from './text-pattern.js';

/** A narrower strip is a gutter, and a lower one is a row that is highlighted. */
const LEAST_COLS = 6;
const LEAST_ROWS = 2;
/** A line across may carry a title, and a highlight may cross the edge of a background. */
const MOST = 0.7;
const RULE = /[\u2500-\u257f=-]/g;

/** The background of a stretch, if it has but one. */
function uniformPaper(screen: Screen, span: Span): string | undefined {
  const [first, ...rest] = styledSpans(screen, span).map(({ style }) => paperOf(style));
  return rest.every((paper) => paper === first) ? first : undefined;
}

/** Cuts a screen as a tiling program has: along a line or an edge that crosses all of it, and then each side again. */
class Tiling {
  readonly #screen: Screen;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  /** `hasStatusLines`: the windows here each end in a bar, as Vim's do. */
  panes(region: Region, hasStatusLines = false): Region[] {
    const { row, col, rows, cols } = region;
    if (rows <= 0 || cols <= 0) return [];
    const down = this.#cutDown(region);
    if (down) {
      const left = { ...region, cols: down.at - col };
      const right = { ...region, col: down.next, cols: col + cols - down.next };
      return [...this.panes(left, hasStatusLines), ...this.panes(right, hasStatusLines)];
    }
    const across = this.#cutAcross(region, hasStatusLines);
    if (!across) return [region];
    const above = { ...region, rows: across.at - row };
    const below = { ...region, row: across.next, rows: row + rows - across.next };
    return [...this.panes(above, hasStatusLines || across.isStatusLine), ...this.panes(below, hasStatusLines)];
  }

  #cutDown({ row, col, rows, cols }: Region): { at: number; next: number } | undefined {
    const screen = this.#screen;
    if (rows < LEAST_ROWS) return undefined;
    for (const at of screen.line(row).columnsMatching(VERTICAL, col, col + cols)) {
      let y = row + 1;
      while (y < row + rows && isVertical(screen.line(y).glyph(at))) y++;
      if (y === row + rows) return { at, next: at + 1 };
    }
    const changesAt = (y: number, at: number): boolean =>
      paperOf(screen.line(y).styleAt(at - 1)) !== paperOf(screen.line(y).styleAt(at));
    for (const at of this.#edgesOf(row + rows - 1, col + LEAST_COLS, col + cols - LEAST_COLS)) {
      let misses = 0;
      for (let y = row; y < row + rows && misses <= rows * (1 - MOST); y++) misses += Number(!changesAt(y, at));
      if (misses <= rows * (1 - MOST)) return { at, next: at };
    }
    return undefined;
  }

  /** The columns at which a row's background changes. */
  #edgesOf(y: number, from: number, to: number): number[] {
    const edges = this.#screen
      .line(y)
      .runs.flatMap(({ start, end, style }) => (paperOf(style) === 'default' ? [] : [start, end]));
    return edges.filter((at) => at >= from && at <= to);
  }

  #cutAcross(
    { row, col, rows, cols }: Region,
    hasStatusLines: boolean,
  ): { at: number; next: number; isStatusLine: boolean } | undefined {
    const screen = this.#screen;
    const papers = Array.from({ length: rows }, (_, index) =>
      uniformPaper(screen, { row: row + index, start: col, end: col + cols }),
    );
    const isBar = (index: number): boolean => {
      const line = screen.line(row + index);
      const paper = paperOf(line.styleAt(col));
      // One status line may serve several windows, each in a colour of its own.
      const isFilled =
        papers[index] !== 'default' && paper !== 'default' && paperOf(line.styleAt(col + cols - 1)) !== 'default';
      const differs = (other: number): boolean =>
        other < 0 || other >= rows || paperOf(screen.line(row + other).styleAt(col)) !== paper;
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
        (line.slice(col, col + cols).match(RULE)?.length ?? 0) >= cols * (MOST - 0.2) &&
        !/^[│┃║]/.test(line.glyph(col))
      )
        return { at, next: at + 1, isStatusLine: false };
      // Elsewhere a bar is a selected entry.
      const isStatusLine = at === screen.rows - 2;
      if ((hasStatusLines || isStatusLine || at === 0 || at === screen.rows - 1) && rows > LEAST_ROWS && isBar(index))
        return { at, next: at + 1, isStatusLine };
      const before = papers[index - 1];
      const after = papers[index];
      const lasts = papers[index - LEAST_ROWS] === before && papers[index + LEAST_ROWS - 1] === after;
      if (before !== undefined && after !== undefined && before !== after && lasts)
        return { at, next: at, isStatusLine: false };
    }
    return undefined;
  }
}

/** The panes that hold a text. One in a line between panes is the title of the lower, and one in a bar of the upper. */
export function findPanes(screen: Screen, scope: Area, text: TextPattern): Area[] {
  const matches = findText(screen, scope, text).flatMap(({ spans }) => spans.slice(0, 1));
  const panes = matches.length > 0 || text.multiline ? new Tiling(screen).panes(boundsOf(scope)) : [];
  const ownerOf = ({ row, start }: Span): Region | undefined => {
    const at = (y: number): Region | undefined =>
      panes.find(
        (pane) => y >= pane.row && y < pane.row + pane.rows && start >= pane.col && start < pane.col + pane.cols,
      );
    const isInBar =
      paperOf(screen.line(row).styleAt(start)) !== 'default' && !/[\u2500-\u257f]/.test(screen.line(row).text);
    return at(row) ?? (isInBar ? (at(row - 1) ?? at(row + 1)) : (at(row + 1) ?? at(row - 1)));
  };
  // Text of several lines is found only within its pane.
  const owners = new Set(
    text.multiline ? panes.filter((pane) => findText(screen, rectangle(pane), text).length > 0) : matches.map(ownerOf),
  );
  return panes
    .filter((pane) => owners.has(pane))
    .sort(byPosition)
    .map(rectangle);
}
