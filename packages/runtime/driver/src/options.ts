import { constants } from 'node:os';
import type { Shutdown } from '#platform';
import { DEFAULT_SCROLLBACK, LIMITS } from '#recording';
import { resolveTheme, type Theme, type ThemeOption } from '#screen';
import { checkDuration, checkInteger, checkKeys, checkNumber, checkOneOf, checkString, show } from '#values';
import { checkEnvironment, type Environment } from './launch/environment.js';
import { type RepeatableOptions, resolveRepeatable } from './launch/repeatable.js';
import { type ProfileOption, type ResolvedProfile, resolveProfile } from './profile-option.js';

/** How to ask the programs that are still running to exit when the terminal closes. */
export interface ShutdownOptions {
  /** The signal to send. The default is `SIGTERM`. */
  readonly signal?: NodeJS.Signals;
  /** How long the programs have to exit before they are killed, in milliseconds. The default is 5,000. */
  readonly grace?: number;
}

/** The options for opening a terminal. */
export interface TerminalOptions {
  /** The width, in columns. The default is 80. With 0, programs are told that the window has no width. */
  readonly cols?: number;
  /** The height, in rows. The default is 24. */
  readonly rows?: number;
  /**
   * The working folder of the terminal's programs. The default is the config's folder, or `process.cwd()` outside the
   * runner.
   */
  readonly cwd?: string;
  /** Environment variables to set or remove for the terminal's programs. */
  readonly env?: Environment;
  /** The terminal's colours. They are used in screenshots, and reported to programs that ask. The default is `dark`. */
  readonly theme?: ThemeOption;
  /** The kind of terminal to emulate, which decides what programs detect and how it draws. The default is `xterm`. */
  readonly profile?: ProfileOption;
  /** How many rows are kept after they scroll off the top of the screen. The default is 10,000. */
  readonly scrollback?: number;
  /**
   * The timeout of waits and actions in milliseconds, or 0 for none. The default is `actionTimeout` in a test, and
   * otherwise 30,000.
   */
  readonly timeout?: number;
  /**
   * The size limit for the recording, and for each piped stream, in bytes. Once the recording exceeds it, using the
   * history throws. The default is 64 MiB.
   */
  readonly maxRecordingBytes?: number;
  /** Values to hide in recordings, snapshots and messages. `undefined` entries are skipped. */
  readonly secrets?: readonly (string | undefined)[];
  /**
   * Asks running programs to exit when the terminal closes, so that they can flush their files. Without this option,
   * they are killed at once.
   */
  readonly shutdown?: ShutdownOptions;
  /**
   * Makes random values the same in every run: `Math.random` and `crypto.randomUUID` in Node, and `random` and the order
   * of sets in Python. It is a whole number below 2³².
   */
  readonly seed?: number;
  /** The programs' time zone, such as `UTC` or `Europe/Berlin`. The default is the machine's. */
  readonly timezoneId?: string;
  /** The programs' language and number formats, such as `de-DE`. The default is plain English. */
  readonly locale?: string;
  /**
   * Makes each Node program wait for a debugger before its first line. A number is the port, which is 9229 by default.
   * Timeouts stand still while the debugger holds the program.
   */
  readonly inspect?: boolean | number;
}

export type ResolvedOptions = Required<
  Omit<TerminalOptions, 'theme' | 'profile' | 'secrets' | 'shutdown' | 'inspect' | keyof RepeatableOptions>
> &
  RepeatableOptions &
  ResolvedProfile & {
    readonly shutdown: Shutdown | undefined;
    /** The inspector's port. */
    readonly inspect: number | undefined;
    readonly theme: Theme;
    readonly secrets: readonly string[];
  };

export const MIB = 1024 * 1024;
/**
 * The default limit is modest because a recording is stored as one JSON string, in which each escape character takes
 * six characters.
 */
export const DEFAULT_RECORDING_BYTES = 64 * MIB;
const MAX_RECORDING = 256 * MIB;

export interface Size {
  readonly cols: number;
  readonly rows: number;
}

const DEFAULT_SIZE: Size = { cols: 80, rows: 24 };

export function checkSize(cols: unknown, rows: unknown): Size {
  return { cols: checkInteger('cols', cols, 0, LIMITS.cols[1]), rows: checkInteger('rows', rows, 0, LIMITS.rows[1]) };
}

/**
 * Returns the size of the screen behind a window. A window of size 0 is one whose size nobody told the kernel, so the
 * screen stays as it was. A screen has at least the two columns that a wide character needs.
 */
export function screenSizeFor({ cols, rows }: Size, before = DEFAULT_SIZE): Size {
  return { cols: Math.max(cols || before.cols, LIMITS.cols[0]), rows: rows || before.rows };
}

/**
 * The longest allowed grace, in milliseconds. A test's teardown has its own timeout, which must cover both the grace
 * and the kill.
 */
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

const INSPECTOR_PORT = 9229;

function resolveInspect(inspect: boolean | number): number | undefined {
  if (typeof inspect === 'boolean') return inspect ? INSPECTOR_PORT : undefined;
  return checkInteger('inspect', inspect, 0, 65_535);
}

export function resolveOptions(options: TerminalOptions): ResolvedOptions {
  const keys = ['cols', 'rows', 'cwd', 'env', 'theme', 'scrollback', 'timeout', 'maxRecordingBytes', 'secrets'];
  // `scrollback` is a number of rows here, so the empty set tells `checkKeys` that no option must be a boolean.
  checkKeys(
    'A terminal',
    options,
    [...keys, 'shutdown', 'profile', 'seed', 'timezoneId', 'locale', 'inspect'],
    new Set(),
  );
  const { secrets = [] } = options;
  if (!Array.isArray(secrets)) throw new TypeError(`secrets is a ${typeof secrets}; it must be an array of strings.`);
  return {
    ...checkSize(options.cols ?? DEFAULT_SIZE.cols, options.rows ?? DEFAULT_SIZE.rows),
    cwd: checkString('cwd', options.cwd ?? '.'),
    env: checkEnvironment(options.env ?? {}),
    theme: resolveTheme(options.theme),
    ...resolveProfile(options.profile ?? undefined),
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
    inspect: resolveInspect(options.inspect ?? process.env.STAGELIGHT_INSPECT === '1'),
    ...resolveRepeatable(options),
  };
}

/** Where output goes: to the terminal, into a pipe, or into a file, which is relative to `cwd`. */
export type OutputOption = 'tty' | 'pipe' | { readonly file: string };

/** Where input comes from. A pipe stays open for `terminal.stdin`; `text` is piped in and then closed. */
export type InputOption = OutputOption | { readonly text: string };

/** The options for starting a program. */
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

/** The options of a call that waits. */
export interface WaitOptions {
  /** How long to wait, in milliseconds, or 0 for no limit. */
  readonly timeout?: number;
}

/** The options of a call that enters text. */
export interface SecretOptions {
  /** Hides the text in recordings, snapshots, step titles and messages. Assertions still see it. */
  readonly secret?: boolean;
}

/** The options of a paste. */
export interface PasteOptions extends SecretOptions {
  /** The number of reads in which the paste arrives, as over ssh or when it is long. The default is 1. */
  readonly chunks?: number;
}
