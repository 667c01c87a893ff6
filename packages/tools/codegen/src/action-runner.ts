import type { WorkspaceOwner } from '#assertions';
import { MaskSet, Terminal, type TerminalEngine } from '#driver';
import { openStandaloneEngine } from '#harness';
import { Workspace } from '#sandbox';
import { fitMasks, formatText, maskedGrid, wholeScreen } from '#screen';
import type { Action, ProgramStart } from './action.js';
import { type ActionTarget, performAll } from './perform.js';
import type { SnapshotFormatter } from './snapshot-masks.js';

const SNAPSHOT_TIMEOUT = 5000;

/** A terminal and a workspace like those of a test, in which actions are performed without a test runner. */
export class ActionRunner {
  static readonly #open = new Set<ActionRunner>();
  readonly engine: TerminalEngine;
  readonly terminal: Terminal;
  readonly #target: ActionTarget;

  constructor({ projectFolder }: ProgramStart) {
    this.engine = openStandaloneEngine({ timeout: 15_000 }, projectFolder);
    this.terminal = new Terminal(this.engine);
    this.#target = {
      terminal: this.terminal,
      workspace: new Workspace(() => this.engine.host.scratchFolder(), projectFolder, {
        secrets: this.engine.host.secrets,
        isOver: false,
        terminals: () => [this.engine.current()],
      } satisfies WorkspaceOwner),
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
