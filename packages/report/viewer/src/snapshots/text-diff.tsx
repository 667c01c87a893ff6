import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { toColumns } from '#emulator';
import { type Grid, gridOfText, normalizeText, type Span, themes } from '#screen';
import { Pair } from '../screen/pair.js';
import { ScreenView } from '../screen/screen-view.js';
import { alignText } from './align-text.js';

const MAX_ROWS = 1000;
/** The least width of a side, in columns, so that the highlight on a blank line is visible. */
const MIN_COLS = 30;
/**
 * The smallest scale of a text. A diff has to stay readable, so a wide text scrolls to the difference instead of
 * shrinking further.
 */
const MIN_SCALE = 0.8;

const linesOf = (text: string): string[] =>
  normalizeText(text.replace(/^\ufeff/, ''))
    .slice(0, -1)
    .replaceAll('\t', '→')
    .split('\n');

function toGrid(lines: readonly string[]): Grid {
  const shown =
    lines.length > MAX_ROWS ? [...lines.slice(0, MAX_ROWS), `… ${lines.length - MAX_ROWS} more lines`] : lines;
  return gridOfText(shown.map((line) => toColumns(line)));
}

export function TextView({ text, label }: { text: string; label: string }): JSX.Element {
  const grid = useMemo(() => toGrid(linesOf(text)), [text]);
  return <ScreenView grid={grid} theme={themes.dark} label={label} minScale={MIN_SCALE} />;
}

interface TextDiffProps {
  expected: string;
  actual: string;
  labels: readonly [string, string];
}

export function TextDiff({ expected, actual, labels }: TextDiffProps): JSX.Element {
  const sides = useMemo(
    () => alignText(linesOf(expected), linesOf(actual)).map((side) => ({ ...side, grid: toGrid(side.lines) })),
    [expected, actual],
  );
  const cols = Math.max(MIN_COLS, ...sides.map(({ grid }) => grid.cols));
  const drawn = (spans: Span[]): Span[] => spans.filter(({ row }) => row < MAX_ROWS);
  const whole = (rows: number[]): Span[] => drawn(rows.map((row) => ({ row, start: 0, end: cols })));
  const [reveal] = sides.flatMap(({ words }) => words.slice(0, 1)).sort((a, b) => a.row - b.row);
  return (
    <Pair>
      {sides.map(({ grid, changed, absent, words }, side) => (
        <div key={labels[side]}>
          <h3>{labels[side]}</h3>
          <ScreenView
            grid={{ ...grid, cols }}
            theme={themes.dark}
            label={labels[side]}
            minScale={MIN_SCALE}
            reveal={reveal}
            overlays={[
              { kind: side ? 'line added' : 'line removed', spans: whole(changed) },
              { kind: 'line absent', spans: whole(absent) },
              { kind: side ? 'added' : 'removed', spans: drawn(words) },
            ]}
          />
        </div>
      ))}
    </Pair>
  );
}
