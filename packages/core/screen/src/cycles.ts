/** The longest cycle to look for. The longest spinner in `cli-spinners` has fewer than 100 frames. */
const MAX_PERIOD = 256;

/** One part of a folded sequence: a single state or, if `repeats` is true, one turn of a cycle. */
export interface FoldedPart {
  readonly states: readonly string[];
  readonly repeats: boolean;
  /** The index in the original sequence at which this part begins. */
  readonly start: number;
}

/**
 * Folds each cycle that repeats at least twice, including a final partial turn, into one entry. A cycle is rotated to a
 * fixed starting point, because the frame that a spinner is on when its label changes depends on timing.
 */
export function foldCycles(states: readonly string[]): FoldedPart[] {
  const parts: FoldedPart[] = [];
  for (let start = 0; start < states.length; ) {
    let best = { period: 1, length: 1 };
    for (let period = 2; period <= MAX_PERIOD && start + 2 * period <= states.length; period++) {
      let length = period;
      while (start + length < states.length && states[start + length] === states[start + length - period]) length++;
      if (length >= 2 * period && length > best.length) best = { period, length };
    }
    parts.push({ states: leastRotation(states.slice(start, start + best.period)), repeats: best.period > 1, start });
    start += best.length;
  }
  return parts;
}

function leastRotation(states: readonly string[]): readonly string[] {
  const rotations = states.map((_, index) => [...states.slice(index), ...states.slice(0, index)]);
  return rotations.reduce((least, next) => (next.join('\0') < least.join('\0') ? next : least));
}
