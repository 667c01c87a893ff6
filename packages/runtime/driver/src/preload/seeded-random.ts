import crypto from 'node:crypto';
import { randomWords } from '#values';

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
