import { createHash } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';
import { blankText } from '#secrets';
import type { SecretDigest } from '#trace';

/** Blanks secrets in source code, titles and messages, knowing only their lengths and hashes. */
export class Censor {
  readonly #hashesByLength = new Map<number, Set<string>>();
  readonly #lines = new Map<string, string>();

  add(digests: readonly SecretDigest[]): void {
    for (const { length, sha256 } of digests) {
      this.#hashesByLength.set(length, (this.#hashesByLength.get(length) ?? new Set<string>()).add(sha256));
    }
  }

  /** Also drops colours, which Playwright puts in the middle of values that differ. */
  clean(text: string): string {
    const plain = stripVTControlCharacters(text);
    return this.#hashesByLength.size === 0 ? plain : plain.replace(/[^\r\n]+/g, (line) => this.#blankLine(line));
  }

  #blankLine(line: string): string {
    const known = this.#lines.get(line);
    if (known !== undefined) return known;
    const hidden = new Uint8Array(line.length);
    for (const [length, hashes] of this.#hashesByLength) {
      for (let at = 0; at + length <= line.length; at++) {
        if (
          hashes.has(
            createHash('sha256')
              .update(line.slice(at, at + length))
              .digest('hex'),
          )
        )
          hidden.fill(1, at, at + length);
      }
    }
    const blanked = line.replace(/./gsu, (character, at: number) => (hidden[at] ? blankText(character) : character));
    this.#lines.set(line, blanked);
    return blanked;
  }
}
