import { isUtf8 } from 'node:buffer';
import type { ExitStatus } from '#recording';

/** Why a run failed. */
export type RunErrorKind = 'invalid_input' | 'start' | 'exit' | 'timeout' | 'output_limit' | 'cleanup' | 'cancelled';

/** The output and exit status of a command. */
export interface RunResult {
  /** The command's stdout, decoded as UTF-8. Line endings are unchanged. */
  readonly stdout: string;
  readonly stderr: string;
  /** The exact bytes of stdout, in base64. This is present only if they are not valid UTF-8. */
  readonly stdoutBase64?: string;
  readonly stderrBase64?: string;
  /** The exit code, or null if the command never started or was ended by a signal. */
  readonly exitCode: number | null;
  readonly signal: string | null;
  /** A message that says what went wrong, or null if the command succeeded with exit code 0. */
  readonly error: string | null;
  readonly errorKind: RunErrorKind | null;
}

/** The error that `run` rejects with when its `signal` is aborted. */
export class CommandCancelledError extends Error {
  /** The name of the error's class. */
  override readonly name = 'CommandCancelledError';
  /** The command's output and status up to the cancellation. */
  readonly result: RunResult;

  /** @internal */
  constructor(result: RunResult, cause: unknown) {
    super(result.error ?? 'The command was cancelled.', { cause });
    this.result = result;
  }
}

export interface Failure {
  readonly kind: RunErrorKind;
  readonly message: string;
}

export function makeResult(
  failure: Failure | undefined,
  exit?: ExitStatus,
  stdout: Buffer = Buffer.of(),
  stderr: Buffer = Buffer.of(),
): RunResult {
  return {
    stdout: stdout.toString(),
    stderr: stderr.toString(),
    ...(!isUtf8(stdout) && { stdoutBase64: stdout.toString('base64') }),
    ...(!isUtf8(stderr) && { stderrBase64: stderr.toString('base64') }),
    exitCode: exit?.exitCode ?? null,
    signal: exit?.signal ?? null,
    error: failure?.message ?? null,
    errorKind: failure?.kind ?? null,
  };
}
