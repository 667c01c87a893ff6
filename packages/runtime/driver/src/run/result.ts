import { isUtf8 } from 'node:buffer';
import type { ExitStatus } from '#recording';

/** Why a run failed. */
export type RunErrorKind = 'invalid_input' | 'start' | 'exit' | 'timeout' | 'output_limit' | 'cleanup' | 'cancelled';

/** What a command did. */
export interface RunResult {
  /** Decoded as UTF-8, with its line ends kept. */
  readonly stdout: string;
  readonly stderr: string;
  /** The exact bytes, present only when they are not valid UTF-8. */
  readonly stdoutBase64?: string;
  readonly stderrBase64?: string;
  /** Null if it never started, or a signal ended it. */
  readonly exitCode: number | null;
  readonly signal: string | null;
  /** What went wrong; null after exit code 0. */
  readonly error: string | null;
  readonly errorKind: RunErrorKind | null;
}

/** The rejection of a run whose `signal` was aborted. */
export class CommandCancelledError extends Error {
  /** Always this. */
  override readonly name = 'CommandCancelledError';
  /** What the command had done by then. */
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
