import { joinLines, Row } from '../row.js';
import type { Grid } from '../screen.js';
import { describeStyle, PLAIN, type Style, sameStyle, showsOnBlank, visibleStyle } from '../style.js';
import { describeCursor } from '../visible-grid.js';

const STYLES_HEADING = '──── styles v1 ────';

export function formatText(grid: Grid, styles: boolean): string {
  const text = joinLines(grid.lines.map((line) => line.text));
  if (!styles) return `${text}\n`;
  const styled = grid.lines.flatMap((line, row) => {
    const runs = describeRuns(line);
    return runs ? [`row ${row}: ${runs}`] : [];
  });
  return `${[text, STYLES_HEADING, ...styled, `cursor: ${describeCursor(grid)}`].join('\n')}\n`;
}

/**
 * Describes a row's styles, as in `0-4 fg=green bold`. Invisible blanks join the runs around them, because programs
 * skip or paint such cells depending on what was there before.
 */
function describeRuns(row: Row): string {
  if (row.runs.length === 0) return '';
  const runs: { start: number; last: number; style: Style }[] = [];
  let gapIsInvisible = false;
  for (const [col, { text, style }] of row.columns(0, row.end).entries()) {
    const open = runs.at(-1);
    const blank = text === ' ';
    if (blank && !showsOnBlank(style)) {
      gapIsInvisible ||= open?.last === col - 1 && !showsOnBlank(open.style);
      continue;
    }
    const adjoins = open && (open.last === col - 1 || gapIsInvisible);
    const continues =
      adjoins &&
      (blank ? sameStyle(visibleStyle(open.style, true), visibleStyle(style, true)) : sameStyle(open.style, style));
    if (continues) open.last = col;
    else runs.push({ start: col, last: col, style: blank ? visibleStyle(style, true) : style });
    gapIsInvisible = false;
  }
  return runs
    .filter(({ style }) => !sameStyle(style, PLAIN))
    .map(({ start, last, style }) => `${last > start ? `${start}-${last}` : start} ${describeStyle(style)}`)
    .join('; ');
}

/**
 * Undoes what Git and editors do to a snapshot's line ends. That is safe, as a screen's text has no carriage returns or
 * trailing blanks.
 */
export function normalizeText(stored: string): string {
  return `${joinLines(stored.split(/\r*\n|\r/))}\n`;
}

export function gridOfText(lines: readonly (readonly string[])[]): Grid {
  const rows = lines.map((glyphs) => Row.from(glyphs.map((text) => ({ text, style: PLAIN }))));
  return { cols: rows.reduce((most, row) => Math.max(most, row.width), 1), lines: rows, cursor: null };
}
