import type { CheckName } from '#harness';
import type { CheckRun } from './check-run.js';
import type { Condition } from './conditioned-terminal.js';
import type { ReferenceRun } from './reference-run.js';
import type { CheckVerdict } from './verdicts.js';

/** One way in which a check tries the program. Each case gets a fresh run. */
export interface CheckCase {
  readonly title: string;
  readonly condition?: Condition;
  /** Drives the run, which has not started yet, and returns the verdict on it. */
  judge(run: CheckRun): Promise<CheckVerdict>;
}

/** A test of one convention that terminal programs are expected to keep. */
export interface Check {
  readonly name: CheckName;
  /** The convention, as a sentence. It is the message of a check that passes. */
  readonly convention: string;
  readonly needsUnix?: true;
  /** Returns the cases to run on this program, or a sentence that says why the check is skipped. */
  cases(reference: ReferenceRun): readonly CheckCase[] | string;
}
