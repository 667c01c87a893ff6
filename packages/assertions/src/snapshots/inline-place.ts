import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, realpathSync, rmdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { InlineSite } from '#trace';
import type { SnapshotHost, SourceLocation } from '../host.js';
import { findInlineCalls, inlineContent, outlineOf, withInlineContent } from './inline-source.js';
import type { Place } from './place.js';
import { writeBaseline } from './store.js';

/** A worker holds the lock for a few milliseconds, unless it was killed. */
const MAX_LOCK_WAIT = 10_000;

async function locked(lock: string, work: () => void): Promise<void> {
  const deadline = performance.now() + MAX_LOCK_WAIT;
  for (;;) {
    try {
      mkdirSync(lock);
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      if (performance.now() > deadline) throw new Error(`Another worker never released ${lock}. Run again.`);
      await delay(5);
    }
  }
  try {
    work();
  } finally {
    rmdirSync(lock);
  }
}

/**
 * A text in a spec. Each write moves the lines below it, while workers go on running the spec as it was loaded. So that
 * version is kept for the run, and a call is known by its number in the file.
 */
export class InlinePlace implements Place {
  readonly path: string;
  readonly shown: string;
  readonly stored: Buffer | undefined;
  readonly #host: SnapshotHost;
  readonly #location: SourceLocation;
  readonly #text: string | undefined;
  readonly #loadedCopy: string;

  constructor(host: SnapshotHost, location: SourceLocation, text: string | undefined) {
    this.path = relative(host.projectFolder, location.file).replaceAll(sep, '/');
    this.shown = `${this.path}:${location.line}`;
    this.stored = text === undefined ? undefined : Buffer.from(inlineContent(text));
    this.#host = host;
    this.#location = location;
    this.#text = text;
    const name = createHash('sha256').update(location.file).digest('hex');
    this.#loadedCopy = join(host.outputFolder, '.inline-snapshots', name);
  }

  key(): string {
    return `${this.#location.file}:${this.#location.line}:${this.#location.column}`;
  }

  site(): InlineSite | undefined {
    const source = readFileSync(this.#location.file, 'utf8');
    const found = this.#find(source);
    return found && { line: this.#location.line, index: found.index, outline: outlineOf(source) };
  }

  async write(content: Buffer): Promise<void> {
    const { outputFolder } = this.#host;
    const file = realpathSync(this.#location.file);
    mkdirSync(join(this.#loadedCopy, '..'), { recursive: true });
    await locked(`${this.#loadedCopy}.lock`, () => {
      const source = readFileSync(file, 'utf8');
      const { loaded, index = -1 } = this.#find(source) ?? {};
      const call = findInlineCalls(source)[index];
      if (loaded === undefined || !call) {
        throw new Error(
          `The snapshot cannot be written into ${this.shown}. Its text must be a plain string in the call itself, ` +
            'with no variable in it, and the file must not change during the run.',
        );
      }
      writeBaseline(outputFolder, this.#loadedCopy, Buffer.from(loaded));
      writeBaseline(outputFolder, file, Buffer.from(withInlineContent(source, call, content.toString())));
    });
  }

  /** A watch mode keeps its output folder, so the copy may be of an earlier run. */
  #find(source: string): { loaded: string; index: number } | undefined {
    const { line, column } = this.#location;
    const copy = existsSync(this.#loadedCopy) ? readFileSync(this.#loadedCopy, 'utf8') : source;
    for (const loaded of outlineOf(copy) === outlineOf(source) ? [copy, source] : [source]) {
      const calls = findInlineCalls(loaded);
      const [call] = calls
        .filter((each) => each.line === line)
        .sort((a, b) => Math.abs(a.column - column) - Math.abs(b.column - column));
      if (call && call.text === this.#text) return { loaded, index: calls.indexOf(call) };
    }
    return undefined;
  }
}
