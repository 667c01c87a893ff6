import { type Area, linesOf, type Span } from '../area.js';
import type { Column } from '../row.js';
import type { Screen } from '../screen.js';
import { type StyleQuery, showsOnBlank, styleMatches } from '../style.js';

export interface PlacedColumn extends Column {
  readonly row: number;
  readonly col: number;
}

export function columnsOf(screen: Screen, spans: readonly Span[]): PlacedColumn[] {
  return spans.flatMap(({ row, start, end }) =>
    screen
      .line(row)
      .columns(start, end)
      .map(({ text, style }, index) => ({ text, style, row, col: start + index })),
  );
}

/** Each unbroken run of cells in a style, without the blanks at its ends that show nothing. */
export function findStyle(screen: Screen, scope: Area, query: StyleQuery): Area[] {
  const shows = (column: Column): boolean => column.text !== ' ' || showsOnBlank(column.style);
  return linesOf(screen, scope).flatMap((line) => {
    const runs: PlacedColumn[][] = [[]];
    for (const column of columnsOf(screen, line.spans)) {
      if (styleMatches(column.style, query)) runs.at(-1)?.push(column);
      else if (runs.at(-1)?.length) runs.push([]);
    }
    return runs
      .filter((run) => run.some(shows))
      .map((run) => areaOf(run.slice(run.findIndex(shows), run.findLastIndex(shows) + 1)));
  });
}

function areaOf(columns: readonly PlacedColumn[]): Area {
  const spans: { row: number; start: number; end: number }[] = [];
  for (const { row, col } of columns) {
    const last = spans.at(-1);
    if (last?.row === row) last.end = col + 1;
    else spans.push({ row, start: col, end: col + 1 });
  }
  return { spans, rectangle: false };
}
