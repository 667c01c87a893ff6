/** The longest cycle that is looked for; the longest spinner of `cli-spinners` has fewer than 100 frames. */
const MAX_PERIOD = 256;

/** One state, or the states of a cycle. */
export interface Passage {
  readonly states: readonly string[];
  readonly repeats: boolean;
  /** The index of the first state that it stands for. */
  readonly start: number;
}

/**
 * Folds each stretch that went round at least twice, with its last partial turn, into one passage. A cycle is turned to
 * a fixed starting point, because where a spinner stands when its label changes depends on timing.
 */
export function foldCycles(states: readonly string[]): Passage[] {
  const passages: Passage[] = [];
  for (let start = 0; start < states.length; ) {
    let best = { period: 1, length: 1 };
    for (let period = 2; period <= MAX_PERIOD && start + 2 * period <= states.length; period++) {
      let length = period;
      while (start + length < states.length && states[start + length] === states[start + length - period]) length++;
      if (length >= 2 * period && length > best.length) best = { period, length };
    }
    passages.push({ states: leastRotation(states.slice(start, start + best.period)), repeats: best.period > 1, start });
    start += best.length;
  }
  return passages;
}

function leastRotation(states: readonly string[]): readonly string[] {
  const rotations = states.map((_, index) => [...states.slice(index), ...states.slice(0, index)]);
  return rotations.reduce((least, next) => (next.join('\0') < least.join('\0') ? next : least));
}
