import type { Theme } from '#screen';

/** How a program ended: with an exit code, or killed by a signal. Exactly one of the two fields is null. */
export interface ExitStatus {
  readonly exitCode: number | null;
  readonly signal: string | null;
}

/** A changed setting: its current and its original value, each written as arguments for `stty`. */
export type SttyChange = readonly [now: string, was: string];

/** The kernel's settings for a pty. A program changes these with system calls, so they do not show in its output. */
export interface Termios {
  readonly echo: boolean;
  readonly canonical: boolean;
  readonly signals: boolean;
  readonly outputProcessing: boolean;
  /** The other termios settings that differ from a new pty's, keyed by their names in `stty`. */
  readonly stty?: Readonly<Record<string, SttyChange>>;
  /** The window size that the kernel reports to programs. It is present only if it differs from the real size. */
  readonly size?: SttyChange;
  /** The file status flags of the open terminal, such as `O_NONBLOCK`. A shell shares these with its commands. */
  readonly fileFlags?: readonly string[];
  /** The replies to the program's queries that it had not read when it exited. */
  readonly unread?: string;
}

/** One chunk of the program's output, as read from the pty. */
export interface Output {
  readonly type: 'output';
  readonly text: string;
  /**
   * The raw bytes. They are kept only if they are not the UTF-8 of `text`, because they are malformed or split a
   * character.
   */
  readonly bytes?: Uint8Array;
}

/**
 * Something that happens on a terminal.
 *
 * - A `reply` is the terminal's answer to a query in the output.
 * - A `look` records that the test saw a screen which the output alone would not put in the history, such as the middle
 * of a run of text.
 * - A `file` holds the content, in base64, of a file that an image command named.
 * - An `input` has `typed`, the characters typed, if `text` is an encoding of them. `typed` is not saved to a file.
 */
export type TerminalEvent =
  | Output
  | { readonly type: 'input'; readonly text: string; readonly typed?: string }
  | { readonly type: 'reply' | 'stdout' | 'stderr' | 'file'; readonly text: string }
  | { readonly type: 'theme'; readonly theme: Theme }
  | { readonly type: 'resize'; readonly cols: number; readonly rows: number }
  | { readonly type: 'spawn'; readonly command: string }
  | { readonly type: 'exit'; readonly status: ExitStatus }
  | { readonly type: 'signal'; readonly signal: string }
  | { readonly type: 'termios'; readonly termios: Termios | null }
  | { readonly type: 'mark'; readonly label: string }
  | { readonly type: 'look' | 'truncated' };

/** An event with its time, in milliseconds since the recording's `startedAt`. */
export type LoggedEvent = TerminalEvent & { readonly time: number };

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Returns the exact bytes that the program wrote. */
export function bytesOf({ bytes, text }: Output): Uint8Array {
  return bytes ?? new TextEncoder().encode(text);
}

export function describeExit({ exitCode, signal }: ExitStatus): string {
  return signal ? `was ended by ${signal}` : `exited with code ${exitCode}`;
}
