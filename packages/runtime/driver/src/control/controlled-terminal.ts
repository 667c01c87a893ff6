import type { Log } from '#recording';
import type { TerminalHost } from '../host.js';
import type { ResolvedOptions } from '../options.js';
import type { Supervisor } from '../process/supervisor.js';
import type { Shell } from '../shell/shell.js';
import type { TerminalState } from '../state/state.js';

/** The parts of a `TerminalEngine` that `ProgramControl` uses. */
export interface ControlledTerminal {
  readonly host: TerminalHost;
  readonly options: ResolvedOptions;
  readonly log: Log;
  readonly supervisor: Supervisor;
  readonly state: TerminalState;
  readonly shell: Shell;
  current(): TerminalState;
}
