import { MaskSet, Terminal, type TerminalEngine } from '#driver';
import { expect, openStandaloneEngine } from '#harness';
import { Workspace } from '#sandbox';
import { formatText, maskedGrid, wholeScreen } from '#screen';
import { formatCall } from '#values';
import { expression } from './expression.js';
import { runCode, terminalCall } from './print-action.js';
import type { SnapshotFormatter } from './snapshot-masks.js';
import type { Variables } from './variables.js';

/** How the program of a flow is started. Folders are relative to the project's. */
export interface ProgramStart {
  readonly projectFolder: string;
  readonly command: string;
  readonly args: readonly string[];
  readonly cols: number;
  readonly rows: number;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** A folder in a copy of which it runs. */
  readonly copy?: string | undefined;
}

export function startCode({ command, args, cols, rows, cwd, env, copy }: ProgramStart, variables?: Variables): string {
  const argument = (text: string): unknown => variables?.argument(text) ?? text;
  const options = {
    cwd: copy === undefined ? cwd || undefined : expression('workspace.dir'),
    cols: cols === 80 ? undefined : cols,
    rows: rows === 24 ? undefined : rows,
    env:
      Object.keys(env).length > 0
        ? Object.fromEntries(Object.entries(env).map(([name, value]) => [name, argument(value)]))
        : undefined,
  };
  const hasOptions = Object.values(options).some((value) => value !== undefined);
  const spawn = terminalCall('spawn', command, args.length > 0 || hasOptions ? args.map(argument) : undefined, options);
  return copy === undefined ? spawn : `await workspace.${formatCall('copy', copy || '.')};\n${spawn}`;
}

/** A terminal like that of a test, in which lines of a spec can be run. */
export class ActionRunner {
  static readonly #open = new Set<ActionRunner>();
  readonly engine: TerminalEngine;
  readonly terminal: Terminal;
  readonly #workspace: Workspace;

  constructor({ projectFolder }: ProgramStart) {
    this.engine = openStandaloneEngine({ timeout: 15_000 }, projectFolder);
    this.terminal = new Terminal(this.engine);
    this.#workspace = new Workspace(() => this.engine.host.scratchFolder(), projectFolder);
    ActionRunner.#open.add(this);
  }

  static async closeAll(): Promise<void> {
    await Promise.all([...ActionRunner.#open].map((each) => each.close()));
  }

  close(): Promise<void> {
    return this.terminal.close().finally(() => ActionRunner.#open.delete(this));
  }

  run(code: string, variables: Readonly<Record<string, string>> = {}): Promise<void> {
    return runCode(code, { ...variables, terminal: this.terminal, workspace: this.#workspace, expect });
  }

  /** As a snapshot in a test would keep it. */
  readonly formatSnapshot: SnapshotFormatter = (screen, masks) => {
    const { state, host } = this.engine;
    const set = new MaskSet(state, { scratchFolders: [host.scratchFolder()], snapshotDefaults: {} }, masks);
    return formatText(maskedGrid(screen, wholeScreen(screen), set.areas(screen)), false);
  };
}
