import { fileURLToPath } from 'node:url';
import type { SourceLocation } from '#assertions';

const OWN_URL = new URL('..', import.meta.url).href;
const OWN_FOLDER = fileURLToPath(OWN_URL);
const FOREIGN = /[\\/]node_modules[\\/](@playwright|playwright(-core)?|@vitest|vitest|chai)[\\/]|[( ]node:/;

/** Mapping a stack back to TypeScript takes longer than pressing a key does, so each call site is mapped once. */
const locations = new Map<string, SourceLocation>();

/**
 * The number of stack frames to search. Under Vitest, about a dozen frames of Vitest's and ours come before the user's.
 */
const DEEPEST_CALLER = 20;

const usersFiles = new Map<string, boolean>();

function isUsersFile(file: string): boolean {
  const known = usersFiles.get(file) ?? isUsers(` ${file}:0:0`);
  usersFiles.set(file, known);
  return known;
}

function compiledPosition(): string | undefined {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder: { stack?: NodeJS.CallSite[] } = {};
  Object.assign(Error, {
    prepareStackTrace: (_: Error, frames: NodeJS.CallSite[]) => frames,
    stackTraceLimit: DEEPEST_CALLER,
  });
  Error.captureStackTrace(holder);
  const frames = holder.stack ?? [];
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  const caller = frames.find((frame) => isUsersFile(frame.getFileName() ?? 'node:'));
  return caller && `${caller.getFileName()}:${caller.getLineNumber()}:${caller.getColumnNumber()}`;
}

/**
 * The line from which the user called us. We find it ourselves, because Playwright's `box` option loses it behind any
 * helper function.
 */
export class CallSite {
  readonly #holder: { stack?: string } = {};
  #location: SourceLocation | undefined;

  constructor() {
    Error.captureStackTrace(this.#holder);
  }

  /**
   * Returns the user's line quickly, from a cache. It reads the live stack, so the first call must be synchronous with
   * the user's call.
   */
  locate(): SourceLocation | undefined {
    if (this.#location) return this.#location;
    const key = compiledPosition();
    this.#location = (key && locations.get(key)) || this.location();
    if (key && this.#location) locations.set(key, this.#location);
    return this.#location;
  }

  /** Returns the user's line from the stored stack. It works at any time, but is slower than `locate`. */
  location(): SourceLocation | undefined {
    const [, file, line, column] =
      /(?:\(|at (?:async )?)((?:file:|\/|[A-Za-z]:\\).*):(\d+):(\d+)\)?$/.exec(this.#frames()[0] ?? '') ?? [];
    if (!file) return undefined;
    return { file: file.startsWith('file:') ? fileURLToPath(file) : file, line: Number(line), column: Number(column) };
  }

  /**
   * Replaces the stack of one of our errors with the user's frames. An error that the user's code threw is left as it
   * is.
   */
  blame(error: unknown): unknown {
    if (!(error instanceof Error)) return error;
    const [thrownAt = ''] = error.stack?.match(/^ +at .*:\d+:\d+\)?$/m) ?? [];
    if (!isUsers(thrownAt)) error.stack = [`${error.name}: ${error.message}`, ...this.#frames()].join('\n');
    return error;
  }

  #frames(): string[] {
    return (this.#holder.stack ?? '').split('\n').filter(isUsers);
  }
}

function isUsers(frame: string): boolean {
  return /:\d+:\d+\)?$/.test(frame) && !frame.includes(OWN_URL) && !frame.includes(OWN_FOLDER) && !FOREIGN.test(frame);
}
