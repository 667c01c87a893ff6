import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { unseal } from '#harness/sealing';
import type { SecretPlace, SecretsRecord } from '#recording';
import { blankText, Secrets } from '#secrets';
import { secretsOf } from './attachments.js';
import type { ReportedTest } from './reported.js';

/** Blanks secrets in source code, titles and messages. */
export class ReportRedactor {
  readonly #project: string;
  readonly #secrets = new Secrets();
  /** From runs of the first release. */
  readonly #hashesByLength = new Map<number, Set<string>>();
  readonly #lines = new Map<string, string>();

  constructor(project: string) {
    this.#project = project;
  }

  /** Of all secrets at once: one test's secret can stand in the source excerpt of another. */
  static of(project: string, tests: readonly ReportedTest[]): ReportRedactor {
    const redactor = new ReportRedactor(project);
    for (const test of tests) for (const record of test.attempts.flatMap(secretsOf)) redactor.add(record);
    return redactor;
  }

  /** Whether the values of a record can all be found in any text. */
  static knows({ sealed, places }: SecretsRecord): boolean {
    return !places || (sealed !== undefined && unseal(sealed) !== undefined);
  }

  add({ digests, sealed, places = [] }: SecretsRecord): void {
    for (const value of (sealed && unseal(sealed)) || places.map((place) => this.#read(place)))
      this.#secrets.add(value);
    for (const { length, sha256 } of digests) {
      this.#hashesByLength.set(length, (this.#hashesByLength.get(length) ?? new Set<string>()).add(sha256));
    }
  }

  /** Also drops colours, which Playwright puts in the middle of values that differ. */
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
