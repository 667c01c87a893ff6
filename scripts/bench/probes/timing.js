import { writeFileSync } from 'node:fs';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median time of each piece of work, taking turns so that a busy moment hits all alike. */
export async function race(rounds, works) {
  const times = Object.keys(works).map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of Object.values(works).entries()) times[index].push(await time(() => work(round)));
  }
  return Object.fromEntries(Object.keys(works).map((name, index) => [name, median(times[index])]));
}

/** Through a file, since tui-test drops what a passing test prints. */
export const report = (figures) => writeFileSync(process.env.BENCH_FIGURES, JSON.stringify(figures));

/** What is still reachable, on the heap and in typed arrays. It needs --expose-gc. */
export function megabytesInUse() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
