import type { ExitStatus, Termios } from '#recording';

export type OutputName = 'stdout' | 'stderr';
/** Where a child's output can go. */
export type Outlet = 'tty' | OutputName;
/** Where one of the child's streams leads. A file is given by its absolute path. */
export type Wiring = 'tty' | 'pipe' | { readonly file: string };

export interface WindowSize {
  readonly cols: number;
  readonly rows: number;
  /** In pixels. */
  readonly cell: { readonly width: number; readonly height: number };
}

export interface Launch {
  /** The absolute path of the executable. */
  readonly file: string;
  /** The name that it was asked for by, which becomes its `argv[0]`. */
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** Without it, the child has no controlling terminal. */
  readonly terminal?: WindowSize;
  readonly stdin: Wiring;
  readonly stdout: Wiring;
  readonly stderr: Wiring;
}

export interface ChildEvents {
  /** The bytes are valid only during the call. */
  data(source: Outlet, bytes: Buffer): void;
  /** A batch of `data` calls is over, or a pipe has closed. */
  idle(): void;
  /** Comes after everything that the child wrote. */
  exit(status: ExitStatus): void;
}

export interface ProgramInput {
  write(bytes: Buffer): void;
  /** The number of bytes that the kernel has not taken yet. */
  readonly backlog: number;
  /** Closes it once the backlog is written. */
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

/** A child and all that descends from it. */
export interface ProcessTree {
  /** Whether any of them is computing, or waiting for a processor. False where the system does not tell. */
  isBusy(): boolean;
  /** What is left of it, now that the child has exited. */
  leftovers(): Leftover[];
  /** Asks them all to end, and waits for that for up to `grace`. An interactive shell is not asked. */
  stop(shutdown: Shutdown, programIsShell: boolean): Promise<void>;
  /** Kills them all, and resolves to those that are still there after the time-out. */
  kill(timeout: number): Promise<Leftover[]>;
  /** Lets them outlive this process. */
  release(): void;
}

export interface Child {
  readonly pid: number;
  readonly processTree: ProcessTree;
  /** Its terminal's output is a console's own painting of the screen, which can skip what the child wrote. */
  readonly isRepainted: boolean;
  readonly keyboard: ProgramInput | undefined;
  readonly stdin: ProgramInput | undefined;
  /** Whether some process can still write to a piped output. */
  readonly pipesOpen: boolean;
  /** After the exit: whether a descendant could still write there, as of the latest `drain`. */
  isHeldOpen(outlet: Outlet): boolean;
  /** Delivers all that has been written so far. */
  drain(): void;
  /** Whether keys are waiting for a program that takes them one by one. */
  hasUnreadInput(): boolean;
  /** After the exit: how many bytes of what was sent to the terminal were never read. It discards them. */
  takeUnreadInput(): number;
  /** Null where it cannot be read. It is the same object for as long as nothing changes. */
  termios(): Termios | null;
  resize(size: WindowSize): void;
  signal(signal: NodeJS.Signals): void;
  /** Closes the terminal under the child, as closing its window would. */
  hangUp(): void;
  /** After the exit: sends SIGHUP to what is left of the child's process group, where the system has such a thing. */
  endSession?(): void;
  /** Closes the terminal and the pipes. */
  close(): void;
}

export interface Capabilities {
  /** Whether a terminal has settings in the kernel, such as echo, that can be read. */
  readonly termios: boolean;
  /** Whether `Path` and `PATH` are two variables. */
  readonly caseSensitiveEnvironment: boolean;
  /** The settings that the system's console turns on by itself, whatever the program does. */
  readonly consoleSettings: readonly string[];
}

/** All that differs between operating systems. */
export interface Platform {
  readonly capabilities: Capabilities;
  /** The longest line that the kernel keeps in canonical mode, in bytes. */
  readonly lineLimit: number;
  readonly locale: string;
  /** The command that shows a URL in the user's browser. */
  readonly browserOpener: string;
  /** Gives the system's own variables for a home folder, and makes the folders that they name. */
  prepareHome(home: string): Record<string, string>;
  /** The file names under which a command may be stored. */
  executableNames(command: string, env: Readonly<Record<string, string>>): string[];
  /** Makes `path` start a script with this Node, or any other executable. */
  link(path: string, target: string, isScript: boolean): void;
  /** Makes `path` run a command line with its own arguments added, and `NODE_OPTIONS` moved to another variable. Gives the file. */
  wrap(path: string, words: readonly string[], optionsVariable: string): string;
  /** If a file only stands in for a script, the command line that it would run. */
  unwrap(file: string): readonly string[] | undefined;
  /** Where a server that belongs to this folder can listen. */
  socketPath(folder: string): string;
  /** Throws an error with an errno `code` if the child cannot start. */
  start(launch: Launch, events: ChildEvents): Promise<Child>;
}

/** A daemon often keeps the terminal open for good, with no mind to write there. */
export const MAX_TERMINAL_HOLD = 5000;
