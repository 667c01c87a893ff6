import type { Mask } from '#driver';
import type { ConventionOptions } from '#harness';
import type { UserInput } from '#headed';
import type { ExitStatus, ProfileName } from '#recording';

/** How a program is started. Folders are relative to the project folder. */
export interface ProgramStart {
  readonly projectFolder: string;
  readonly command: string;
  readonly args: readonly string[];
  readonly cols: number;
  readonly rows: number;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** A folder to copy into the workspace. If it is set, the program runs in the copy and `cwd` is ignored. */
  readonly copy?: string | undefined;
  /** True if that copy only links the folder's `node_modules`. */
  readonly linksDependencies?: boolean;
  /** True if the program runs in an empty workspace, and `cwd` is ignored. */
  readonly empty?: boolean | undefined;
  /** The command or the argument that names the program's file in the project, which an empty workspace lacks. */
  readonly script?: string | undefined;
  /** The date at which the program starts, in ISO format. */
  readonly time?: string | undefined;
  readonly seed?: number | undefined;
  readonly profile?: ProfileName | undefined;
}

export const runsInWorkspace = ({ copy, empty }: ProgramStart): boolean => copy !== undefined || empty === true;

/** Returns the options that a start needs of its terminal, if any. A date is the same everywhere only in a fixed zone. */
export function terminalOptionsOf({ time, seed, profile }: ProgramStart): ConventionOptions['terminalOptions'] {
  if (time === undefined && seed === undefined && profile === undefined) return undefined;
  return { profile, seed, timezoneId: time && 'UTC' };
}

/** The arguments of `terminal.spawn`. A setting that is left undefined keeps the terminal's default. */
interface Spawn {
  readonly kind: 'spawn';
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd?: string | undefined;
  /** True if the program runs in the workspace's folder, in place of `cwd`. */
  readonly inWorkspace?: boolean;
  /** The command or the argument that is a path from the project's folder, and is passed as an absolute one. */
  readonly script?: string | undefined;
  readonly cols?: number | undefined;
  readonly rows?: number | undefined;
  readonly env?: Readonly<Record<string, string>> | undefined;
}

type SetupAction =
  | Spawn
  | { readonly kind: 'copy' | 'copyProject'; readonly folder: string }
  | { readonly kind: 'installClock'; readonly time: string };

type InputAction =
  | Extract<UserInput, { readonly kind: 'click' | 'drag' | 'wheel' }>
  | { readonly kind: 'type' | 'paste'; readonly text: string; readonly secret?: boolean }
  | { readonly kind: 'submit'; readonly text?: string | undefined; readonly secret?: boolean }
  | { readonly kind: 'press'; readonly key: string; readonly times?: number }
  | { readonly kind: 'choose'; readonly label: string; readonly press?: string | false | undefined }
  /** `mark` names the moment before the write, for an assertion that must not be satisfied by earlier output. */
  | { readonly kind: 'write'; readonly path: string; readonly text: string; readonly mark?: string }
  | { readonly kind: 'clickText'; readonly text: string }
  | { readonly kind: 'resize'; readonly cols: number; readonly rows: number };

interface Timeout {
  /** How long the matcher waits, in milliseconds, if not for its default time. */
  readonly timeout?: number | undefined;
}

/** `expectIdle` fails for a program that uses more of a processor than this. */
export const BUSY_LOOP_SHARE = 0.5;

type Assertion =
  | ({ readonly kind: 'expect'; readonly text: string | RegExp; readonly absent?: boolean } & Timeout)
  | ({ readonly kind: 'expectCount'; readonly text: string; readonly count: number } & Timeout)
  | ({ readonly kind: 'expectExit'; readonly status: Partial<ExitStatus> } & Timeout)
  | { readonly kind: 'expectFile'; readonly path: string; readonly text?: string | RegExp; readonly absent?: boolean }
  | { readonly kind: 'expectModes'; readonly modes: { readonly raw?: boolean; readonly echo?: boolean } }
  | { readonly kind: 'expectBorders' | 'expectIdle' }
  | { readonly kind: 'expectOtherExit'; readonly status: Partial<ExitStatus> }
  | { readonly kind: 'expectRestored'; readonly ignore: readonly string[] }
  /** `since` is the name of a mark. */
  | {
      readonly kind: 'history';
      readonly text: string | RegExp;
      readonly absent?: boolean;
      readonly since?: string;
      readonly timeout?: number | undefined;
    }
  | {
      readonly kind: 'snapshot';
      /** The expected screen. While a flow is being recorded it is absent, because the masks are not known yet. */
      readonly text?: string;
      readonly masks?: readonly Mask[];
    };

/**
 * One step of a spec, as data. `perform` carries it out, and `printAction` writes the code that makes the same calls.
 * Texts hold secrets as they are, and the printer replaces them with variables.
 */
export type Action =
  | SetupAction
  | InputAction
  | { readonly kind: 'waitForStable'; readonly settle?: number }
  | { readonly kind: 'waitForExit' | 'kill' }
  | { readonly kind: 'mark'; readonly name: string }
  | Assertion;

/** Returns the actions that start a program. */
export function startActions(start: ProgramStart): Action[] {
  const { command, args, cols, rows, cwd, env, copy, time } = start;
  const spawn: Spawn = {
    kind: 'spawn',
    command,
    args,
    script: start.script,
    cols: cols === 80 ? undefined : cols,
    rows: rows === 24 ? undefined : rows,
    env: Object.keys(env).length > 0 ? env : undefined,
  };
  const setup: Action[] = [];
  if (copy !== undefined) setup.push({ kind: start.linksDependencies ? 'copyProject' : 'copy', folder: copy || '.' });
  if (time !== undefined) setup.push({ kind: 'installClock', time });
  return [...setup, runsInWorkspace(start) ? { ...spawn, inWorkspace: true } : { ...spawn, cwd: cwd || undefined }];
}
