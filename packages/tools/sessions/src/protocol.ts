import type { ProgramStart } from '#codegen';
import type { ExitStatus } from '#recording';
import type { CommandName } from './commands.js';

/** How long a daemon has to answer `stop` or `list`, in milliseconds. After that it counts as stuck. */
export const DAEMON_TIMEOUT = 3000;

/** The parameters of any command. Paths are absolute. */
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
  /** Negative in the scrollback. */
  readonly row: number;
  readonly text: string;
  /** Its texts that stand on another background. */
  readonly highlighted?: readonly string[];
}

export interface Reply {
  /** `failed` is for a claim that does not hold, or an action that the program did not allow. */
  readonly status: 'ok' | 'failed' | 'error';
  /** All the rest, as a person or an agent reads it. */
  readonly text: string;
  /** The lines of spec that the command stands for. */
  readonly code?: string;
  readonly rows?: readonly ChangedRow[];
  readonly cursor?: { readonly row: number; readonly col: number; readonly visible: boolean };
  /** Null while the program runs. */
  readonly exit?: ExitStatus | null;
  readonly message?: string;
  readonly sessions?: readonly SessionSummary[];
  /** In base64. */
  readonly png?: string;
}

export interface SessionSummary {
  readonly name: string;
  readonly command: string;
  /** That of the process that keeps the session. */
  readonly pid: number;
  readonly exit: ExitStatus | null;
  /** True if the session did not answer, so that its command and its exit are not known. */
  readonly busy?: true;
}

/** What a new daemon is told. */
export interface DaemonOptions {
  readonly name: string;
  readonly path: string;
  readonly start: ProgramStart;
  /** In seconds. */
  readonly idle: number;
  /** True if the session is to end with the process that started it, which holds the daemon's stdin. */
  readonly hasOwner: boolean;
}
