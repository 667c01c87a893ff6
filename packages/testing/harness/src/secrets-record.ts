import { existsSync, readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { type SecretPlace, type SecretsRecord, TRACE_VERSION } from '#recording';
import { seal } from './secret-encryption.js';

function placesIn(file: string, folder: string, values: readonly string[]): SecretPlace[] {
  const name = relative(folder, file).replaceAll(sep, '/');
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split(/\r?\n/) : [];
  return values.flatMap((value) => {
    const index = lines.findIndex((line) => line.includes(value));
    const column = lines[index]?.indexOf(value);
    return column === undefined ? [] : [{ file: name, line: index + 1, column, length: value.length }];
  });
}

/**
 * Makes the attachment that tells the reporter what to blank. `files` are the source files that may contain a secret as
 * a literal.
 */
export function secretsRecord(values: readonly string[], files: Iterable<string>, folder: string): SecretsRecord {
  const places = [...files].flatMap((file) => placesIn(file, folder, values));
  return { version: TRACE_VERSION, digests: [], sealed: seal(values), places };
}
