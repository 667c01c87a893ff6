import type { ExitStatus, Termios } from '#recording';

export type OutputName = 'stdout' | 'stderr';
/** A destination of a child's output: the terminal, or a redirected stdout or stderr. */
export type Outlet = 'tty' | OutputName;
/** What one of the child's streams is connected to. A file is given by its absolute path. */
export type Wiring = 'tty' | 'pipe' | { readonly file: string };

export interface WindowSize {
  readonly cols: number;
  readonly rows: number;
  /** The size of one cell, in pixels. */
  readonly cell: { readonly width: number; readonly height: number };
}

export interface Launch {
  /** The absolute path of the executable. */
  readonly file: string;
  /** The command as the caller wrote it, which becomes the child's `argv[0]`. */
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** The size of the child's terminal. If it is absent, the child has no controlling terminal. */
  readonly terminal?: WindowSize;
  /** Where the terminal's cursor is, counted from zero. The Windows console continues from there. */
  readonly cursor?: { readonly row: number; readonly col: number };
  readonly stdin: Wiring;
  readonly stdout: Wiring;
  readonly stderr: Wiring;
}

export interface ChildEvents {
  /** Called with each piece of output. The buffer is reused, so the bytes are valid only during the call. */
  data(source: Outlet, bytes: Buffer): void;
  /** Called after each batch of `data` calls, and when a pipe closes. */
  idle(): void;
  /** Called when the child has exited, after all of its output has been passed to `data`. */
  exit(status: ExitStatus): void;
}

export interface ProgramInput {
  write(bytes: Buffer): void;
  /** The number of bytes that the kernel has not taken yet. */
  readonly backlog: number;
  /** Closes the input once the backlog has been written. */
  end(): void;
}

/** A process that a program left behind. */
export interface Leftover {
  readonly pid: number;
  readonly command: string;
}

export interface Shutdown {
  readonly signal: NodeJS.Signals;
  readonly grace: number;
}

/** Totals since the start, in milliseconds. */
export interface ProcessorUse {
  /** The time on a processor, of all processes together. */
  readonly running: number;
  /** For each process's main thread, the time in which it was ready and got no processor. Only Linux reports it. */
  readonly waiting: ReadonlyMap<number, number>;
}

/** A child process and all of its descendants. */
export interface ProcessTree {
  /**
   * True if any process in the tree is running or waiting for a CPU. Always false on Windows, and in a sandbox that
   * hides the processes.
   */
  isBusy(): boolean;
  processorUse(): ProcessorUse;
  /** Returns the processes that are still alive. Once the child has exited, those are its leftovers. */
  leftovers(): Leftover[];
  /** Returns the processes of which the system hides whether they belong to the tree. They are never killed. */
  possibleLeftovers(): Leftover[];
  /**
   * Asks every process to exit, and waits up to `grace` milliseconds. If the program is an interactive shell, the shell
   * itself is not asked.
   */
  stop(shutdown: Shutdown, programIsShell: boolean): Promise<void>;
  /** Kills every process, and resolves to those that are still alive after the timeout. */
  kill(timeout: number): Promise<Leftover[]>;
  /** Stops managing the processes, so that they are not killed when this process exits. */
  release(): void;
}

export interface Child {
  readonly pid: number;
  readonly processTree: ProcessTree;
  /**
   * Set if the terminal's output is the Windows console's repaint of the screen, which can omit text that the child
   * wrote. It says why the console that passes output through could not be used.
   */
  readonly whyRepainted: string | undefined;
  readonly keyboard: ProgramInput | undefined;
  readonly stdin: ProgramInput | undefined;
  /** True while any process can still write to the stdout or stderr pipe. */
  readonly pipesOpen: boolean;
  /**
   * True if a descendant could still write to this output at the latest `drain`. Call it after the child has exited.
   */
  isHeldOpen(outlet: Outlet): boolean;
  /** Synchronously passes all output written so far to the event handlers. */
  drain(): void;
  /** True if the program reads single keys, and has not yet read some that were sent. */
  hasUnreadInput(): boolean;
  /**
   * Discards the terminal input that was never read, and returns its size in bytes. Call it after the child has exited.
   */
  takeUnreadInput(): number;
  /**
   * Returns the terminal's settings, or null if they cannot be read. It returns the same object until a setting
   * changes.
   */
  termios(): Termios | null;
  resize(size: WindowSize): void;
  signal(signal: NodeJS.Signals): void;
  /** Closes the terminal under the child, as closing its window would. */
  hangUp(): void;
  /**
   * Sends SIGHUP to the remaining members of the child's process group. Call it after the child has exited. Windows has
   * no process groups, and lacks this method.
   */
  endSession?(): void;
  /** Closes the terminal and the pipes. */
  close(): void;
}

export interface Capabilities {
  /** Whether a terminal has settings in the kernel, such as echo, that can be read. */
  readonly termios: boolean;
  /** True if `Path` and `PATH` are two different variables. */
  readonly caseSensitiveEnvironment: boolean;
  /** The settings that the system's console turns on by itself, whatever the program does. */
  readonly consoleSettings: readonly string[];
}

/** Everything that differs between operating systems. */
export interface Platform {
  readonly capabilities: Capabilities;
  /** The longest line that the kernel keeps in canonical mode, in bytes. */
  readonly lineLimit: number;
  readonly locale: string;
  /** The command that shows a URL in the user's browser. */
  readonly browserOpener: string;
  /** Returns the system-specific variables that point at a home folder, and creates the folders that they name. */
  prepareHome(home: string): Record<string, string>;
  /** Returns the file names that a command may have, such as `git.exe` for `git`. */
  executableNames(command: string, env: Readonly<Record<string, string>>): string[];
  /**
   * Creates a command at `path` that starts `target`. A script is run with the current Node, and any other target is
   * executed directly.
   */
  link(path: string, target: string, isScript: boolean): void;
  /**
   * Creates a command at `path` that runs `words` followed by its own arguments, with `NODE_OPTIONS` moved to
   * `optionsVariable`. Returns the path of the file that it wrote.
   */
  wrap(path: string, words: readonly string[], optionsVariable: string): string;
  /** If the file is only a shim for a script, returns the command line that the shim would run. */
  unwrap(file: string): readonly string[] | undefined;
  /** Returns the address of a socket or named pipe for a server that belongs to this folder. */
  socketPath(folder: string): string;
  /** Starts a child. Throws an error with an errno `code` if the child cannot start. */
  start(launch: Launch, events: ChildEvents): Promise<Child>;
}

/**
 * How long descendants count as holding the terminal after the program's exit, in milliseconds. The limit exists
 * because a daemon often keeps the terminal open forever and never writes to it.
 */
export const MAX_TERMINAL_HOLD = 5000;
