import { existsSync, readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { SourceExcerpt } from '#recording';
import type { ReportRedactor } from './report-redactor.js';
import type { ReportedLocation } from './reported.js';

const MAX_LINE = 300;

/**
 * Reads excerpts of the specs. An excerpt has no lines if its file is missing, as when shards are merged away from the
 * checkout.
 */
export class SourceReader {
  readonly #folder: string;
  readonly #redactor: ReportRedactor;
  readonly #files = new Map<string, string[]>();

  constructor(folder: string, redactor: ReportRedactor) {
    this.#folder = folder;
    this.#redactor = redactor;
  }

  name(file: string): string {
    return relative(this.#folder, file).replaceAll(sep, '/');
  }

  excerpt(location: ReportedLocation | undefined, context: number): SourceExcerpt | undefined {
    if (!location?.file || location.file.includes(`${sep}node_modules${sep}`)) return undefined;
    const { file, line } = location;
    const all = this.#files.get(file) ?? (existsSync(file) ? readFileSync(file, 'utf8').split(/\r?\n/) : []);
    this.#files.set(file, all);
    const from = Math.max(1, line - context);
    const lines = all.slice(from - 1, line + context).map((text) => this.#redactor.clean(text).slice(0, MAX_LINE));
    return { file: this.name(file), line, from, lines };
  }
}
