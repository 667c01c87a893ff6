import type { Mask } from '#driver';
import type { UserInput } from '#headed';
import type { ExitStatus } from '#recording';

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
}

/** The arguments of `terminal.spawn`. A setting that is left undefined keeps the terminal's default. */
interface Spawn {
  readonly kind: 'spawn';
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd?: string | undefined;
  /** True if the program runs in the workspace's folder, in place of `cwd`. */
  readonly inWorkspace?: boolean;
  readonly cols?: number | undefined;
  readonly rows?: number | undefined;
  readonly env?: Readonly<Record<string, string>> | undefined;
}

type SetupAction = Spawn | { readonly kind: 'copy'; readonly folder: string };

type InputAction =
  | Extract<UserInput, { readonly kind: 'click' | 'drag' | 'wheel' }>
  | { readonly kind: 'type' | 'paste'; readonly text: string; readonly secret?: boolean }
  | { readonly kind: 'submit'; readonly text?: string | undefined; readonly secret?: boolean }
  | { readonly kind: 'press'; readonly key: string; readonly times?: number }
  | { readonly kind: 'choose'; readonly label: string; readonly press?: string | false | undefined }
  | { readonly kind: 'clickText'; readonly text: string }
  | { readonly kind: 'resize'; readonly cols: number; readonly rows: number };

interface Timeout {
  /** How long the matcher waits, in milliseconds, if not for its default time. */
  readonly timeout?: number | undefined;
}

type Assertion =
  | ({ readonly kind: 'expect'; readonly text: string | RegExp; readonly absent?: boolean } & Timeout)
  | ({ readonly kind: 'expectCount'; readonly text: string; readonly count: number } & Timeout)
  | ({ readonly kind: 'expectExit'; readonly status: Partial<ExitStatus> } & Timeout)
  | { readonly kind: 'expectModes'; readonly modes: { readonly raw?: boolean; readonly echo?: boolean } }
  | { readonly kind: 'expectRestored'; readonly ignore: readonly string[] }
  | { readonly kind: 'history'; readonly text: string | RegExp; readonly absent?: boolean }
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
export type Action = SetupAction | InputAction | { readonly kind: 'waitForStable' } | Assertion;

/** Returns the actions that start a program. */
export function startActions({ command, args, cols, rows, cwd, env, copy }: ProgramStart): Action[] {
  const spawn: Spawn = {
    kind: 'spawn',
    command,
    args,
    cols: cols === 80 ? undefined : cols,
    rows: rows === 24 ? undefined : rows,
    env: Object.keys(env).length > 0 ? env : undefined,
  };
  if (copy === undefined) return [{ ...spawn, cwd: cwd || undefined }];
  return [
    { kind: 'copy', folder: copy || '.' },
    { ...spawn, inWorkspace: true },
  ];
}
