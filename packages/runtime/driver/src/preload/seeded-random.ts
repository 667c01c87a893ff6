import crypto from 'node:crypto';

/** Returns a source of 32 random bits at a time, by the SplitMix method. */
function randomWords(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
}

/** Replaces the sources of random values that programs show. Those for keys and secrets stay really random. */
export function seedRandom(seed: number): void {
  const forNumbers = randomWords(seed);
  // With a source of their own, the ids stay the same when a library draws one more number.
  const forIds = randomWords(~seed);
  Math.random = () => ((forNumbers() >>> 5) * 2 ** 26 + (forNumbers() >>> 6)) / 2 ** 53;
  const digit = (kind: string): string => (kind === 'x' ? forIds() % 16 : 8 + (forIds() % 4)).toString(16);
  const randomUUID = (): string => 'xxxxxxxx-xxxx-4xxx-vxxx-xxxxxxxxxxxx'.replace(/[xv]/g, digit);
  Object.assign(crypto, { randomUUID });
  Object.defineProperty(crypto.webcrypto, 'randomUUID', { value: randomUUID, configurable: true, writable: true });
}
