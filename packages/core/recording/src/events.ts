import type { Theme } from '#screen';

/** How a program ended: by itself with a code, or by a signal. Exactly one of the two is null. */
export interface ExitStatus {
  readonly exitCode: number | null;
  readonly signal: string | null;
}

/** Two lists of arguments for `stty`. */
export type SttyChange = readonly [now: string, was: string];

/** The kernel's settings for a pty, which a program changes by system call and not by output. */
export interface Termios {
  readonly echo: boolean;
  readonly canonical: boolean;
  readonly signals: boolean;
  readonly outputProcessing: boolean;
  /** The rest of termios that differs from a new pty's, by its name in `stty`. */
  readonly stty?: Readonly<Record<string, SttyChange>>;
  /** The size that the kernel tells programs, if it is not the window's. */
  readonly size?: SttyChange;
  /** The status flags of the open terminal, such as `O_NONBLOCK`, which a shell shares with its commands. */
  readonly fileFlags?: readonly string[];
  /** At the exit, what the program has not read of the replies to its queries. */
  readonly unread?: string;
}

/** One read of the terminal. */
export interface Output {
  readonly type: 'output';
  readonly text: string;
  /** Kept only when they are not the UTF-8 of `text`: they are malformed, or split a character. */
  readonly bytes?: Uint8Array;
}

/**
 * Something that happens on a terminal. A `reply` is the terminal's answer to a query in the output. A `look` says
 * that the test saw a state which the output alone would not put in the history, such as the middle of a run of text.
 * A `file` is what an image named, in base64. An input's `typed` is its characters, if they were encoded; it is not stored.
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

/** The time is in milliseconds since the `startedAt` of its recording. */
export type LoggedEvent = TerminalEvent & { readonly time: number };

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Exactly what the program wrote. */
export function bytesOf({ bytes, text }: Output): Uint8Array {
  return bytes ?? new TextEncoder().encode(text);
}

export function describeExit({ exitCode, signal }: ExitStatus): string {
  return signal ? `was ended by ${signal}` : `exited with code ${exitCode}`;
}
