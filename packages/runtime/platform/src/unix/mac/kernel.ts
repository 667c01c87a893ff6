export interface Identity {
  /** A number that no other process gets until the system restarts. A later process has a higher one. */
  readonly id: bigint;
  /** The id of the parent that started the process, even if that has ended. */
  readonly parentId: bigint;
}

export interface Status {
  readonly parent: number;
  readonly group: number;
  readonly user: number;
  readonly isZombie: boolean;
  readonly name: string;
}

export interface Invocation {
  readonly file: string;
  readonly args: readonly string[];
  /** The environment. macOS leaves it empty for its own programs, such as `/bin/sleep`. */
  readonly variables: readonly string[];
}

export interface Usage {
  /** The milliseconds spent on a processor. */
  readonly processorTime: number;
  readonly runningThreads: number;
}

/** What macOS tells of processes. A question about one process gets no answer if it has ended or may not be inspected. */
export interface MacKernel {
  /** Throws a `ProcessesHidden` if a sandbox forbids the listing. */
  pids(): number[];
  /** Returns the living processes of a session. This is slow, but works where `pids` is forbidden. */
  pidsInSession(session: number): number[];
  identity(pid: number): Identity | undefined;
  status(pid: number): Status | undefined;
  invocation(pid: number): Invocation | undefined;
  usage(pid: number): Usage | undefined;
}
