import { fileURLToPath } from 'node:url';
import type { SourceLocation } from '#assertions';

const OWN_URL = new URL('..', import.meta.url).href;
const OWN_FOLDER = fileURLToPath(OWN_URL);
const FOREIGN = /[\\/]node_modules[\\/](@playwright|playwright(-core)?|@vitest|vitest|chai)[\\/]|[( ]node:/;

/** Mapping a stack back to TypeScript takes longer than pressing a key does, so each call site is mapped once. */
const locations = new Map<string, SourceLocation>();

/** Under Vitest, a dozen of its frames and ours lie above the caller's. */
const DEEPEST_CALLER = 20;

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
  const caller = frames.find((frame) => isUsers(` ${frame.getFileName() ?? 'node:'}:0:0`));
  return caller && `${caller.getFileName()}:${caller.getLineNumber()}:${caller.getColumnNumber()}`;
}

/** Where the user called from. Playwright's `box` option loses that line through any helper. */
export class CallSite {
  readonly #holder: { stack?: string } = {};
  #location: SourceLocation | undefined;

  constructor() {
    Error.captureStackTrace(this.#holder);
  }

  /** The first call must come before the caller's frame has returned. */
  locate(): SourceLocation | undefined {
    if (this.#location) return this.#location;
    const key = compiledPosition();
    this.#location = (key && locations.get(key)) || this.location();
    if (key && this.#location) locations.set(key, this.#location);
    return this.#location;
  }

  /** The same at any time, but slow. */
  location(): SourceLocation | undefined {
    const [, file, line, column] =
      /(?:\(|at (?:async )?)((?:file:|\/|[A-Za-z]:\\).*):(\d+):(\d+)\)?$/.exec(this.#frames()[0] ?? '') ?? [];
    if (!file) return undefined;
    return { file: file.startsWith('file:') ? fileURLToPath(file) : file, line: Number(line), column: Number(column) };
  }

  /** Points an error of ours at the user's line. One that user code threw already points there. */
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
