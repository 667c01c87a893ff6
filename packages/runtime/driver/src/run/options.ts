import { isBatchFile } from '#platform';
import { checkDuration, checkInteger, checkKeys, checkOneOf, checkString, quote, show } from '#values';
import type { Environment } from '../launch/environment.js';
import { MIB } from '../options.js';

/** The options of `run`. */
export interface RunOptions {
  /** Text to send to the command's stdin. Without this option, stdin is closed at once. */
  readonly stdin?: string | undefined;
  readonly cwd?: string | undefined;
  /** Environment variables to set or remove for the command. */
  readonly env?: Environment | undefined;
  /** How long the command may run, in milliseconds, or 0 for no limit. The default is 30,000. */
  readonly timeout?: number | undefined;
  /**
   * How long to wait after stopping the command for its processes to exit and its streams to close, in milliseconds.
   * The default is 5,000.
   */
  readonly cleanupTimeout?: number | undefined;
  /** Set this to false to keep the processes that the command started running, such as a service that the test owns. */
  readonly terminateDescendants?: boolean | undefined;
  /** The size limit for each of stdout and stderr, in bytes. The default is 64 MiB. */
  readonly maxOutputBytes?: number | undefined;
  /** Aborting this signal cancels the run. */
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
