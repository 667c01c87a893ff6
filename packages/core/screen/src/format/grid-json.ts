import { Row } from '../row.js';
import type { Cursor, Grid } from '../screen.js';
import { PLAIN, STYLE_KEYS, type Style } from '../style.js';

type StoredRun = [start: number, end: number, style: Partial<Style>];

/** A grid as JSON data. A row's text is a string if each UTF-16 unit is one column, and otherwise a list of columns. */
export interface StoredGrid {
  readonly cols: number;
  readonly cursor: Cursor | null;
  readonly colors?: Grid['colors'];
  readonly lines: readonly (readonly [text: string | string[], ...runs: StoredRun[]])[];
}

export function storeGrid({ cols, cursor, lines, colors }: Grid): StoredGrid {
  const sparse = (style: Style): Partial<Style> =>
    Object.fromEntries(STYLE_KEYS.filter((key) => style[key] !== PLAIN[key]).map((key) => [key, style[key]]));
  return {
    cols,
    cursor,
    colors,
    lines: lines.map((line) => [
      line.offsets ? line.columns(0, line.width).map((column) => column.text) : line.text,
      ...line.runs.map(({ start, end, style }): StoredRun => [start, end, sparse(style)]),
    ]),
  };
}

/** Each restored style starts as a copy of this. `PLAIN` itself is frozen, which makes copying it many times slower. */
const UNFROZEN_PLAIN = { ...PLAIN };

export function restoreGrid({ cols, cursor, lines, colors }: StoredGrid): Grid {
  return {
    cols,
    cursor,
    colors,
    lines: lines.map(([glyphs, ...stored]) => {
      const plain = typeof glyphs === 'string' ? null : Row.from(glyphs.map((text) => ({ text, style: PLAIN })));
      const runs = stored.map(([start, end, style]) => ({
        start,
        end: Math.min(end, cols),
        style: { ...UNFROZEN_PLAIN, ...style },
      }));
      return new Row(plain?.text ?? String(glyphs), plain?.offsets ?? null, runs, false);
    }),
  };
}
