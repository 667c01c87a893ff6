import type { CheckName, CheckResult } from '#harness';
import type { CheckRun } from './check-run.js';
import type { Condition } from './conditioned-terminal.js';
import type { ReferenceRun } from './reference-run.js';

export interface CheckVerdict {
  readonly status: CheckResult['status'];
  /** What the user would suffer, or why there is no verdict. */
  readonly message: string;
  /** What was seen. */
  readonly evidence?: string | undefined;
  /** How such a thing is usually mended. */
  readonly mend?: string | undefined;
}

/** One run of the program. */
export interface Case {
  readonly title: string;
  readonly condition?: Condition;
  judge(trial: CheckRun): Promise<CheckVerdict>;
}

export interface Check {
  readonly name: CheckName;
  /** What holds when it passes. */
  readonly promise: string;
  readonly needsUnix?: true;
  /** Or why it does not apply. */
  cases(course: ReferenceRun): readonly Case[] | string;
}

export const PASSED: CheckVerdict = { status: 'passed', message: '' };
export const skipped = (message: string): CheckVerdict => ({ status: 'skipped', message });

export const TOO_QUICK = 'It ends too soon to be caught while it runs.';
export const NEVER_ENDS =
  'It did not end. If it waits for keys, say which answer or quit it; if it is slow, raise the timeout.';
export const MISSED = skipped('It did not reach that stage again, or had ended by then.');
