import { diffArrays } from 'diff';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { toColumns } from '#emulator';
import { changedSpans, type Grid, gridOfText, normalizeText, themes } from '#screen';
import { ScreenView } from '../screen/screen-view.js';

/** A longer unchanged stretch is folded to its ends. */
const MAX_UNCHANGED = 30;
const CONTEXT = 5;
const MAX_ROWS = 1000;

const linesOf = (text: string): string[] =>
  normalizeText(text.replace(/^\ufeff/, ''))
    .slice(0, -1)
    .split('\n');

function toGrid(lines: readonly string[]): Grid {
  const shown =
    lines.length > MAX_ROWS ? [...lines.slice(0, MAX_ROWS), `… ${lines.length - MAX_ROWS} more lines`] : lines;
  return gridOfText(shown.map((line) => toColumns(line.replaceAll('\t', '→'))));
}

/** Puts matching lines level with each other, so that what is left to compare is cells. */
function align(before: string[], after: string[]): [string[], string[]] {
  const changes = diffArrays(before, after, { maxEditLength: 2 * MAX_ROWS });
  if (!changes) return [before, after];
  const sides: [string[], string[]] = [[], []];
  const level = (): void => {
    const length = Math.max(sides[0].length, sides[1].length);
    for (const side of sides) while (side.length < length) side.push('');
  };
  for (const { value, added, removed } of changes) {
    const same = !added && !removed;
    if (same) level();
    const folded = same && value.length > MAX_UNCHANGED;
    const lines = folded
      ? [...value.slice(0, CONTEXT), `… ${value.length - 2 * CONTEXT} equal lines`, ...value.slice(-CONTEXT)]
      : value;
    if (!added) sides[0].push(...lines);
    if (!removed) sides[1].push(...lines);
  }
  level();
  return sides;
}

export function TextView({ text, label }: { text: string; label: string }): JSX.Element {
  return <ScreenView grid={useMemo(() => toGrid(linesOf(text)), [text])} theme={themes.dark} label={label} />;
}

export function TextDiff({
  expected,
  actual,
  labels,
}: {
  expected: string;
  actual: string;
  labels: readonly [string, string];
}): JSX.Element {
  const grids = useMemo(
    () => align(linesOf(expected), linesOf(actual)).map(toGrid) as [Grid, Grid],
    [expected, actual],
  );
  const spans = changedSpans(...grids);
  const cols = Math.max(grids[0].cols, grids[1].cols);
  return (
    <div class="pair">
      {grids.map((grid, side) => (
        <div key={labels[side]}>
          <h3>{labels[side]}</h3>
          <ScreenView
            grid={{ ...grid, cols }}
            theme={themes.dark}
            label={labels[side]}
            overlays={[{ kind: side ? 'added' : 'removed', spans }]}
          />
        </div>
      ))}
    </div>
  );
}
