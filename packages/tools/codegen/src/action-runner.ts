import type { WorkspaceOwner } from '#assertions';
import { MaskSet, Terminal, type TerminalEngine } from '#driver';
import { openStandaloneEngine } from '#harness';
import { Workspace } from '#sandbox';
import { fitMasks, formatText, maskedGrid, wholeScreen } from '#screen';
import { type Action, type ProgramStart, terminalOptionsOf } from './action.js';
import { type ActionTarget, performAll } from './perform.js';
import type { SnapshotFormatter } from './snapshot-masks.js';

const SNAPSHOT_TIMEOUT = 5000;

/** A terminal and a workspace like those of a test, in which actions are performed without a test runner. */
export class ActionRunner {
  static readonly #open = new Set<ActionRunner>();
  readonly engine: TerminalEngine;
  readonly terminal: Terminal;
  readonly workspace: Workspace;
  readonly #target: ActionTarget;

  constructor(start: ProgramStart) {
    const engine = openStandaloneEngine({ timeout: 15_000, ...terminalOptionsOf(start) }, start.projectFolder);
    const owner: WorkspaceOwner = { secrets: engine.host.secrets, isOver: false, terminals: () => [engine.current()] };
    this.engine = engine;
    this.terminal = new Terminal(engine);
    this.workspace = new Workspace(() => engine.host.scratchFolder(), start.projectFolder, owner);
    this.#target = {
      terminal: this.terminal,
      workspace: this.workspace,
      projectFolder: start.projectFolder,
      marks: new Map(),
      matchSnapshot: async (text, { mask = [] }) => {
        await this.terminal.waitFor((screen) => this.formatSnapshot(screen, mask) === text, {
          timeout: SNAPSHOT_TIMEOUT,
        });
      },
    };
    ActionRunner.#open.add(this);
  }

  static async closeAll(): Promise<void> {
    await Promise.all([...ActionRunner.#open].map((each) => each.close()));
  }

  close(): Promise<void> {
    return this.terminal.close().finally(() => ActionRunner.#open.delete(this));
  }

  perform(...actions: readonly Action[]): Promise<void> {
    return performAll(actions, this.#target);
  }

  /** Returns the text that a snapshot in a test would store for one of this terminal's screens. */
  readonly formatSnapshot: SnapshotFormatter = (screen, masks) => {
    const { state, host } = this.engine;
    const set = new MaskSet(state, { scratchFolders: [host.scratchFolder()], snapshotDefaults: {} }, masks);
    const area = wholeScreen(screen);
    return formatText(maskedGrid(screen, area, fitMasks(screen, area, set.areas(screen))), false);
  };
}
