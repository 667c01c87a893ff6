import { fileURLToPath } from 'node:url';
import type { Location } from '@playwright/test';

const OWN_URL = new URL('..', import.meta.url).href;
const OWN_FOLDER = fileURLToPath(OWN_URL);
const FOREIGN = /[\\/]node_modules[\\/](@playwright|playwright(-core)?)[\\/]|[( ]node:/;

/** Where the user called from. Playwright's `box` option loses that line through any helper. */
export class CallSite {
  readonly #holder: { stack?: string } = {};

  constructor() {
    Error.captureStackTrace(this.#holder);
  }

  get location(): Location | undefined {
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
