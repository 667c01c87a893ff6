import { fileURLToPath } from 'node:url';
import type { SourceLocation } from '#assertions';

const OWN_URL = new URL('..', import.meta.url).href;
const OWN_FOLDER = fileURLToPath(OWN_URL);
const FOREIGN = /[\\/]node_modules[\\/](@playwright|playwright(-core)?|@vitest|vitest|chai)[\\/]|[( ]node:/;

/** Mapping a stack back to TypeScript takes longer than pressing a key does, so each call site is mapped once. */
const locations = new Map<string, SourceLocation>();

const usersFiles = new Map<string, boolean>();

function isUsersFile(file: string): boolean {
  const known = usersFiles.get(file) ?? isUsers(` ${file}:0:0`);
  usersFiles.set(file, known);
  return known;
}

/** V8 formats a captured stack when it is first read. This makes that read return the frames themselves. */
function readFrames(holder: { stack?: unknown }): NodeJS.CallSite[] {
  const { prepareStackTrace } = Error;
  Error.prepareStackTrace = (_, frames) => frames;
  const frames = holder.stack as NodeJS.CallSite[];
  Error.prepareStackTrace = prepareStackTrace;
  return frames;
}

/**
 * The line from which the user called us. We find it ourselves, because Playwright's `box` option loses it behind any
 * helper function.
 */
export class CallSite {
  readonly #holder: { stack?: unknown } = {};
  #location: SourceLocation | undefined;

  constructor() {
    Error.captureStackTrace(this.#holder);
  }

  /** Returns the user's line quickly, from a cache. */
  locate(): SourceLocation | undefined {
    if (this.#location) return this.#location;
    const caller = readFrames(this.#holder).find((frame) => isUsersFile(frame.getFileName() ?? 'node:'));
    const key = caller && `${caller.getFileName()}:${caller.getLineNumber()}:${caller.getColumnNumber()}`;
    this.#location = (key && locations.get(key)) || this.location();
    if (key && this.#location) locations.set(key, this.#location);
    return this.#location;
  }

  /** Returns the user's line without the cache, so it is right even if the file has been changed and loaded again. */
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
    const frames = readFrames(this.#holder);
    // The runner's formatter maps the frames back to the source.
    const stack: string =
      Error.prepareStackTrace?.(new Error(), frames) ?? frames.map((frame) => `    at ${frame}`).join('\n');
    return stack.split('\n').filter(isUsers);
  }
}

function isUsers(frame: string): boolean {
  return /:\d+:\d+\)?$/.test(frame) && !frame.includes(OWN_URL) && !frame.includes(OWN_FOLDER) && !FOREIGN.test(frame);
}
