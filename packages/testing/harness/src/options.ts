import type { SnapshotDefaults } from '#assertions';
import type { ProfileOption, RunOptions, RunResult, Terminal, TerminalOptions } from '#driver';
import type { ScriptedServer, Stubs, Workspace } from '#sandbox';
import type { CheckConventions } from './conventions.js';
import type { Explore } from './exploration.js';
import type { SweepOptions, SweepResult } from './sweep/options.js';

/**
 * Stagelight's options. Set them with `use` or `test.use` under Playwright, and with `provide` or `test.override` under
 * Vitest.
 */
export interface StagelightOptions {
  /** The defaults of every terminal. The `run` fixture uses its `cwd`, `env`, `seed`, `timezoneId` and `locale` too. */
  terminalOptions: TerminalOptions;
  /**
   * The kind of terminal, where `terminalOptions` names none. Set it in a project: unlike `terminalOptions.profile`, it
   * stays in force when a test sets its own `terminalOptions`.
   */
  terminalProfile?: ProfileOption | undefined;
  /** The defaults of every snapshot. */
  snapshotOptions: SnapshotDefaults;
  /** Which tests keep their recordings for the report. `always` by default. */
  recording: 'always' | 'on-failure' | 'never';
}

/** The fixtures that Stagelight adds to the runner's. */
export interface StagelightFixtures {
  /** A terminal with nothing running in it yet. */
  terminal: Terminal;
  /** Opens one more terminal, which is closed with the test. */
  openTerminal: (options?: TerminalOptions) => Promise<Terminal>;
  /** Runs a command with pipes, in the test's environment. */
  run: (command: string, args?: readonly string[], options?: RunOptions) => Promise<RunResult>;
  /** A fresh folder and home, removed afterwards unless the test fails. */
  workspace: Workspace;
  /** Stand-ins for the executables that the program calls. */
  stubs: Stubs;
  /** A scripted HTTP server. */
  server: ScriptedServer;
  /** Interrupts a program at each of its stages in turn, and checks what it leaves. */
  sweepInterrupts: (options: SweepOptions) => Promise<SweepResult>;
  /** Runs a program under many conditions, as `stagelight check` does, and fails if it breaks a convention. */
  checkConventions: CheckConventions;
  /** Gives a program generated input, as `stagelight explore` does, and fails if that finds a fault. */
  explore: Explore;
}
