import { diffArrays } from 'diff';

/** Past this many frames that only one attempt has, they are paired by their place. */
const MAX_EDITS = 2000;

/** A frame of each attempt, by its number. Where one has a frame more, the other stays on the one before. */
export interface FramePair {
  readonly numbers: readonly [number, number];
  readonly kind: 'same' | 'different' | 'only first' | 'only second';
}

/**
 * Puts equal frames level with each other. Between two such pairs the frames are paired from the end, since extra
 * turns of a spinner come before the result that they wait for.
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
