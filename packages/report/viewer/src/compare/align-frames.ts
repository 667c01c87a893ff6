import { diffArrays } from 'diff';

/** The limit of the diff. If the attempts differ by more frames than this, their frames are paired by position. */
const MAX_EDITS = 2000;

/**
 * The index of one frame in each attempt. Where one attempt has an extra frame, the other repeats its previous index.
 */
export interface FramePair {
  readonly numbers: readonly [number, number];
  readonly kind: 'same' | 'different' | 'only first' | 'only second';
}

/**
 * Pairs up the equal frames of two attempts. The frames between two equal pairs are paired from the end, because a
 * spinner's extra turns come before the result that it waits for.
 */
export function alignFrames(first: readonly string[], second: readonly string[]): FramePair[] {
  const pairs: FramePair[] = [];
  let a = 0;
  let b = 0;
  const pairUpTo = (endA: number, endB: number): void => {
    while (a < endA || b < endB) {
      const surplus = endA - a - (endB - b);
      const alike = first[a] === second[b] ? 'same' : 'different';
      if (surplus >= 0) a++;
      if (surplus <= 0) b++;
      const kind = surplus === 0 ? alike : surplus > 0 ? 'only first' : 'only second';
      pairs.push({ numbers: [Math.max(0, a - 1), Math.max(0, b - 1)], kind });
    }
  };
  let endA = 0;
  let endB = 0;
  for (const { count, added, removed } of diffArrays([...first], [...second], { maxEditLength: MAX_EDITS }) ?? []) {
    if (!added && !removed) pairUpTo(endA, endB);
    if (!added) endA += count;
    if (!removed) endB += count;
    if (!added && !removed) pairUpTo(endA, endB);
  }
  pairUpTo(first.length, second.length);
  return pairs;
}
