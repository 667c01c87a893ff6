import { writeFileSync } from 'node:fs';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Returns the median time of each function in `works`. They take turns, so that a busy moment affects all of them
 * alike.
 */
export async function timeInTurns(rounds, works) {
  const times = Object.keys(works).map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of Object.values(works).entries()) times[index].push(await time(() => work(round)));
  }
  return Object.fromEntries(Object.keys(works).map((name, index) => [name, median(times[index])]));
}

/** Hands a probe's figures to the benchmark through a file, since tui-test drops what a passing test prints. */
export const report = (figures) => writeFileSync(process.env.BENCH_FIGURES, JSON.stringify(figures));

/** Returns the memory that is still reachable, on the heap and in typed arrays. Node must be run with --expose-gc. */
export function megabytesInUse() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
