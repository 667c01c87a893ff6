import type { ExitStatus, Termios } from '#log';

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

export interface Input {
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
  /** It would have lived on under a user's shell: only the hang-up at the program's exit ended it. */
  readonly hungUp: boolean;
}

export interface Shutdown {
  readonly signal: NodeJS.Signals;
  readonly grace: number;
}

/** A child and all that descends from it. */
export interface Family {
  /** Takes note of its members, before input that may end the child. */
  survey(): void;
  /** What is left of it, now that the child has exited. */
  leftovers(): Leftover[];
  /** Asks them all to end, and waits for that for up to `grace`. An interactive shell is not asked. */
  stop(shutdown: Shutdown, leaderIsShell: boolean): Promise<void>;
  /** Kills them all, and resolves to those that are still there after the time-out. */
  kill(timeout: number): Promise<Leftover[]>;
  /** Lets them outlive this process. */
  release(): void;
}

export interface Child {
  readonly pid: number;
  readonly family: Family;
  readonly keyboard: Input | undefined;
  readonly stdin: Input | undefined;
  /** Whether some process can still write to a piped output. */
  readonly pipesOpen: boolean;
  /** After the exit: whether a descendant could still write there, as of the latest `drain`. */
  isHeldOpen(outlet: Outlet): boolean;
  /** Delivers all that has been written so far. */
  drain(): void;
  /** Whether typed input is waiting for the program to read it. */
  hasUnreadInput(): boolean;
  /** After the exit: how many bytes of what was sent to the terminal were never read. It discards them. */
  takeUnreadInput(): number;
  /** Null where it cannot be read. It is the same object for as long as nothing changes. */
  termios(): Termios | null;
  resize(size: WindowSize): void;
  signal(signal: NodeJS.Signals): void;
  /** Closes the terminal under the child, as closing its window would. */
  hangUp(): void;
  /** Closes the terminal and the pipes. */
  close(): void;
}

/** All that differs between operating systems. */
export interface Platform {
  /** The longest line that the kernel keeps in canonical mode, in bytes. */
  readonly lineLimit: number;
  readonly locale: string;
  /** The file names under which a command may be stored. */
  executableNames(command: string, env: Readonly<Record<string, string>>): string[];
  /** Makes `path` start a script with this Node, or any other executable. */
  link(path: string, target: string, isScript: boolean): void;
  /** Throws an error with an errno `code` if the child cannot start. */
  start(launch: Launch, events: ChildEvents): Promise<Child>;
}
