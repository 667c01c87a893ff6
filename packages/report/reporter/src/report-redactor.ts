import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { unseal } from '#harness/secret-encryption';
import type { SecretPlace, SecretsRecord } from '#recording';
import { blankText, Secrets } from '#secrets';
import { secretsOf } from './attachments.js';
import type { ReportedTest } from './reported.js';

/** Blanks secrets in source code, titles and messages. */
export class ReportRedactor {
  readonly #project: string;
  readonly #secrets = new Secrets();
  /** The SHA-256 hashes of secrets, by the secret's length. Runs of the first release recorded secrets in this form. */
  readonly #hashesByLength = new Map<number, Set<string>>();
  readonly #lines = new Map<string, string>();

  constructor(project: string) {
    this.#project = project;
  }

  /**
   * Returns one redactor for the secrets of all tests, because one test's secret can appear in the source excerpt of
   * another.
   */
  static of(project: string, tests: readonly ReportedTest[]): ReportRedactor {
    const redactor = new ReportRedactor(project);
    for (const test of tests) for (const record of test.attempts.flatMap(secretsOf)) redactor.add(record);
    return redactor;
  }

  /**
   * True if all of a record's secrets can be recognized in any text. That fails if they are sealed with a key that this
   * process lacks.
   */
  static canRedact({ sealed, places }: SecretsRecord): boolean {
    return !places || (sealed !== undefined && unseal(sealed) !== undefined);
  }

  add({ digests, sealed, places = [] }: SecretsRecord): void {
    for (const value of (sealed && unseal(sealed)) || places.map((place) => this.#read(place)))
      this.#secrets.add(value);
    for (const { length, sha256 } of digests) {
      this.#hashesByLength.set(length, (this.#hashesByLength.get(length) ?? new Set<string>()).add(sha256));
    }
  }

  /**
   * Blanks the secrets in a text. Colour codes are removed first, because Playwright's diffs put them in the middle of
   * values.
   */
  clean(text: string): string {
    const plain = this.#secrets.blank(stripVTControlCharacters(text));
    return this.#hashesByLength.size === 0 ? plain : plain.replace(/[^\r\n]+/g, (line) => this.#blankLine(line));
  }

  #read({ file, line, column, length }: SecretPlace): string {
    const path = join(this.#project, file);
    const lines = existsSync(path) ? readFileSync(path, 'utf8').split(/\r?\n/) : [];
    return lines[line - 1]?.slice(column, column + length) ?? '';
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
