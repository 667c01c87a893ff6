import { constants } from 'node:os';
import type { Shutdown } from '#platform';
import { DEFAULT_SCROLLBACK, LIMITS, PROFILE_NAMES, type ProfileName } from '#recording';
import { resolveTheme, type Theme, type ThemeOption } from '#screen';
import { checkDuration, checkInteger, checkKeys, checkNumber, checkOneOf, checkString, show } from '#values';
import { checkEnvironment, type Environment } from './launch/environment.js';

/** How programs that are still running at the end are asked to stop. */
export interface ShutdownOptions {
  /** `SIGTERM` by default. */
  readonly signal?: NodeJS.Signals;
  /** How long they have before they are killed, in milliseconds. 5,000 by default. */
  readonly grace?: number;
}

/** How a terminal is set up. */
export interface TerminalOptions {
  /** 80 by default. */
  readonly cols?: number;
  /** 24 by default. */
  readonly rows?: number;
  /** The working folder of its programs; by default that of the config, or `process.cwd()` outside the runner. */
  readonly cwd?: string;
  /** Overrides for the environment of its programs. */
  readonly env?: Environment;
  /** The colours of its screenshots, which programs are also told when they ask. `dark` by default. */
  readonly theme?: ThemeOption;
  /** What kind of terminal programs take it for. `xterm` by default. */
  readonly profile?: ProfileName;
  /** How many rows are kept above the screen. 10,000 by default. */
  readonly scrollback?: number;
  /** The time-out of waits and actions in milliseconds, or 0 for none: `actionTimeout` in a test, and else 30,000. */
  readonly timeout?: number;
  /** The cap on the recording, and on each piped stream. Past it, history is an error. 64 MiB by default. */
  readonly maxRecordingBytes?: number;
  /** Values to blank in recordings, snapshots and messages. `undefined` entries are skipped. */
  readonly secrets?: readonly (string | undefined)[];
  /** Lets what is still running at the end flush its files. Without this, it is killed at once. */
  readonly shutdown?: ShutdownOptions;
}

export type ResolvedOptions = Required<Omit<TerminalOptions, 'theme' | 'secrets' | 'shutdown'>> & {
  readonly shutdown: Shutdown | undefined;
  readonly theme: Theme;
  readonly secrets: readonly string[];
};

export const MIB = 1024 * 1024;
/** A recording is stored as one string, in which an escape character takes six. */
export const DEFAULT_RECORDING_BYTES = 64 * MIB;
const MAX_RECORDING = 256 * MIB;

export function checkSize(cols: unknown, rows: unknown): { cols: number; rows: number } {
  return { cols: checkInteger('cols', cols, ...LIMITS.cols), rows: checkInteger('rows', rows, ...LIMITS.rows) };
}

/** A test's teardown has a time-out of its own, which must also cover the kill. */
const MAX_GRACE = 30_000;

export function resolveShutdown(options: ShutdownOptions | undefined): Shutdown | undefined {
  if (options === undefined) return undefined;
  checkKeys('shutdown', options, ['signal', 'grace']);
  const signals = Object.keys(constants.signals) as NodeJS.Signals[];
  return {
    signal: checkOneOf('shutdown.signal', options.signal ?? 'SIGTERM', signals),
    grace: checkNumber('shutdown.grace', options.grace ?? 5000, 0, MAX_GRACE),
  };
}

export function resolveOptions(options: TerminalOptions): ResolvedOptions {
  const keys = ['cols', 'rows', 'cwd', 'env', 'theme', 'scrollback', 'timeout', 'maxRecordingBytes', 'secrets'];
  // Here scrollback is a number of rows.
  checkKeys('A terminal', options, [...keys, 'shutdown', 'profile'], new Set());
  const { secrets = [] } = options;
  if (!Array.isArray(secrets)) throw new TypeError(`secrets is a ${typeof secrets}; it must be an array of strings.`);
  return {
    ...checkSize(options.cols ?? 80, options.rows ?? 24),
    cwd: checkString('cwd', options.cwd ?? '.'),
    env: checkEnvironment(options.env ?? {}),
    theme: resolveTheme(options.theme),
    profile: checkOneOf('profile', options.profile ?? 'xterm', PROFILE_NAMES),
    scrollback: checkInteger('scrollback', options.scrollback ?? DEFAULT_SCROLLBACK, ...LIMITS.scrollback),
    timeout: checkDuration('timeout', options.timeout ?? 30_000),
    maxRecordingBytes: checkInteger(
      'maxRecordingBytes',
      options.maxRecordingBytes ?? DEFAULT_RECORDING_BYTES,
      1024,
      MAX_RECORDING,
    ),
    secrets: secrets.filter((secret) => secret !== undefined).map((secret) => checkString('A secret', secret)),
    shutdown: resolveShutdown(options.shutdown),
  };
}

/** Where output goes: to the terminal, into a pipe, or into a file, which is relative to `cwd`. */
export type OutputOption = 'tty' | 'pipe' | { readonly file: string };

/** Where input comes from. A pipe stays open for `terminal.stdin`; `text` is piped in and then closed. */
export type InputOption = OutputOption | { readonly text: string };

/** How a program is started. */
export interface SpawnOptions extends Pick<TerminalOptions, 'cols' | 'rows' | 'cwd' | 'env'> {
  readonly stdin?: InputOption;
  readonly stdout?: OutputOption;
  readonly stderr?: OutputOption;
}

export function checkSpawnOptions(options: SpawnOptions): void {
  checkKeys('spawn', options, ['cols', 'rows', 'cwd', 'env', 'stdin', 'stdout', 'stderr']);
  for (const name of ['stdin', 'stdout', 'stderr'] as const) {
    const value = options[name] ?? 'tty';
    const [[key, text] = [], ...more] = Object.entries(value);
    const keyed =
      (key === 'file' || (key === 'text' && name === 'stdin')) && typeof text === 'string' && more.length === 0;
    if (value !== 'tty' && value !== 'pipe' && !keyed) {
      throw new TypeError(
        `${name} is ${show(value)}; it must be 'tty', 'pipe'${name === 'stdin' ? ', { text }' : ''} or { file }.`,
      );
    }
  }
}

/** How long to wait. */
export interface WaitOptions {
  /** In milliseconds, or 0 for no limit. */
  readonly timeout?: number;
}

/** How text is entered. */
export interface SecretOptions {
  /** Blank this text in recordings, snapshots, step titles and messages. Assertions still see it. */
  readonly secret?: boolean;
}
