import { diffArrays, diffWordsWithSpace } from 'diff';
import { toColumns } from '#emulator';
import type { Span } from '#screen';

/** The most unchanged lines in a row that are shown. Of a longer run, only the first and last few are. */
const MAX_UNCHANGED = 30;
const CONTEXT = 5;
/** The limit of the diff. With more edits than this, lines are paired by position and changed words are not marked. */
const MAX_EDITS = 2000;

/** One side of a text diff. Both sides have the same number of lines, and equal lines are on the same row. */
export interface TextSide {
  readonly lines: string[];
  /** The rows whose lines were added, removed or changed on this side. */
  readonly changed: number[];
  /** The blank rows that pad this side where the other side has more lines. */
  readonly absent: number[];
  readonly words: Span[];
}

type Sides = [before: TextSide, after: TextSide];

function markWords(sides: Sides, texts: readonly [string, string], top: number): void {
  const changes = diffWordsWithSpace(...texts, { maxEditLength: MAX_EDITS }) ?? [];
  for (const [side, { words }] of sides.entries()) {
    let row = top;
    let col = 0;
    for (const { value, added, removed } of changes) {
      if (side ? removed : added) continue;
      for (const [index, piece] of value.split('\n').entries()) {
        if (index > 0) {
          row = row + 1;
          col = 0;
        }
        const end = col + toColumns(piece).length;
        if ((added || removed) && end > col) words.push({ row, start: col, end });
        col = end;
      }
    }
  }
}

function addChange(sides: Sides, hunk: readonly [string[], string[]]): void {
  const top = sides[0].lines.length;
  const height = Math.max(hunk[0].length, hunk[1].length);
  for (const [side, { lines, changed, absent }] of sides.entries()) {
    for (let index = 0; index < height; index++) {
      const line = hunk[side]?.[index];
      (line === undefined ? absent : changed).push(top + index);
      lines.push(line ?? '');
    }
  }
  if (hunk[0].length > 0 && hunk[1].length > 0) markWords(sides, [hunk[0].join('\n'), hunk[1].join('\n')], top);
}

export function alignText(before: string[], after: string[]): Sides {
  const sides = [0, 1].map((): TextSide => ({ lines: [], changed: [], absent: [], words: [] })) as Sides;
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  let hunk: [string[], string[]] = changes ? [[], []] : [before, after];
  for (const { value, added, removed } of changes ?? []) {
    if (added || removed) {
      hunk[added ? 1 : 0] = value;
      continue;
    }
    addChange(sides, hunk);
    hunk = [[], []];
    const fold = [...value.slice(0, CONTEXT), `… ${value.length - 2 * CONTEXT} equal lines`, ...value.slice(-CONTEXT)];
    for (const { lines } of sides) lines.push(...(value.length > MAX_UNCHANGED ? fold : value));
  }
  addChange(sides, hunk);
  return sides;
}
