import type { ProgramStart } from '#codegen';
import type { ExitStatus } from '#recording';
import type { CommandName } from './commands.js';

/** How long a daemon has to answer `stop` or `list`, in milliseconds. After that it counts as stuck. */
export const DAEMON_TIMEOUT = 3000;

/** The arguments of all the commands, which `commands.ts` describes. `path` is absolute, except for `write`. */
export interface Arguments {
  readonly text?: string;
  readonly label?: string;
  readonly keys?: readonly string[];
  readonly press?: string;
  readonly path?: string;
  readonly title?: string;
  readonly row?: number;
  readonly col?: number;
  readonly rows?: number;
  readonly cols?: number;
  readonly exit?: number;
  readonly timeout?: number;
  readonly secret?: boolean;
  readonly regex?: boolean;
  readonly not?: boolean;
  readonly scrollback?: boolean;
  readonly styles?: boolean;
  readonly replay?: boolean;
  readonly force?: boolean;
  readonly vitest?: boolean;
}

export interface SessionRequest extends Arguments {
  readonly command: Exclude<CommandName, 'start'> | 'attach';
  /** True if the client answers a `Handshake`. A client of an earlier release does not. */
  readonly confirms?: true;
}

/**
 * The daemon sends this when a command's turn has come, and runs the command once the client has sent it back.
 *
 * A client cancels a command by closing its connection, but each command has a connection of its own, and nothing
 * orders events on different connections. Without the handshake, cancelling the running command could start the next
 * one before the daemon saw that it was cancelled too.
 */
export interface Handshake {
  readonly handshake: true;
}

export interface ChangedRow {
  /** The row's number, from 0 at the top of the screen. Rows in the scrollback are negative. */
  readonly row: number;
  readonly text: string;
  /** The texts in the row whose background differs from that of the rows around it, like a menu's selected entry. */
  readonly highlighted?: readonly string[];
}

export interface Reply {
  /** `failed` means that an assertion or an action failed. `error` means that the command itself was wrong. */
  readonly status: 'ok' | 'failed' | 'error';
  /** The whole reply, formatted for a person or an agent to read. */
  readonly text: string;
  /** The code that would do the same as the command in a spec. */
  readonly code?: string;
  readonly rows?: readonly ChangedRow[];
  readonly cursor?: { readonly row: number; readonly col: number; readonly visible: boolean };
  /** How the program exited, or null while it is running. */
  readonly exit?: ExitStatus | null;
  readonly message?: string;
  /** In the reply to `start`, the folder that the program runs in. */
  readonly folder?: string;
  readonly sessions?: readonly SessionSummary[];
  /** A screenshot, encoded in base64. */
  readonly png?: string;
}

export interface SessionSummary {
  readonly name: string;
  readonly command: string;
  /** The pid of the session's daemon, and not of its program. */
  readonly pid: number;
  readonly exit: ExitStatus | null;
  /** True if the session did not answer, so that its command and its exit are not known. */
  readonly busy?: true;
}

/** The message that a client sends to a daemon that it has just started. */
export interface DaemonOptions {
  readonly name: string;
  /** The path of the socket to listen on. */
  readonly path: string;
  readonly start: ProgramStart;
  /** The number of seconds without a command after which the daemon exits. */
  readonly idle: number;
  /** True if the session is to end with the process that started it, which holds the daemon's stdin. */
  readonly hasOwner: boolean;
}
