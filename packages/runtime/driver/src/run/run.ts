import { resolve } from 'node:path';
import type { Child, Launch, ProcessTree } from '#platform';
import { describeExit, type ExitStatus } from '#recording';
import { checkString } from '#values';
import { mergeEnvironments } from '../launch/environment.js';
import type { FolderAndEnvironment } from '../launch/launch-context.js';
import { checkCommand, resolveCommand, startChild } from '../launch/start.js';
import { Capture } from '../process/capture.js';
import { describeLeftover } from '../process/program.js';
import { Waits } from '../waits.js';
import { type RunLimits, type RunOptions, refuseBatchFile, resolveLimits } from './options.js';
import { CommandCancelledError, type Failure, makeResult, type RunErrorKind, type RunResult } from './result.js';

/** The parts that differ between the standalone `run` function and the `run` fixture. */
export interface RunHost {
  place(placement: FolderAndEnvironment): Pick<Launch, 'cwd' | 'env'>;
  started(processTree: ProcessTree): void;
  /** Takes over the processes that `terminateDescendants: false` left running. */
  spared(processTree: ProcessTree): void;
}

const THIS_PROCESS: RunHost = {
  place: ({ cwd = '.', env = {} }) => ({
    cwd: resolve(checkString('cwd', cwd)),
    env: mergeEnvironments(process.env, env),
  }),
  started: () => {},
  spared: (processTree) => processTree.release(),
};

/**
 * How long to wait for the command to die, in milliseconds. SIGKILL takes effect at once unless the process is stuck in
 * the kernel.
 */
const ROOT_KILL_TIMEOUT = 10_000;

/**
 * Runs a command with pipes and no shell, in this process's environment and working folder. Every failure is reported
 * in the result. The promise rejects only if the run is cancelled.
 */
export function run(command: string, args: readonly string[] = [], options: RunOptions = {}): Promise<RunResult> {
  return runIn(THIS_PROCESS, command, args, options);
}

export async function runIn(
  host: RunHost,
  command: string,
  args: readonly string[],
  options: RunOptions,
): Promise<RunResult> {
  let phase: RunErrorKind = 'invalid_input';
  let execution: Execution;
  try {
    checkCommand(command, args);
    refuseBatchFile(command);
    const limits = resolveLimits(options);
    const { cwd, env } = host.place(options);
    phase = 'cancelled';
    if (options.signal?.aborted) throw new Error(`${command} was cancelled before it started.`);
    phase = 'start';
    const resolved = resolveCommand({ command, args, cwd, env });
    refuseBatchFile(resolved.file);
    execution = new Execution(command, limits, options.signal);
    await execution.start(
      { ...resolved, command, cwd, env, stdin: 'pipe', stdout: 'pipe', stderr: 'pipe' },
      options.stdin ?? '',
    );
  } catch (error) {
    const result = makeResult({ kind: phase, message: (error as Error).message });
    if (phase === 'cancelled') throw new CommandCancelledError(result, options.signal?.reason);
    return result;
  }
  return execution.finish(host);
}

class Execution {
  readonly #command: string;
  readonly #limits: RunLimits;
  readonly #signal: AbortSignal | undefined;
  readonly #captures: Record<'stdout' | 'stderr', Capture>;
  readonly #waits = new Waits({
    drain: () => this.#child.drain(),
    hasEnded: () => false,
    isHeldOpen: () => false,
    isMidUpdate: () => false,
    heldTime: () => 0,
  });
  #child!: Child;
  #exit: ExitStatus | undefined;

  constructor(command: string, limits: RunLimits, signal: AbortSignal | undefined) {
    this.#command = command;
    this.#limits = limits;
    this.#signal = signal;
    const capture = (name: 'stdout' | 'stderr'): Capture => new Capture(name, 'pipe', limits.maxOutputBytes);
    this.#captures = { stdout: capture('stdout'), stderr: capture('stderr') };
  }

  async start(launch: Launch, stdin: string): Promise<void> {
    this.#child = await startChild(launch, {
      data: (source, bytes) => source !== 'tty' && this.#captures[source].add(bytes),
      idle: () => this.#waits.notify(),
      exit: (status) => {
        this.#exit = status;
        this.#waits.notify();
      },
    });
    this.#child.stdin?.write(Buffer.from(stdin));
    this.#child.stdin?.end();
  }

  async finish(host: RunHost): Promise<RunResult> {
    host.started(this.#child.processTree);
    const stopped = await this.#untilOver();
    const unclean = await this.#cleanUp().catch((error: Error) => error.message);
    this.#child.close();
    if (!this.#limits.terminateDescendants) host.spared(this.#child.processTree);
    const exit = this.#exit;
    const failed: Failure | undefined =
      exit && exit.exitCode !== 0 ? { kind: 'exit', message: `${this.#command} ${describeExit(exit)}.` } : undefined;
    let failure = stopped ?? this.#overflow() ?? failed;
    if (unclean) failure = { kind: 'cleanup', message: [failure?.message, unclean].filter(Boolean).join(' ') };
    const result = makeResult(failure, exit, this.#captures.stdout.bytes(), this.#captures.stderr.bytes());
    if (stopped?.kind === 'cancelled') throw new CommandCancelledError(result, this.#signal?.reason);
    return result;
  }

  /** Waits for the command to finish. If it has to be stopped instead, returns the reason. */
  async #untilOver(): Promise<Failure | undefined> {
    const { timeout, terminateDescendants } = this.#limits;
    const finished = (): boolean => this.#exit !== undefined && (!terminateDescendants || !this.#child.pipesOpen);
    const wake = (): void => this.#waits.notify();
    this.#signal?.addEventListener('abort', wake);
    await this.#waits.until(() => finished() || Boolean(this.#signal?.aborted || this.#overflow()), { timeout });
    this.#signal?.removeEventListener('abort', wake);
    if (finished()) return undefined;
    if (this.#signal?.aborted) return { kind: 'cancelled', message: `${this.#command} was cancelled.` };
    const what = this.#exit ? 'exited, but a process that it started still held its output open' : 'was still running';
    return (
      this.#overflow() ?? { kind: 'timeout', message: `${this.#command} ${what} after ${timeout} ms, and was stopped.` }
    );
  }

  #overflow(): Failure | undefined {
    const { name } = Object.values(this.#captures).find((capture) => capture.overflowed) ?? {};
    const message = `The ${name} of ${this.#command} passed ${this.#limits.maxOutputBytes} bytes and is cut there. Raise maxOutputBytes.`;
    return name && { kind: 'output_limit', message };
  }

  /** Kills the command's processes and waits for its pipes to close. Returns a message if that fails. */
  async #cleanUp(): Promise<string | undefined> {
    const child = this.#child;
    const { cleanupTimeout, terminateDescendants } = this.#limits;
    const deadline = performance.now() + cleanupTimeout;
    const survivors = terminateDescendants ? await child.processTree.kill(cleanupTimeout) : [];
    child.signal('SIGKILL');
    if (!(await this.#waits.until(() => this.#exit !== undefined, { timeout: ROOT_KILL_TIMEOUT }))) {
      return `${this.#command} (pid ${child.pid}) could not be killed.`;
    }
    if (survivors.length > 0)
      return `These processes could not be killed: ${survivors.map(describeLeftover).join('; ')}.`;
    const timeout = Math.max(1, deadline - performance.now());
    if (await this.#waits.until(() => !child.pipesOpen, { timeout })) return undefined;
    return `Another process still held the output of ${this.#command} open after ${cleanupTimeout} ms. Redirect that process's streams.`;
  }
}
