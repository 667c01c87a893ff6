import { isBatchFile } from '#platform';
import { checkDuration, checkInteger, checkKeys, checkOneOf, checkString, quote, show } from '#values';
import type { Environment } from '../launch/environment.js';
import { MIB } from '../options.js';

/** How a command is run. */
export interface RunOptions {
  /** Text for its input. Without it, input is closed. */
  readonly stdin?: string | undefined;
  readonly cwd?: string | undefined;
  /** Overrides for its environment. */
  readonly env?: Environment | undefined;
  /** In milliseconds, or 0 for none. 30,000 by default. */
  readonly timeout?: number | undefined;
  /** How long to wait, once it is stopped, for its processes to end and its streams to close. 5,000 by default. */
  readonly cleanupTimeout?: number | undefined;
  /** False lets what it started live on, such as a service that the test owns. */
  readonly terminateDescendants?: boolean | undefined;
  /** The cap on each of stdout and stderr. 64 MiB by default. */
  readonly maxOutputBytes?: number | undefined;
  /** Cancels the run. */
  readonly signal?: AbortSignal | undefined;
}

export interface RunLimits {
  readonly timeout: number;
  readonly cleanupTimeout: number;
  readonly terminateDescendants: boolean;
  readonly maxOutputBytes: number;
}

export const LIMIT_KEYS = ['timeout', 'cleanupTimeout', 'terminateDescendants', 'maxOutputBytes'];

export function resolveLimits(options: RunOptions): RunLimits {
  checkKeys('run', options, ['stdin', 'cwd', 'env', 'signal', ...LIMIT_KEYS]);
  const { stdin = '', signal } = options;
  if (/\p{Surrogate}/u.test(checkString('stdin', stdin))) {
    throw new TypeError('stdin holds half of a surrogate pair, which UTF-8 cannot carry. Pass whole characters.');
  }
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    throw new TypeError(`signal is ${show(signal)}; it must be an AbortSignal.`);
  }
  return {
    timeout: checkDuration('timeout', options.timeout ?? 30_000),
    cleanupTimeout: checkDuration('cleanupTimeout', options.cleanupTimeout ?? 5000),
    terminateDescendants: checkOneOf('terminateDescendants', options.terminateDescendants ?? true, [true, false]),
    maxOutputBytes: checkInteger('maxOutputBytes', options.maxOutputBytes ?? 64 * MIB, 1, 256 * MIB),
  };
}

export function refuseBatchFile(file: string): void {
  if (!isBatchFile(file)) return;
  throw new TypeError(
    `${quote(file)} is a batch file. Those run through cmd.exe, which reinterprets arguments, so they could not be ` +
      'passed literally. Run the program that it wraps.',
  );
}
